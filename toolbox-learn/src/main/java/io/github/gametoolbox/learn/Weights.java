package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import java.util.Arrays;

/** All that is learnt: the rows of a network, as its {@link Wiring} numbers them. */
@SuppressWarnings("ArrayRecordComponent") // Weights are never compared.
record Weights(Wiring wiring, float[][] rows) {
    /** Weights that are all 0. */
    Weights(Wiring wiring) {
        this(wiring, new float[wiring.rows()][wiring.hidden]);
    }

    /** Random weights for a beginner. Units that start alike would stay alike. */
    static Weights scattered(Wiring wiring, Dice dice) {
        Weights weights = new Weights(wiring);
        float[][] rows = weights.rows;
        long used = Arrays.stream(wiring.tops).filter(top -> top > 0).count();
        float root = (float) Math.sqrt((double) Math.max(Tuning.FEW_NUMBERS, used));
        for (int role = 0; role < wiring.roles; role++) {
            for (int unit = 0; unit < wiring.hidden; unit++) {
                rows[wiring.biasRow(role)][unit] = Tuning.FIRST_BIAS;
                rows[wiring.outputRow(role)][unit] = unit % 2 == 0 ? Tuning.FIRST_OUTPUT : -Tuning.FIRST_OUTPUT;
            }
        }
        weights.scatterWindows(dice);
        for (int place = 0; place < wiring.tops.length; place++) {
            for (int level = wiring.tops[place]; level > 0; level--) {
                float[] row = rows[wiring.levelRow(place, level)];
                if (wiring.isCount(place) && level < wiring.tops[place]) {
                    Vectors.approach(row, rows[wiring.levelRow(place, level + 1)], level / (level + 1f));
                } else {
                    scatter(row, Tuning.FIRST_LEVELS / root, dice);
                }
            }
        }
        return weights;
    }

    private void scatterWindows(Dice dice) {
        for (int window = 0; window < wiring.windows.all().size(); window++) {
            float[] factors = rows[wiring.factorRow(window)];
            scatter(factors, Tuning.FIRST_FACTOR / 5, dice);
            for (int unit = factors.length - 1; unit >= 0; unit--) {
                factors[unit] = Tuning.FIRST_FACTOR + factors[unit - unit % Wiring.GROUP];
            }
        }
        int[] starts = wiring.tableStarts();
        for (int table = 1; table < starts.length; table++) {
            for (int row = starts[table - 1] + 1; row < starts[table]; row++) {
                scatter(rows[row], Tuning.FIRST_PATTERNS, dice);
            }
        }
    }

    private static void scatter(float[] row, float reach, Dice dice) {
        for (int unit = 0; unit < row.length; unit++) {
            row[unit] = (dice.nextInt(2_001) - 1_000) * reach / 1_000;
        }
    }

    /** A copy for a wiring that differs at most in its places, and in having higher levels. Those start as the highest one so far. */
    Weights copy(Wiring grown) {
        Weights copy = new Weights(grown);
        for (int row = 0; row < wiring.levelRow(0, 1); row++) {
            Vectors.add(copy.rows[row], rows[row]);
        }
        for (int place = 0; place < grown.tops.length; place++) {
            for (int level = 1; level <= grown.tops[place] && wiring.tops[place] > 0; level++) {
                float[] old = rows[wiring.levelRow(place, Math.min(level, wiring.tops[place]))];
                Vectors.add(copy.rows[grown.levelRow(place, level)], old);
            }
        }
        return copy;
    }

    void multiplyOutput(float factor) {
        // Sums that shrink can grow again at the usual pace. Output weights that shrink would be lost in their own
        // steps.
        float root = (float) Math.sqrt(factor);
        int tables = wiring.tableStarts()[0];
        for (int row = 0; row < rows.length; row++) {
            if (row < wiring.outputRow(0) || row >= tables) {
                Vectors.multiply(rows[row], root);
            }
        }
    }

    /** Moves every weight a share of the way to the other's. */
    void approach(Weights other, float share) {
        for (int row = 0; row < rows.length; row++) {
            Vectors.approach(rows[row], other.rows[row], share);
        }
    }
}
