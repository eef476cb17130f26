package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays one game to its end. Chance is drawn here, and a {@link Chooser} moves for the seats. */
record Playout<S, M>(Rules<S, M> rules, Meter meter, Dice dice) {
    /** A state, and the index of the move that led to it. */
    record Ply<S>(int move, S state) {}

    /**
     * @param plies the start, and each state after it
     * @param payoffs as {@link Playout#payoffs} gives them; null if the game was given up as endless
     */
    @SuppressWarnings("ArrayRecordComponent") // Games are never compared.
    record Game<S>(List<Ply<S>> plies, double @Nullable [] payoffs, boolean hasChance) {
        /** The moves that were made. The states before them are games that are still on. */
        int length() {
            return plies.size() - 1;
        }

        S state(int ply) {
            return plies.get(ply).state();
        }
    }

    @FunctionalInterface
    interface Chooser<S, M> {
        /** Makes a move. A state is a repeat if the game has been there before, with no chance since. */
        Ply<S> choose(S state, Turn<M> turn, boolean isRepeat);

        default void meetChance() {}
    }

    Game<S> play(S start, Chooser<S, M> chooser) {
        List<Ply<S>> plies = new ArrayList<>(List.of(new Ply<>(0, start)));
        Set<S> sinceChance = new HashSet<>();
        boolean hasChance = false;
        int repeats = 0;
        while (true) {
            S state = plies.get(plies.size() - 1).state();
            double[] payoffs = payoffs(state);
            if (payoffs != null || plies.size() > Tuning.MOST_PLIES || repeats == Tuning.MOST_REPEATS) {
                return new Game<>(plies, payoffs, hasChance);
            }
            Turn<M> turn = rules.turn(state);
            if (turn.isChance()) {
                hasChance = true;
                sinceChance.clear();
                repeats = 0;
                chooser.meetChance();
                M outcome = rules.draw(turn, dice);
                plies.add(new Ply<>(turn.moves().indexOf(outcome), after(state, outcome)));
            } else {
                refuseSecrets(state, turn.seat());
                boolean isRepeat = !sinceChance.add(state);
                repeats += isRepeat ? 1 : 0;
                plies.add(chooser.choose(state, turn, isRepeat));
            }
        }
    }

    private void refuseSecrets(S state, int seat) {
        if (rules.hidesFrom(state, seat)) {
            throw new IllegalArgumentException(
                    "A game with secrets cannot be learnt, since self-play would peek. Use Planner.monteCarlo or an"
                            + " Equilibrium. guess() hides something from seat " + seat + " in: " + state);
        }
    }

    /**
     * What each seat gets, or null while the game is on. For two sides that is the lead in points, of which {@link Rules} gives
     * {@code m / (m + 1)}. An outright win is infinite, since it outranks any points.
     */
    double @Nullable [] payoffs(S state) {
        double[] payoffs = rules.payoffs(state);
        if (payoffs == null || !(state instanceof GameState<?, ?>)) {
            return payoffs;
        }
        double lead = Math.rint(payoffs[0] / (1 - Math.abs(payoffs[0])));
        return new double[] {lead, -lead};
    }

    S after(S state, M move) {
        meter.spend();
        return rules.play(state, move);
    }

    Ply<S> any(S state, Turn<M> turn) {
        int move = dice.nextInt(turn.moves().size());
        return new Ply<>(move, after(state, turn.moves().get(move)));
    }
}
