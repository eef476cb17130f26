package io.github.gametoolbox.ai.internal.table;

import java.util.Arrays;

/**
 * One thread's table for cheap nodes, small enough for the processor's cache. A key has one place, and the newest entry
 * takes it: a cheap node is met again soon or not at all.
 */
final class ScratchTable<S> implements Table<S> {
    private static final int INDEX_BITS = 16;

    private final Table<S> large;

    /** Pairs of a key and its entry. An unused pair reads as no entry for the key 0. */
    private final long[] slots = new long[2 << INDEX_BITS];

    ScratchTable(Table<S> large) {
        this.large = large;
    }

    private static int slot(long key) {
        return 2 * (int) (key >>> (Long.SIZE - INDEX_BITS));
    }

    @Override
    public long keyOf(S state) {
        return large.keyOf(state);
    }

    @Override
    public long touch(long key) {
        return slots[slot(key)];
    }

    @Override
    public long get(S state, long key) {
        return slots[slot(key)] == key ? slots[slot(key) + 1] : Entry.NONE;
    }

    @Override
    public void put(S state, long key, long entry) {
        slots[slot(key)] = key;
        slots[slot(key) + 1] = entry;
    }

    @Override
    public void nextSearch() {}

    @Override
    public int age() {
        return large.age();
    }

    @Override
    public void clear() {
        Arrays.fill(slots, 0);
    }
}
