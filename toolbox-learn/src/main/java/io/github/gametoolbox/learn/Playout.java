package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays one game to its end. Chance is drawn here, and a {@link Chooser} moves for the seats. */
record Playout<S, M>(Rules<S, M> rules, Meter meter, Dice dice) {
    /** A longer game counts as endless. */
    private static final int MOST_PLIES = 20_000;

    /** A game that has come back to a position so often, with no chance on the way, counts as endless too. */
    private static final int MOST_REPEATS = 20;

    @FunctionalInterface
    interface Chooser<S, M> {
        /** Gives the state after the move. */
        S choose(S state, Turn<M> turn);

        default void meetChance(S state) {}
    }

    /** Gives the payoffs. Endless play pays 0, as it does in the engines. */
    double[] play(S start, Chooser<S, M> chooser) {
        Set<S> sinceChance = new HashSet<>();
        int repeats = 0;
        S state = start;
        for (int ply = 0; ply < MOST_PLIES && repeats < MOST_REPEATS; ply++) {
            double[] payoffs = payoffs(state);
            if (payoffs != null) {
                return payoffs;
            }
            Turn<M> turn = rules.turn(state);
            if (turn.isChance()) {
                sinceChance.clear();
                repeats = 0;
                chooser.meetChance(state);
                state = after(state, rules.draw(turn, dice));
            } else {
                if (rules.hidesFrom(state, turn.seat())) {
                    throw new IllegalArgumentException(
                            "A game with secrets cannot be learnt, since self-play would peek. Use Planner.monteCarlo or an"
                                    + " Equilibrium. guess() hides something from seat " + turn.seat() + " in: "
                                    + state);
                }
                repeats += sinceChance.add(state) ? 0 : 1;
                state = chooser.choose(state, turn);
            }
        }
        return new double[rules.seats()];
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

    S afterAny(S state, Turn<M> turn) {
        return after(state, turn.moves().get(dice.nextInt(turn.moves().size())));
    }
}
