package io.github.gametoolbox.ai.internal.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sends each ply of an exact search to the table that suits it, for one thread.
 *
 * <p>Most nodes lie so near the end of the game that searching them again costs little more than a cache miss. They go
 * to a scratch table that fits the processor's cache, which also keeps them from flooding the large one. Where that
 * starts is learned by counting: it is the first ply from which a node has few others below it, on average. Nearer
 * still to the end, playing all moves ahead costs more than it saves. A game without a key has no scratch
 * table, and its last plies do without any, unless the table often settles a node.
 */
public final class TablesByPly<S> {
    private static final int COUNTED_PLIES = 96;
    private static final int CHEAP_SUBTREE = 32;

    /** Threads do not see each other's scratch tables, so they put less there. */
    private static final int CHEAP_SUBTREE_IN_A_TEAM = 14;

    private static final int TINY_SUBTREE = 3;

    /** Without a key: the subtrees that are searched with no table, and those in which no moves are played ahead. */
    private static final int UNTABLED_SUBTREE = 32;

    private static final int TINY_SUBTREE_WITHOUT_KEY = 200;

    private static final int LEAST_LOOK_UPS = 10_000;

    /** Beyond this many nodes the counts are halved, so that they follow the search. */
    private static final int MEMORY = 1 << 20;

    private final Table<S> large;
    private final int thread;
    private final int cheapSubtree;
    private final int[] opened = new int[COUNTED_PLIES + 1];
    private Table<S> scratch;
    private Table<S> main;
    private int firstCheapPly = Integer.MAX_VALUE;
    private long lookUps;
    private long hits;
    private int firstUntabledPly = Integer.MAX_VALUE;
    private int firstTinyPly = Integer.MAX_VALUE;

    private TablesByPly(Table<S> large, int thread, int cheapSubtree) {
        this.large = large;
        this.thread = thread;
        this.cheapSubtree = cheapSubtree;
        this.scratch = large;
        this.main = large;
    }

    public static <S> TablesByPly<S> alone(Table<S> large) {
        return new TablesByPly<>(large, 0, CHEAP_SUBTREE);
    }

    public static <S> TablesByPly<S> inTeam(Table<S> large, int thread) {
        return new TablesByPly<>(large, thread, CHEAP_SUBTREE_IN_A_TEAM);
    }

    public Table<S> at(int ply) {
        return isCheap(ply) ? scratch : main;
    }

    public boolean isCheap(int ply) {
        return ply >= firstCheapPly;
    }

    public boolean needsNoTable(int ply) {
        return ply >= firstUntabledPly;
    }

    public boolean isWorthLookingAhead(int ply) {
        return ply < firstTinyPly;
    }

    public void count(int ply) {
        opened[Math.min(ply, COUNTED_PLIES)]++;
    }

    /** A search to a depth wants all that the last depth stored, and there the cheap plies move each time. */
    public void useLargeOnly() {
        firstCheapPly = Integer.MAX_VALUE;
        firstTinyPly = Integer.MAX_VALUE;
        firstUntabledPly = Integer.MAX_VALUE;
        Arrays.fill(opened, 0);
    }

    /** Sends all plies to the table of a selective search's hash, or, given null, back to the engine's own. */
    public void useHashTable(@Nullable Table<S> hashTable) {
        main = hashTable != null ? hashTable : large;
    }

    /** Whether the keys are hashes. They may collide, and so the table must hold no proofs. */
    public boolean isHashed() {
        return main != large;
    }

    public long keyOf(S state) {
        return main.keyOf(state);
    }

    /** Counts a look-up, and whether it settled its node. */
    public boolean noteLookUp(boolean hit) {
        lookUps++;
        hits += hit ? 1 : 0;
        return hit;
    }

    /** A subtree that was searched without a table has turned out large, so the table may be of more use than it seemed. */
    public void noteLargeSubtree() {
        hits += LEAST_LOOK_UPS / 64;
    }

    /**
     * Moves the boundaries to where the counts put them.
     *
     * @param movesComeOrdered whether the knowledge orders the moves. If not, the engine's own order needs the full search
     *     right to the end, and saves more nodes than it costs.
     */
    public void review(boolean movesComeOrdered) {
        // Where many lines meet, subtrees are small only thanks to the table.
        boolean isSeldomOfUse =
                movesComeOrdered && large.comparesStates() && lookUps > LEAST_LOOK_UPS && hits < lookUps / 4;
        firstCheapPly = firstPlyWithBelowIt(cheapSubtree);
        firstTinyPly = firstPlyWithBelowIt(isSeldomOfUse ? TINY_SUBTREE_WITHOUT_KEY : TINY_SUBTREE);
        firstUntabledPly = isSeldomOfUse ? firstPlyWithBelowIt(UNTABLED_SUBTREE) : Integer.MAX_VALUE;
        scratch = large.scratch(thread);
        long total = 0;
        for (int count : opened) {
            total += count;
        }
        if (total > MEMORY) {
            Arrays.setAll(opened, each -> opened[each] / 2);
        }
    }

    private int firstPlyWithBelowIt(int mostNodes) {
        if (opened[COUNTED_PLIES] != 0) {
            return Integer.MAX_VALUE;
        }
        long below = 0;
        int ply = COUNTED_PLIES;
        while (ply > 2 && below <= (long) mostNodes * opened[ply - 1]) {
            below += opened[--ply];
        }
        return ply;
    }
}
