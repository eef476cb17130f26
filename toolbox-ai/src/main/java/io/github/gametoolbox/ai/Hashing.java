package io.github.gametoolbox.ai;

/** Turns numbers that are alike into numbers that look unrelated. */
final class Hashing {
    private Hashing() {}

    /** SplitMix64's last step. Each line can be undone, so different inputs give different outputs. */
    static long mix(long bits) {
        long x = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        x = (x ^ (x >>> 27)) * 0x94D049BB133111EBL;
        return x ^ (x >>> 31);
    }
}
