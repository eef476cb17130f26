package io.github.gametoolbox.benchmarks.tabletop;

import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.gallery.twenty48.Move;
import io.github.gametoolbox.gallery.twenty48.Tidiness;
import io.github.gametoolbox.gallery.twenty48.Twenty48;
import java.util.List;

/** The textbook recursion on the same {@code turn} and {@code play} as the planner uses, with no checks and no table. */
final class HandWrittenOnRules {
    private final Tidiness tidiness = new Tidiness();

    /** The first of the best slides. */
    Move choose(Twenty48 state, int depth) {
        List<Move> slides = state.turn().moves();
        Move best = slides.get(0);
        double most = -1;
        for (Move slide : slides) {
            double worth = worth(state.play(slide), depth - 1);
            if (worth > most) {
                most = worth;
                best = slide;
            }
        }
        return best;
    }

    private double worth(Twenty48 state, int depth) {
        Turn<Move> turn = state.turn();
        if (turn.isOver() || depth == 0) {
            return turn.isOver() ? turn.payoff(0) : tidiness.payoff(state, 0);
        }
        double result = 0;
        int weights = 0;
        for (Move move : turn.moves()) {
            double worth = worth(state.play(move), depth - 1);
            if (turn.isChance()) {
                int weight = turn.weight(move);
                result += weight * worth;
                weights += weight;
            } else {
                result = Math.max(result, worth);
            }
        }
        return turn.isChance() ? result / weights : result;
    }
}
