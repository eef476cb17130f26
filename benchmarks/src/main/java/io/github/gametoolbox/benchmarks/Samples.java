package io.github.gametoolbox.benchmarks;

import java.util.Arrays;

/** At least one measurement. */
public final class Samples {
    private final double[] sorted;

    public Samples(double... values) {
        sorted = values.clone();
        Arrays.sort(sorted);
    }

    public double median() {
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** By nearest rank: the least value that at least this share of them do not exceed. */
    double percentile(int percent) {
        return sorted[Math.max(0, (percent * sorted.length + 99) / 100 - 1)];
    }

    double min() {
        return sorted[0];
    }

    double max() {
        return sorted[sorted.length - 1];
    }
}
