package io.github.gametoolbox.learn;

/**
 * The loops that nearly all learning time goes to. The JIT compiler turns a loop into vector instructions only if every array is
 * read at the loop's own index and nothing is summed across it. So each row is an array of its own.
 */
final class Vectors {
    private Vectors() {}

    /** Adds the rows with the first {@code count} of the picked indexes. Short loops are slow to start, so it takes four at once. */
    static void addRows(float[] sums, float[][] rows, int[] picked, int count) {
        int next = 0;
        for (; next + 4 <= count; next += 4) {
            add(sums, rows[picked[next]], rows[picked[next + 1]], rows[picked[next + 2]], rows[picked[next + 3]]);
        }
        for (; next < count; next++) {
            add(sums, rows[picked[next]]);
        }
    }

    private static void add(float[] sums, float[] a, float[] b, float[] c, float[] d) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += (a[i] + b[i]) + (c[i] + d[i]);
        }
    }

    static void add(float[] sums, float[] row) {
        for (int i = 0; i < row.length; i++) {
            sums[i] += row[i];
        }
    }

    static void addProducts(float[] sums, float[] row, float[] factors) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += row[i] * factors[i];
        }
    }

    static void multiply(float[] row, float factor) {
        for (int i = 0; i < row.length; i++) {
            row[i] *= factor;
        }
    }

    /** Moves every number a share of the way to its goal. */
    static void approach(float[] numbers, float[] goals, float share) {
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] += share * (goals[i] - numbers[i]);
        }
    }
}
