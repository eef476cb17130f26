package io.github.gametoolbox.ai.internal.table;

import io.github.gametoolbox.ai.internal.Scores;

/**
 * What the table remembers of a state, packed into a long. No entry is 0.
 *
 * <pre>
 * bits 63-43   42-26   25-16   15-10   9-4   3-2      1-0
 *      score   depth   hint    work    age   bounds   proof
 * </pre>
 *
 * The proof holds at any depth. The bounds say, in the same two bits, which way the score bounds a search of the
 * stored depth. The hint is the index of the best move plus one. The work is the logarithm of the nodes that the
 * result took, and so what it would cost to lose it.
 */
public final class Entry {
    public static final long NONE = 0;
    public static final int NO_HINT = -1;
    public static final int AGES = 64;

    /** The depth of a search along noisy moves goes below zero, but not below this. */
    public static final int MIN_DEPTH = -32;

    private static final long AGE = 63L << 4;
    private static final long HINT = 1023L << 16;
    private static final long WORK = 63L << 10;

    private Entry() {}

    public static long of(int score, int proof, int bounds, int depth, int hint, long nodes) {
        long storedDepth = (long) Math.min(depth, Scores.MAX_PLIES) - MIN_DEPTH;
        long storedHint = hint < 1023 ? hint + 1 : 0;
        long work = (long) Long.SIZE - Long.numberOfLeadingZeros(nodes);
        return (long) score << 43 | storedDepth << 26 | storedHint << 16 | work << 10 | bounds << 2 | proof;
    }

    public static int score(long entry) {
        return (int) (entry >> 43);
    }

    public static int depth(long entry) {
        return ((int) (entry >>> 26) & 0x1FFFF) + MIN_DEPTH;
    }

    public static int hint(long entry) {
        return (int) ((entry & HINT) >>> 16) - 1;
    }

    public static int work(long entry) {
        return (int) ((entry & WORK) >>> 10);
    }

    public static int age(long entry) {
        return (int) (entry >>> 4) & (AGES - 1);
    }

    public static long withAge(long entry, int age) {
        return (entry & ~AGE) | (long) age << 4;
    }

    public static int bounds(long entry) {
        return (int) (entry >>> 2) & 3;
    }

    public static int proof(long entry) {
        return (int) entry & 3;
    }

    /** The new entry, with whatever the old one for the same state still adds. */
    public static long merge(long old, long fresh) {
        long merged = (fresh & ~WORK) | Math.max(old & WORK, fresh & WORK);
        if ((fresh & HINT) == 0) {
            merged |= old & HINT;
        }
        return score(old) == score(fresh) ? merged | proof(old) : merged;
    }
}
