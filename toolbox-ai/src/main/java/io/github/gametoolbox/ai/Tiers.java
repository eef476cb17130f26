package io.github.gametoolbox.ai;

import java.util.Arrays;

/**
 * Sends each ply of an exact search to the table that suits it, for one thread.
 *
 * <p>Most nodes lie so near the end of the game that searching them again costs little more than a cache miss. They go
 * to a scratch table that fits the processor's cache, which also keeps them from flooding the large one. Where that
 * starts is learned by counting: it is the first ply from which a node has few others below it, on average.
 */
final class Tiers<S> {
    private static final int COUNTED_PLIES = 96;
    private static final int CHEAP_SUBTREE = 256;

    /** Beyond this many nodes the counts are halved, so that they follow the search. */
    private static final int MEMORY = 1 << 20;

    private final Table<S> large;
    private final int thread;
    private final int[] opened = new int[COUNTED_PLIES + 1];
    private Table<S> scratch;
    private int firstCheapPly = Integer.MAX_VALUE;

    Tiers(Table<S> large, int thread) {
        this.large = large;
        this.thread = thread;
        this.scratch = large;
    }

    Table<S> at(int ply) {
        return ply >= firstCheapPly ? scratch : large;
    }

    void count(int ply) {
        opened[Math.min(ply, COUNTED_PLIES)]++;
    }

    /** A search to a depth wants all that the last depth stored, and there the cheap plies move each time. */
    void useLargeOnly() {
        firstCheapPly = Integer.MAX_VALUE;
        Arrays.fill(opened, 0);
    }

    void review() {
        long below = opened[COUNTED_PLIES];
        int ply = COUNTED_PLIES;
        while (ply > 2 && below <= (long) CHEAP_SUBTREE * opened[ply - 1]) {
            below += opened[--ply];
        }
        firstCheapPly = opened[COUNTED_PLIES] == 0 ? ply : Integer.MAX_VALUE;
        scratch = large.scratch(thread);
        if (below > MEMORY) {
            Arrays.setAll(opened, each -> opened[each] / 2);
        }
    }
}
