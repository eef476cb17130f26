package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Plays one game to its end. Chance is drawn here, and a {@link Chooser} moves for the seats. */
record Playout<S, M>(Game<S, M> game, Meter meter, Dice dice) {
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
            double[] payoffs = game.payoffs(state);
            if (payoffs != null) {
                return payoffs;
            }
            Turn<M> turn = game.turn(state);
            if (turn.isChance()) {
                sinceChance.clear();
                repeats = 0;
                chooser.meetChance(state);
                state = after(state, draw(state, turn));
            } else {
                game.refuseSecrets(state, game.mover(state));
                repeats += sinceChance.add(state) ? 0 : 1;
                state = chooser.choose(state, turn);
            }
        }
        return new double[game.seats(start)];
    }

    S after(S state, M move) {
        meter.spend();
        return game.play(state, move);
    }

    S afterAny(S state, Turn<M> turn) {
        return after(state, turn.moves().get(dice.nextInt(turn.moves().size())));
    }

    private M draw(S state, Turn<M> chance) {
        List<M> outcomes = chance.moves();
        int[] weights = new int[outcomes.size()];
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            weights[i] = chance.weight(outcomes.get(i));
            if (weights[i] < 1) {
                throw Game.broken("turn() gave the outcome " + outcomes.get(i) + " a weight below 1", state);
            }
            total += weights[i];
        }
        double ticket = total * dice.nextInt(Integer.MAX_VALUE) / Integer.MAX_VALUE;
        int drawn = 0;
        while ((ticket -= weights[drawn]) >= 0) {
            drawn++;
        }
        return outcomes.get(drawn);
    }
}
