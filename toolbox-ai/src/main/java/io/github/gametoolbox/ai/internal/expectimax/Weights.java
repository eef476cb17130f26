package io.github.gametoolbox.ai.internal.expectimax;

/** Weights of chance, as factors for a weighted sum. */
final class Weights {
    private Weights() {}

    /** Scaling by a power of two changes no digit of the average, and keeps a sum of huge payoffs finite. */
    static double factor(int weight) {
        return weight * 0x1p-64;
    }
}
