package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.seats.Chance;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One picture of a game, whichever kind of state it has: seats, turns, chance, and what each seat sees. Use it to write a tool
 * that serves every game. To write a game, you do not need it.
 *
 * <p>A {@link GameState} has two seats, no chance and no secrets, and {@link Side#FIRST} has seat 0. An outright win pays 1 and
 * a draw 0. A win by {@code m} points pays {@code m / (m + 1.0)}, so a larger margin pays more, and an outright win most. The
 * loser gets minus what the winner gets.
 *
 * <p>Where a game breaks its contract, each method throws an {@link IllegalStateException} that shows the state. Rules never
 * change, so threads may share them.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public abstract sealed class Rules<S, M> {
    /** Stands in for a seat where chance moves. */
    public static final int CHANCE = -1;

    /** Has nothing to do with the seed of a round or a search, so that a view cannot give their dice away. */
    private static final long SEED_OF_VIEWS = 0x5EA7_5EE5_0171_1C3DL;

    private static final int FIRST_DRAW = new Dice(SEED_OF_VIEWS).nextInt(Integer.MAX_VALUE);

    private final Function<Dice, S> deal;

    private Rules(Function<Dice, S> deal) {
        this.deal = Objects.requireNonNull(deal, "deal");
    }

    /**
     * The rules of a game of two sides.
     *
     * @param start where the game begins
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the rules
     */
    public static <S extends GameState<S, M>, M> Rules<S, M> of(S start) {
        return new TwoSides<>(always(start));
    }

    /**
     * The rules of a game with dice, secrets or any number of seats.
     *
     * @param start where the game begins
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the rules
     */
    public static <S extends TabletopState<S, M>, M> Rules<S, M> tabletop(S start) {
        return new Tabletop<>(always(start));
    }

    /**
     * The rules of a game whose first state is itself random.
     *
     * @param deal makes a first state from the dice alone, always with the same number of seats
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the rules
     */
    public static <S extends TabletopState<S, M>, M> Rules<S, M> dealt(Function<Dice, S> deal) {
        return new Tabletop<>(deal);
    }

    /**
     * The rules of a game whose kind is known only at run time.
     *
     * @param start where the game begins
     * @param <S> the type of a state
     * @return the rules
     * @throws IllegalArgumentException if the start is of neither kind
     */
    @SuppressWarnings("unchecked") // The kind has just been looked at, and a state is its own type S.
    public static <S> Rules<S, ?> ofEitherKind(S start) {
        Function<Dice, ?> deal = always(start);
        if (start instanceof GameState<?, ?>) {
            return (Rules<S, ?>) TwoSides.unchecked(deal);
        }
        if (start instanceof TabletopState<?, ?>) {
            return (Rules<S, ?>) Tabletop.unchecked(deal);
        }
        throw new IllegalArgumentException("A game is a GameState or a TabletopState, but this is neither: " + start);
    }

    private static <S> Function<Dice, S> always(S start) {
        Objects.requireNonNull(start, "start");
        return dice -> start;
    }

    /**
     * Begins a game.
     *
     * @param dice they matter only if the game is {@linkplain #dealt dealt}
     * @return the first state
     */
    public final S start(Dice dice) {
        return Objects.requireNonNull(deal.apply(dice), "The deal gave null");
    }

    /** {@return the number of seats, which is 1 or more} */
    public abstract int seats();

    /**
     * Says what happens next.
     *
     * @param state a position
     * @return a choice of a seat, a move of chance, or the payoffs
     */
    public abstract Turn<M> turn(S state);

    /**
     * Says how the game has ended, without listing any moves.
     *
     * @param state a position
     * @return a payoff for each seat, or null while the game is on
     */
    public abstract double @Nullable [] payoffs(S state);

    /**
     * Says who moves, without listing the moves.
     *
     * @param state a game that is still on
     * @return a seat, or {@link #CHANCE}
     */
    public abstract int mover(S state);

    /**
     * Makes a move.
     *
     * @param state a game that is still on
     * @param move one of its turn's moves, which is not checked
     * @return the next state
     */
    public final S play(S state, M move) {
        return Contract.played(next(state, Contract.move(move, state)), move, state);
    }

    abstract @Nullable S next(S state, M move);

    /**
     * Lets chance move.
     *
     * @param chance a turn of chance
     * @param dice the same dice give the same outcome, in every release
     * @return one of its outcomes, drawn by weight
     */
    public final M draw(Turn<M> chance, Dice dice) {
        return chance.moves().get(Chance.draw(chance, dice::nextInt));
    }

    /**
     * Draws anew all that a seat cannot see.
     *
     * @param state a position
     * @param seat who is looking
     * @param dice what to draw with
     * @return a state that the seat cannot tell from the true one
     */
    public abstract S guess(S state, int seat, Dice dice);

    /**
     * Gives what a seat sees, which is a guess from fixed dice. So what the seat cannot see is made up, and states that it
     * cannot tell apart have equal views.
     *
     * @param state a position
     * @param seat who is looking
     * @return the state to give to whatever acts or draws for that seat
     */
    public final S view(S state, int seat) {
        return guess(state, seat, new Dice(SEED_OF_VIEWS));
    }

    /**
     * Says whether a seat has to guess. That is so if its guess differs from the state, or uses the dice: such a guess may
     * be right by luck.
     *
     * @param state a position
     * @param seat who is looking
     * @return whether the state has a secret from that seat
     */
    public final boolean hidesFrom(S state, int seat) {
        Dice dice = new Dice(SEED_OF_VIEWS);
        S guess = guess(state, seat, dice);
        return dice.nextInt(Integer.MAX_VALUE) != FIRST_DRAW || (guess != state && !guess.equals(state));
    }

    /**
     * Says whether any seat has to guess.
     *
     * @param state a position
     * @return whether it {@linkplain #hidesFrom hides} something from one of the seats
     */
    public final boolean hasSecrets(S state) {
        for (int seat = 0; seat < seats(); seat++) {
            if (hidesFrom(state, seat)) {
                return true;
            }
        }
        return false;
    }

    private static final class TwoSides<S extends GameState<S, M>, M> extends Rules<S, M> {
        TwoSides(Function<Dice, S> deal) {
            super(deal);
        }

        @SuppressWarnings("unchecked") // The caller knows the kind.
        static <S extends GameState<S, M>, M> Rules<?, ?> unchecked(Function<Dice, ?> deal) {
            return new TwoSides<>((Function<Dice, S>) deal);
        }

        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<M> turn(S state) {
            double[] payoffs = payoffs(state);
            return payoffs != null ? Turn.over(payoffs) : Turn.ongoing(mover(state), () -> moves(state));
        }

        private List<M> moves(S state) {
            List<M> moves = Contract.given(state.moves(), "moves() gave null", state);
            if (moves.isEmpty()) {
                throw Contract.broken(
                        "moves() gave no moves while the game is on. End the game in outcome(), or offer a pass",
                        state);
            }
            return moves;
        }

        @Override
        public double @Nullable [] payoffs(S state) {
            Outcome outcome = Contract.given(
                    state.outcome(), "outcome() gave null. A game that is still on has Outcome.ONGOING", state);
            if (!outcome.isOver()) {
                return null;
            }
            int margin = outcome.points(Side.FIRST) - outcome.points(Side.SECOND);
            double first = margin != 0 || outcome.isDraw()
                    ? margin / (Math.abs(margin) + 1.0)
                    : outcome.equals(Outcome.win(Side.FIRST)) ? 1 : -1;
            return new double[] {first, 0 - first};
        }

        @Override
        public int mover(S state) {
            return Contract.given(state.turn(), "turn() gave null", state) == Side.FIRST ? 0 : 1;
        }

        @Override
        S next(S state, M move) {
            return state.play(move);
        }

        @Override
        public S guess(S state, int seat, Dice dice) {
            return state;
        }
    }

    private static final class Tabletop<S extends TabletopState<S, M>, M> extends Rules<S, M> {
        private final int seats;

        Tabletop(Function<Dice, S> deal) {
            super(deal);
            S start = start(new Dice(0));
            seats = start.seats();
            if (seats < 1) {
                throw Contract.broken("seats() gave " + seats + ", but a game needs at least 1", start);
            }
        }

        @SuppressWarnings("unchecked") // The caller knows the kind.
        static <S extends TabletopState<S, M>, M> Rules<?, ?> unchecked(Function<Dice, ?> deal) {
            return new Tabletop<>((Function<Dice, S>) deal);
        }

        @Override
        public int seats() {
            return seats;
        }

        @Override
        public Turn<M> turn(S state) {
            Turn<M> turn = asked(state);
            if (!turn.isOver() && turn.moves().isEmpty()) {
                throw Contract.broken(
                        "turn() gave no moves while the game is on. End the game with Turn.over, or offer a pass",
                        state);
            }
            if (!turn.isOver() && mover(turn, state) == CHANCE) {
                checkWeights(turn, state);
            }
            return turn;
        }

        @Override
        public double @Nullable [] payoffs(S state) {
            Turn<M> turn = asked(state);
            return turn.isOver() ? turn.payoffs() : null;
        }

        @Override
        public int mover(S state) {
            return mover(asked(state), state);
        }

        private int mover(Turn<M> turn, S state) {
            if (turn.isChance()) {
                return CHANCE;
            }
            if (turn.seat() < 0 || turn.seat() >= seats) {
                throw Contract.broken(
                        "turn() gave the move to seat " + turn.seat() + ", but the seats go from 0 to " + (seats - 1),
                        state);
            }
            return turn.seat();
        }

        /** The state's turn, checked as far as that needs no list of moves. */
        private Turn<M> asked(S state) {
            if (state.seats() != seats) {
                throw Contract.broken(
                        "seats() gave " + state.seats() + ", but " + seats + " earlier in the game. It must stay the"
                                + " same, even when a player is out",
                        state);
            }
            Turn<M> turn = Contract.given(state.turn(), "turn() gave null", state);
            if (turn.isOver()) {
                checkPayoffs(turn.payoffs(), state);
            }
            return turn;
        }

        private void checkPayoffs(double[] payoffs, S state) {
            if (payoffs.length != seats) {
                throw Contract.broken(
                        "turn() must give one payoff for each seat, which makes " + seats + ", but gave "
                                + payoffs.length,
                        state);
            }
            for (int seat = 0; seat < seats; seat++) {
                if (!Double.isFinite(payoffs[seat])) {
                    throw Contract.broken(
                            "turn() gave seat " + seat + " the payoff " + payoffs[seat]
                                    + ", which is not a finite number",
                            state);
                }
            }
        }

        private void checkWeights(Turn<M> chance, S state) {
            for (M outcome : chance.moves()) {
                int weight = chance.weight(Contract.move(outcome, state));
                if (weight < 1) {
                    throw Contract.broken(
                            "turn() gave the outcome " + outcome + " the weight " + weight
                                    + ", but a weight is at least 1. Leave out what cannot happen",
                            state);
                }
            }
        }

        @Override
        S next(S state, M move) {
            return state.play(move);
        }

        @Override
        public S guess(S state, int seat, Dice dice) {
            return Contract.given(state.guess(seat, dice), "guess() gave null", state);
        }
    }
}
