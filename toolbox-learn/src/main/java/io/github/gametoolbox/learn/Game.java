package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.ai.tabletop.TwoSeats;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The rules of either kind of game, held to their contract. */
abstract class Game<S, M> {
    /** In place of a seat: chance moves next. */
    static final int CHANCE = -1;

    private static final int LONGEST_TEXT = 2_000;

    @SuppressWarnings("unchecked") // The state's kind has just been looked at, and it is its own type S.
    static <S> Game<S, ?> of(S state) {
        if (state instanceof GameState<?, ?>) {
            return (Game<S, ?>) new TwoSided<>();
        }
        if (state instanceof TabletopState<?, ?>) {
            return (Game<S, ?>) new Tabletop<>();
        }
        throw new IllegalArgumentException("A model judges a GameState or a TabletopState, but was given: " + state);
    }

    static IllegalStateException broken(String problem, Object state) {
        String text = String.valueOf(state);
        return new IllegalStateException(problem + ". The state: "
                + (text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "..."));
    }

    abstract int seats(S state);

    /** What each seat gets, or null while the game is on. An outright win is infinite, since it outranks any points. */
    abstract double @Nullable [] payoffs(S state);

    /** Who moves in a game that is on: a seat, or {@link #CHANCE}. It does not list the moves. */
    abstract int mover(S state);

    /** While the game is on, it has at least one move. */
    abstract Turn<M> turn(S state);

    abstract void refuseSecrets(S state, int seat);

    abstract @Nullable S next(S state, M move);

    final S play(S state, M move) {
        S next = next(state, move);
        if (next == null) {
            throw broken("play(" + move + ") gave null instead of the next state", state);
        }
        return next;
    }

    private static final class TwoSided<S extends GameState<S, M>, M> extends Game<S, M> {
        @Override
        int seats(S state) {
            return 2;
        }

        @Override
        double @Nullable [] payoffs(S state) {
            Outcome outcome = state.outcome();
            if (!outcome.isOver()) {
                return null;
            }
            double lead = outcome.points(Side.FIRST) - outcome.points(Side.SECOND);
            if (lead == 0 && !outcome.isDraw()) {
                lead = outcome.equals(Outcome.win(Side.FIRST)) ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
            }
            return new double[] {lead, -lead};
        }

        @Override
        int mover(S state) {
            return state.turn() == Side.FIRST ? 0 : 1;
        }

        @Override
        Turn<M> turn(S state) {
            return new TwoSeats<>(state).turn();
        }

        @Override
        void refuseSecrets(S state, int seat) {
            // This kind of game has none.
        }

        @Override
        S next(S state, M move) {
            return state.play(move);
        }
    }

    private static final class Tabletop<S extends TabletopState<S, M>, M> extends Game<S, M> {
        private static final int FIRST_DRAW = new Dice(0).nextInt(Integer.MAX_VALUE);

        @Override
        int seats(S state) {
            return state.seats();
        }

        @Override
        double @Nullable [] payoffs(S state) {
            Turn<M> turn = state.turn();
            if (!turn.isOver()) {
                return null;
            }
            double[] payoffs = turn.payoffs();
            if (payoffs.length != state.seats() || !Arrays.stream(payoffs).allMatch(Double::isFinite)) {
                throw broken("turn() must give one finite payoff for each seat, but the game is " + turn, state);
            }
            return payoffs;
        }

        @Override
        int mover(S state) {
            Turn<M> turn = state.turn();
            if (turn.isChance()) {
                return CHANCE;
            }
            if (turn.seat() < 0 || turn.seat() >= state.seats()) {
                throw broken("turn() gave the move to seat " + turn.seat() + " of " + state.seats(), state);
            }
            return turn.seat();
        }

        @Override
        Turn<M> turn(S state) {
            Turn<M> turn = state.turn();
            if (!turn.isOver() && turn.moves().isEmpty()) {
                throw broken(
                        "turn() gave no moves while the game is on. End the game with Turn.over, or offer a pass",
                        state);
            }
            return turn;
        }

        /** A guess may hit the true state by luck, but then it has used the dice. */
        @Override
        void refuseSecrets(S state, int seat) {
            Dice dice = new Dice(0);
            S guess = state.guess(seat, dice);
            if (dice.nextInt(Integer.MAX_VALUE) != FIRST_DRAW || !state.equals(guess)) {
                throw new IllegalArgumentException(
                        "A game with secrets cannot be learnt, since self-play would peek. Use Planner.monteCarlo or an"
                                + " Equilibrium. guess() hides something from seat " + seat + " in: " + state);
            }
        }

        @Override
        S next(S state, M move) {
            return state.play(move);
        }
    }
}
