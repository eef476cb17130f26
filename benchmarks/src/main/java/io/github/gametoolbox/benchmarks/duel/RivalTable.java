package io.github.gametoolbox.benchmarks.duel;

import java.util.Arrays;

/** A hand-written search's transposition table of 16 MB. A pair of slots keeps the deeper entry of this move, and the latest. */
public final class RivalTable {
    public static final int LOWER = 1;
    public static final int UPPER = 2;

    /** No entry: it has no bound and no move. */
    private static final long MISSING = 0;

    private static final int PAIRS = 1 << 19;

    /** A hash and then its entry, which has from the top: 16 bits each of score and move, 8 each of depth and bounds, and the age. */
    private final long[] slots = new long[4 * PAIRS];

    private char age;

    public static int score(long entry) {
        return (int) (entry >> 48);
    }

    public static int move(long entry) {
        return (int) (entry >> 32) & 0xFFFF;
    }

    public static int depth(long entry) {
        return (int) (entry >> 24) & 0xFF;
    }

    public static boolean is(int bound, long entry) {
        return (entry >> 16 & bound) != 0;
    }

    public void clear() {
        Arrays.fill(slots, 0);
    }

    public void nextMove() {
        age++;
    }

    public long find(long hash) {
        int at = pair(hash);
        return slots[at] == hash ? slots[at + 1] : slots[at + 2] == hash ? slots[at + 3] : MISSING;
    }

    public void store(long hash, int score, int move, int depth, int bounds) {
        int at = pair(hash);
        long first = slots[at + 1];
        if (slots[at] != hash && (char) first == age && depth(first) > depth) {
            at += 2;
        }
        slots[at] = hash;
        slots[at + 1] = (long) score << 48 | (long) move << 32 | (long) depth << 24 | (long) bounds << 16 | age;
    }

    private static int pair(long hash) {
        return 4 * ((int) hash & (PAIRS - 1));
    }
}
