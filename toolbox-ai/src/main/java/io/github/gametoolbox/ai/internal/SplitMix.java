package io.github.gametoolbox.ai.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The one random generator: SplitMix64, written out because {@code java.util.Random} differs in the browser. */
public final class SplitMix {
    private long state;

    public SplitMix(long seed) {
        state = seed;
    }

    /** Scatters the bits. Each step can be undone, so different inputs give different outputs. */
    public static long mix(long bits) {
        long x = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        x = (x ^ (x >>> 27)) * 0x94D049BB133111EBL;
        return x ^ (x >>> 31);
    }

    /** The seed of a generator that goes on as this one will. */
    public long state() {
        return state;
    }

    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        return mix(state);
    }

    /** A number from 0 to {@code bound - 1}. */
    public int nextInt(int bound) {
        return (int) (((nextLong() >>> 32) * bound) >>> 32);
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> result = new ArrayList<>(items);
        for (int i = result.size() - 1; i > 0; i--) {
            Collections.swap(result, i, nextInt(i + 1));
        }
        return result;
    }
}
