package io.github.gametoolbox.learn;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Moves the weights along a {@link Gradient}. This is RMSprop: each pull is divided by the usual size of that weight's pulls, so
 * a rare pattern learns as much from a batch as a common one does. A network without windows also has momentum, as in Adam, and
 * {@link Centring}.
 */
final class Descent {
    final Gradient gradient;

    private final Wiring wiring;
    private final float[][] weights;
    private final Sizes ofRows;
    private final Sizes ofSteps;
    private final Centring centring;

    /** The mean square of the recent pulls on each weight. */
    private static final class Sizes {
        private final float[][] squares;
        private final int[] times;

        /** The mean of each weight's recent moves, or null for a network with windows, which learns no better by it. */
        private final float @Nullable [][] momentum;

        Sizes(Wiring wiring) {
            squares = new float[wiring.rows()][0];
            times = new int[squares.length];
            momentum = wiring.windows.all().isEmpty() ? new float[wiring.rows()][wiring.hidden] : null;
        }

        /** Turns the pulls on a row into moves, which are about as large as the rate. */
        void turnIntoMoves(int row, float[] pulls, float rate) {
            if (times[row] == 0) {
                squares[row] = new float[pulls.length];
            }
            times[row] = Math.min(Tuning.REMEMBERED_PULLS, times[row] + 1);
            float share = 1f / times[row];
            float[] square = squares[row];
            for (int unit = 0; unit < pulls.length; unit++) {
                // The tiny term keeps the square above 0, and out of the range where arithmetic is slow.
                square[unit] += share * (pulls[unit] * pulls[unit] + 1e-12f - square[unit]);
                pulls[unit] *= rate / (float) Math.sqrt(square[unit]);
            }
            if (momentum != null) {
                Vectors.approach(momentum[row], pulls, 1f / Tuning.REMEMBERED_MOVES);
                System.arraycopy(momentum[row], 0, pulls, 0, pulls.length);
            }
        }
    }

    Descent(Weights weights, Scale scale) {
        this.weights = weights.rows();
        wiring = weights.wiring();
        gradient = new Gradient(weights, scale);
        ofRows = new Sizes(wiring);
        ofSteps = new Sizes(wiring);
        centring = new Centring(wiring, gradient);
    }

    /** Applies the gradient, and clears it. Takes how many lessons have been learnt. */
    void step(long lessons) {
        float calm = (float) (1 / Math.sqrt(1 + lessons / Tuning.CALMING_LESSONS));
        float youth = 1 + Tuning.YOUTH / (lessons + 1);
        // The moves of many units, or of many picked rows, add up. So each is then smaller.
        float rate = calm * Tuning.RATE * Tuning.HIDDEN_ON_A_BOARD / wiring.hidden;
        float levelRate = rate * Math.min(youth, Tuning.STEPS_AT_THE_RATE / Math.max(1, gradient.steps()));
        // Where errors are small, the jitter of many rare patterns would drown the fine differences that lead through a
        // long game.
        float windowRate = rate
                * Math.min(1, Tuning.FEW_WINDOWS / gradient.busyWindows())
                * Math.min(1, gradient.usualError() / Tuning.LARGE_ERROR);
        centring.begin();
        for (int place = 0; place < wiring.tops.length; place++) {
            moveLevels(place, levelRate * wiring.pace(place));
        }
        int tables = wiring.factorRow(wiring.windows.all().size());
        for (int row = wiring.factorRow(0); row < tables; row++) {
            shareWithinGroups(gradient.pulls[row]);
        }
        move(wiring.biasRow(0), wiring.outputRow(0), rate);
        move(wiring.outputRow(0), wiring.factorRow(0), Tuning.OUTPUT_RATE * rate);
        move(wiring.factorRow(0), tables, Tuning.FACTOR_RATE * windowRate);
        move(tables, wiring.levelRow(0, 1), Tuning.PATTERN_RATE * windowRate);
        centring.end(weights);
        gradient.endBatch();
    }

    private void moveLevels(int place, float rate) {
        if (wiring.isCount(place)) {
            moveSteps(place, rate);
        }
        for (int row = wiring.levelRow(place, 1); row <= wiring.levelRow(place, wiring.tops[place]); row++) {
            if (gradient.picks[row] > 0) {
                turnIntoCentredMoves(ofRows, row, gradient.pulls[row], gradient.picks[row], rate);
                apply(row, rate);
            }
        }
    }

    private void turnIntoCentredMoves(Sizes sizes, int row, float[] pulls, int picks, float rate) {
        centring.centre(pulls, picks);
        sizes.turnIntoMoves(row, pulls, rate);
        centring.takeBack(pulls, picks);
    }

    /**
     * What is learnt about 3 checkers on a point should hold for 4 too. So the step from each level of a count to the next is
     * learnt as if it were a weight of its own, and moves all the rows above it.
     */
    private void moveSteps(int place, float rate) {
        int first = wiring.levelRow(place, 1);
        int last = wiring.levelRow(place, wiring.tops[place]);
        int highestPulled = last;
        while (highestPulled >= first && gradient.picks[highestPulled] == 0) {
            highestPulled--;
        }
        float[][] moves = new float[highestPulled - first + 1][];
        float[] sum = new float[wiring.hidden];
        for (int row = highestPulled, picks = 0; row >= first; row--) {
            picks += gradient.picks[row];
            Vectors.add(sum, gradient.pulls[row]);
            moves[row - first] = sum.clone();
            turnIntoCentredMoves(ofSteps, row, moves[row - first], picks, rate);
        }
        Arrays.fill(sum, 0);
        for (int row = first; row <= last && moves.length > 0; row++) {
            if (row <= highestPulled) {
                Vectors.add(sum, moves[row - first]);
            }
            Vectors.add(weights[row], sum);
        }
    }

    private static void shareWithinGroups(float[] pulls) {
        for (int unit = 0; unit < pulls.length; unit += Wiring.GROUP) {
            Arrays.fill(pulls, unit, unit + Wiring.GROUP, pulls[unit] + pulls[unit + 1] + pulls[unit + 2]);
        }
    }

    private void move(int from, int to, float rate) {
        for (int row = from; row < to; row++) {
            if (gradient.picks[row] > 0) {
                ofRows.turnIntoMoves(row, gradient.pulls[row], rate);
                apply(row, rate);
            }
        }
    }

    /** Weights also shrink a little, so that what is no longer confirmed fades. This is known as weight decay. */
    private void apply(int row, float rate) {
        Vectors.multiply(weights[row], 1 - rate * Tuning.DECAY);
        Vectors.add(weights[row], gradient.pulls[row]);
        Arrays.fill(gradient.pulls[row], 0);
        gradient.picks[row] = 0;
    }
}
