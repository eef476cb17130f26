package io.github.gametoolbox.learn;

import io.github.gametoolbox.learn.Patterns.Pattern;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Learns the tables of the {@link Patterns}. A weight takes large steps while it is rarely met, and ever smaller ones later.
 *
 * <p>Three in a row are good wherever they stand. So each lesson also goes to a common table for all patterns of that shape,
 * which is met far more often. After each batch the common tables are added to the patterns' own, so play never needs them.
 */
final class TableStudy {
    private final Weights weights;
    private final List<Pattern> patterns;
    private final float[] met;
    private final float[] common;
    private final float[] commonMet;

    /** How many patterns of the lesson at hand have each common weight. It is 0 between lessons. */
    private final short[] alike;

    private final float[] ownShares;
    private final float[] commonShares;

    /** For each role and pattern, how far it is from a weight's index to that of its common weight. */
    private final int[][] toCommon;

    /** Takes how many lessons the weights have learnt before. Without a grid, all patterns of one length have one shape. */
    TableStudy(Weights weights, long lessons, boolean hasGrid) {
        this.weights = weights;
        patterns = weights.patterns.all();
        int[] shapeStarts = new int[patterns.size()];
        int size = layOutShapes(shapeStarts, hasGrid);
        toCommon = new int[weights.roles.length][patterns.size()];
        for (int role = 0; role < toCommon.length; role++) {
            for (int i = 0; i < patterns.size(); i++) {
                toCommon[role][i] = role * size + shapeStarts[i] - start(role, i);
            }
        }
        ownShares = new float[patterns.size()];
        commonShares = new float[patterns.size()];
        common = new float[toCommon.length * size];
        alike = new short[common.length];
        met = metOnAverage(weights.tables.length, lessons);
        commonMet = metOnAverage(common.length, lessons);
    }

    /** Fills in where each pattern's common table begins, and gives their size for one role. */
    private int layOutShapes(int[] shapeStarts, boolean hasGrid) {
        Map<String, Integer> known = new HashMap<>();
        int size = 0;
        for (int i = 0; i < shapeStarts.length; i++) {
            int[] cells = patterns.get(i).cells();
            String shape = Arrays.toString(Arrays.stream(cells)
                    .map(cell -> hasGrid ? cell - cells[0] : 0)
                    .toArray());
            if (isFirstOfItsTable(i) && known.putIfAbsent(shape, size) == null) {
                size += length(i);
            }
            shapeStarts[i] = isFirstOfItsTable(i) ? known.getOrDefault(shape, 0) : shapeStarts[i - 1];
        }
        return size;
    }

    private float[] metOnAverage(int size, long lessons) {
        float[] counts = new float[size];
        Arrays.fill(counts, Tuning.MET_AT_FIRST + (float) lessons * patterns.size() / size);
        return counts;
    }

    private boolean isFirstOfItsTable(int pattern) {
        return pattern == 0
                || patterns.get(pattern).table() != patterns.get(pattern - 1).table();
    }

    private int start(int role, int pattern) {
        return role * weights.patterns.size() + patterns.get(pattern).table();
    }

    private int length(int pattern) {
        return (int)
                Patterns.power(weights.patterns.radix(), patterns.get(pattern).cells().length);
    }

    /** What the common tables add to the output for a sum of rows. */
    float pending(float[] sums, int role) {
        float output = 0;
        for (int i = 0; i < patterns.size(); i++) {
            output += common[(int) sums[weights.hidden + i] + toCommon[role][i]];
        }
        return output;
    }

    void learn(float[] sums, int role, float error) {
        float total = 0;
        for (int i = 0; i < patterns.size(); i++) {
            int own = (int) sums[weights.hidden + i];
            ownShares[i] = 1 / (float) Math.sqrt(++met[own]);
            commonShares[i] = 1 / (float) Math.sqrt(++commonMet[own + toCommon[role][i]]);
            total += ownShares[i] + commonShares[i];
        }
        if (weights.steps.length > Tuning.MANY_NUMBERS) {
            holdCommonShares(sums, role);
        }
        float nudge = error * Math.min(Tuning.TABLE_RATE / patterns.size(), Tuning.LARGEST_STEP / total);
        for (int i = 0; i < patterns.size(); i++) {
            int own = (int) sums[weights.hidden + i];
            weights.tables[own] += nudge * ownShares[i];
            common[own + toCommon[role][i]] += nudge * commonShares[i];
        }
    }

    /**
     * A common weight that n patterns have is nudged n times and counts n times. On a large board that is mostly empty, that
     * would correct many times the error. So the common weights are held to correcting it once.
     */
    private void holdCommonShares(float[] sums, int role) {
        int[] shared = new int[patterns.size()];
        for (int i = 0; i < shared.length; i++) {
            shared[i] = (int) sums[weights.hidden + i] + toCommon[role][i];
            alike[shared[i]]++;
        }
        float corrected = 0;
        for (int i = 0; i < shared.length; i++) {
            corrected += Tuning.TABLE_RATE / shared.length * alike[shared[i]] * commonShares[i];
        }
        for (int i = 0; i < shared.length; i++) {
            commonShares[i] /= Math.max(1, corrected);
            alike[shared[i]] = 0;
        }
    }

    void endBatch() {
        for (int role = 0; role < toCommon.length; role++) {
            for (int i = 0; i < patterns.size(); i++) {
                int end = start(role, i) + (isFirstOfItsTable(i) ? length(i) : 0);
                for (int own = start(role, i); own < end; own++) {
                    weights.tables[own] += common[own + toCommon[role][i]];
                }
            }
        }
        Arrays.fill(common, 0);
    }
}
