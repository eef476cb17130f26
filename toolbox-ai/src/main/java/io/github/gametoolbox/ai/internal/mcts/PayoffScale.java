package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.Spread;

/**
 * Turns the scores of a game for two sides into payoffs from -1 to 1. To win at all counts for half, and the other half
 * goes by the margin, measured against those that the playouts have had of late.
 */
final class PayoffScale {
    private static final int SPAN = 1_000;

    private int count;
    private double typicalMargin = 1;

    PayoffScale copy() {
        PayoffScale copy = new PayoffScale();
        copy.count = count;
        copy.typicalMargin = typicalMargin;
        return copy;
    }

    void note(int result) {
        if (result != 0 && !Scores.isDecisive(result)) {
            count = Math.min(SPAN, count + 1);
            typicalMargin = Spread.moved(typicalMargin, Math.abs(Scores.points(result)), 1.0 / count);
        }
    }

    double of(int score) {
        if (score == 0 || Scores.isDecisive(score)) {
            return Integer.signum(score);
        }
        double margin = Math.abs(Scores.points(score));
        return Integer.signum(score) * (1 + margin / (margin + typicalMargin)) / 2;
    }
}
