package io.github.gametoolbox.ai.internal;

/**
 * Which half of a score is certain, as two bits. An evaluation proves nothing. A cut-off by a finished game proves a
 * lower bound. A score is exact when both halves are proven.
 */
public final class Proof {
    public static final int NONE = 0;

    /** The true score is at least the one found. */
    public static final int LOWER = 1;

    /** The true score is at most the one found. */
    public static final int UPPER = 2;

    public static final int EXACT = LOWER | UPPER;

    private Proof() {}

    /** The same proof for the other side. */
    public static int flip(int proof) {
        return (proof >> 1) | ((proof & LOWER) << 1);
    }

    public static boolean has(int proof, int half) {
        return (proof & half) != 0;
    }
}
