package io.github.gametoolbox.ai;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** SplitMix64, written out because {@code java.util.Random} gives other sequences in the browser. */
final class SplitMix {
    private long state;

    SplitMix(long seed) {
        state = seed;
    }

    /** Scatters the bits. Each step can be undone, so different inputs give different outputs. */
    static long mix(long bits) {
        long x = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        x = (x ^ (x >>> 27)) * 0x94D049BB133111EBL;
        return x ^ (x >>> 31);
    }

    /** A number from 0 to {@code bound - 1}. */
    int next(int bound) {
        state += 0x9E3779B97F4A7C15L;
        return (int) (((mix(state) >>> 32) * bound) >>> 32);
    }

    <T> List<T> shuffled(List<T> items) {
        List<T> result = new ArrayList<>(items);
        for (int i = result.size() - 1; i > 0; i--) {
            Collections.swap(result, i, next(i + 1));
        }
        return result;
    }
}
