package io.github.gametoolbox.learn;

import java.util.Arrays;

/**
 * Works out a network's output fast. One position of a search differs little from the last, so each thread keeps the units' sums,
 * and changes only what the new numbers change. Chess programs know this as NNUE. The weights are rounded to whole numbers, so the
 * sums are exact, and no answer depends on what was asked before.
 *
 * <p>A {@code long} holds a {@linkplain Wiring#GROUP group} of three units, which one instruction adds or multiplies:
 *
 * <pre>
 *  bit 62 .. 42   41 .. 21   20 .. 0
 *      unit 2     unit 1     unit 0
 * </pre>
 *
 * No term of a sum is much above {@link #LARGEST_TERM}, so 21 bits hold 128 of them. A network with more has several banks of sums.
 */
final class NetworkJudge implements Judge {
    private static final int BITS = 21;
    private static final int TERMS_IN_A_BANK = 128;
    private static final float LARGEST_TERM = 8_000;
    private static final float LARGEST_FACTOR = 63;

    private final Wiring wiring;
    private final int groups;
    private final int banks;

    /** The rounded rows, but for those of the roles. A row of factors has a plain number for each group. */
    private final long[][] rows;

    private final long[] zeros;

    /** For each role and unit, in the steps that the sums are counted in. */
    private final float[][] biases;

    private final float[][] outputs;

    /** For each seat. A thread may keep them for long, so they must not refer to the weights. */
    @SuppressWarnings("ThreadLocalUsage") // The sums are of this network, and small.
    private final ThreadLocal<Tally[]> tallies = new ThreadLocal<>();

    /** The numbers that a seat was last judged by, and what they came to. */
    private static final class Tally {
        final int[] numbers;
        final int[] patterns;
        final int[] newPatterns;

        /** A bit for each window. */
        final long[] changed;

        final long[][] sums;

        Tally(int numbers, int windows, int banks, int groups) {
            this.numbers = new int[numbers];
            patterns = new int[windows];
            newPatterns = new int[windows];
            changed = new long[(windows + 63) / 64];
            sums = new long[banks][groups];
        }
    }

    NetworkJudge(Weights weights) {
        wiring = weights.wiring();
        groups = wiring.hidden / Wiring.GROUP;
        banks = (wiring.windows.all().size() + wiring.tops.length - 1) / TERMS_IN_A_BANK + 1;
        rows = new long[wiring.rows()][];
        zeros = new long[groups];
        float[] steps = round(weights.rows());
        biases = new float[wiring.roles][wiring.hidden];
        outputs = new float[wiring.roles][wiring.hidden];
        for (int role = 0; role < wiring.roles; role++) {
            for (int unit = 0; unit < wiring.hidden; unit++) {
                biases[role][unit] = weights.rows()[wiring.biasRow(role)][unit] / steps[unit];
                outputs[role][unit] = weights.rows()[wiring.outputRow(role)][unit] * steps[unit] * steps[unit] / 4;
            }
        }
    }

    /** Fills in the rows, and gives what a step of 1 in each unit's sum stands for. */
    private float[] round(float[][] weights) {
        int[] starts = wiring.tableStarts();
        int tables = starts.length - 1;
        float[][] factors = new float[tables][wiring.hidden];
        for (int window = 0; window < wiring.windows.all().size(); window++) {
            raise(factors[wiring.windows.all().get(window).table()], weights[wiring.factorRow(window)]);
        }
        float[] terms = largest(weights, starts[tables], weights.length);
        for (int table = 0; table < tables; table++) {
            float[] products = new float[wiring.hidden];
            Vectors.addProducts(products, largest(weights, starts[table], starts[table + 1]), factors[table]);
            raise(terms, products);
        }
        for (int table = 0; table <= tables; table++) {
            float[] scale = new float[wiring.hidden];
            for (int unit = 0; unit < scale.length; unit++) {
                scale[unit] = LARGEST_TERM / terms[unit] * (table < tables ? factors[table][unit] / LARGEST_FACTOR : 1);
            }
            for (int row = starts[table]; row < (table < tables ? starts[table + 1] : weights.length); row++) {
                rows[row] = packed(weights[row], scale);
            }
        }
        for (int window = 0; window < wiring.windows.all().size(); window++) {
            float[] own = weights[wiring.factorRow(window)];
            float[] largest = factors[wiring.windows.all().get(window).table()];
            long[] row = new long[groups];
            Arrays.setAll(row, group ->
                    (long) Math.rint(LARGEST_FACTOR * own[Wiring.GROUP * group] / largest[Wiring.GROUP * group]));
            rows[wiring.factorRow(window)] = row;
        }
        Vectors.multiply(terms, 1 / LARGEST_TERM);
        return terms;
    }

    private float[] largest(float[][] weights, int from, int to) {
        float[] largest = new float[wiring.hidden];
        Arrays.fill(largest, 1e-4f);
        for (int row = from; row < to; row++) {
            raise(largest, weights[row]);
        }
        return largest;
    }

    private static void raise(float[] largest, float[] row) {
        for (int unit = 0; unit < row.length; unit++) {
            largest[unit] = Math.max(largest[unit], Math.abs(row[unit]));
        }
    }

    private long[] packed(float[] row, float[] scale) {
        long[] packed = new long[groups];
        for (int group = 0, unit = 0; group < groups; group++) {
            for (int shift = 0; shift < Wiring.GROUP * BITS; shift += BITS, unit++) {
                packed[group] += (long) Math.rint(row[unit] * scale[unit]) << shift;
            }
        }
        return packed;
    }

    @Override
    public int[] highest() {
        return wiring.highest();
    }

    @Override
    public float output(View view) {
        Tally tally = tally(view.seat());
        int[] numbers = view.numbers();
        int[] known = tally.numbers;
        for (int i = 0; i < numbers.length; i++) {
            if (numbers[i] != known[i]) {
                changeLevel(tally, wiring.places[view.seat()][i], known[i], numbers[i]);
                known[i] = numbers[i];
            }
        }
        changePatterns(tally);
        return output(tally.sums, biases[view.role()], outputs[view.role()]);
    }

    private Tally tally(int seat) {
        Tally[] ofSeats = tallies.get();
        if (ofSeats == null) {
            ofSeats = new Tally[wiring.places.length];
            Arrays.setAll(
                    ofSeats,
                    any -> new Tally(wiring.tops.length, wiring.windows.all().size(), banks, groups));
            tallies.set(ofSeats);
        }
        return ofSeats[seat];
    }

    private void changeLevel(Tally tally, int place, int oldNumber, int newNumber) {
        int from = wiring.level(place, oldNumber);
        int to = wiring.level(place, newNumber);
        long[] sums = tally.sums[(tally.patterns.length + place) / TERMS_IN_A_BANK];
        long[] oldRow = from == 0 ? zeros : rows[wiring.levelRow(place, from)];
        long[] newRow = to == 0 ? zeros : rows[wiring.levelRow(place, to)];
        for (int group = 0; group < sums.length; group++) {
            sums[group] += newRow[group] - oldRow[group];
        }
        int[] digits = wiring.digits[place];
        for (int k = 0; k < digits.length; k += 2) {
            int window = digits[k];
            tally.newPatterns[window] += (to - from) * digits[k + 1];
            tally.changed[window >>> 6] |= 1L << window;
        }
    }

    private void changePatterns(Tally tally) {
        for (int word = 0; word < tally.changed.length; word++) {
            for (long bits = tally.changed[word]; bits != 0; bits &= bits - 1) {
                int window = word << 6 | Long.numberOfTrailingZeros(bits);
                replace(
                        tally.sums[window / TERMS_IN_A_BANK],
                        rows[wiring.patternRow(window, tally.patterns[window])],
                        rows[wiring.patternRow(window, tally.newPatterns[window])],
                        rows[wiring.factorRow(window)]);
                tally.patterns[window] = tally.newPatterns[window];
            }
            tally.changed[word] = 0;
        }
    }

    private static void replace(long[] sums, long[] oldRow, long[] newRow, long[] factors) {
        for (int group = 0; group < sums.length; group++) {
            sums[group] += (newRow[group] - oldRow[group]) * factors[group];
        }
    }

    /** A unit below 0 has borrowed from the next. Half of a unit's range, added to each, pays that back. */
    private float output(long[][] sums, float[] bias, float[] weights) {
        int half = 1 << (BITS - 1);
        int mask = 2 * half - 1;
        long halves = half + ((long) half << BITS) + ((long) half << (2 * BITS));
        float output = 0;
        for (int group = 0, unit = 0; group < groups; group++, unit += Wiring.GROUP) {
            int first = -half * sums.length;
            int second = first;
            int third = first;
            for (long[] bank : sums) {
                long three = bank[group] + halves;
                first += (int) three & mask;
                second += (int) (three >>> BITS) & mask;
                third += (int) (three >>> (2 * BITS)) & mask;
            }
            output += squared(first + bias[unit]) * weights[unit]
                    + squared(second + bias[unit + 1]) * weights[unit + 1]
                    + squared(third + bias[unit + 2]) * weights[unit + 2];
        }
        return output;
    }

    /** Four times the square of a sum above 0, and else 0, without a branch. */
    private static float squared(float sum) {
        float twice = sum + Math.abs(sum);
        return twice * twice;
    }
}
