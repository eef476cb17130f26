package io.github.gametoolbox.ai.internal.table;

import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.lang.ref.SoftReference;
import java.util.Arrays;

/**
 * The table for games without a key. It keeps the states themselves and compares them by {@code equals}.
 *
 * <p>Hash codes vary between runs, so they only find a slot and never choose what to forget. That is left to a hand that
 * circles the slots in the order they were filled, sparing an entry for more rounds the more work it took.
 *
 * <p>Nobody knows how large a state is, so the table starts again with half as many when the {@link Heap} runs short. The
 * states are held softly too, so that Java drops them if the application needs the room, with the same effect.
 */
public final class StateTable<S> implements Table<S> {
    /** What an entry is taken to cost, with its state: about a board of 50 cells. */
    static final int ASSUMED_ENTRY_BYTES = 256;

    /** An entry is spared one round for every so many nodes that it took. */
    private static final int NODES_PER_REPRIEVE = 128;

    private static final int SLOT_BYTES = 32;
    private static final int FIRST_SIZE = 64;
    private static final int END = -1;

    private Heap heap;
    private final int maxCapacity;
    private int capacity;
    private int age;
    private SoftReference<Object[]> states = new SoftReference<>(new Object[0]);
    private long[] entries = {};
    private int[] hashes = {};
    private byte[] reprieves = {};

    /** Slots whose hashes share a head are chained through {@code next}. */
    private int[] heads = {END};

    private int[] next = {};
    private int size;
    private int hand;

    public StateTable(int capacity) {
        this(capacity, new Heap());
    }

    StateTable(int capacity, Heap heap) {
        this.heap = heap;
        this.maxCapacity = capacity;
        this.capacity = capacity;
    }

    @Override
    public boolean comparesStates() {
        return true;
    }

    @Override
    public long keyOf(S state) {
        return SplitMix.mix(state.hashCode());
    }

    @Override
    public long get(S state, long key) {
        int slot = find(states(), state, (int) key);
        return slot == END ? Entry.NONE : entries[slot];
    }

    @Override
    public void put(S state, long key, long entryOfAgeZero) {
        long entry = Entry.withAge(entryOfAgeZero, age);
        Object[] held = states();
        int slot = find(held, state, (int) key);
        if (slot == END) {
            if (size > 0 && size < capacity && !hasRoom(held)) {
                // To stop growing is not enough: each state that it replaces is garbage, and Java needs room to collect
                // that.
                capacity = Math.max(1, size / 2);
                held = restart();
                heap = new Heap(); // The old one would go on counting the dropped states as used.
            }
            if (size == held.length && size < capacity) {
                held = resize(held, Math.min(capacity, Math.max(FIRST_SIZE, 2 * size)));
            }
            slot = size < capacity ? size++ : evict();
            held[slot] = state;
            hashes[slot] = (int) key;
            entries[slot] = entry;
            link(slot);
        } else {
            entries[slot] = Entry.merge(entries[slot], entry);
        }
        reprieves[slot] = (byte) Math.min(Byte.MAX_VALUE, (1L << Entry.work(entries[slot])) / NODES_PER_REPRIEVE);
    }

    /** A shortage may have been another's doing, so a table that had to shrink slowly regains its size. */
    @Override
    public void nextSearch() {
        age = (age + 1) % Entry.AGES;
        capacity = Math.min(maxCapacity, capacity + 1 + capacity / 64);
        if (states.get() == null) {
            restart();
        }
    }

    @Override
    public void clear() {
        age = 0;
        restart();
    }

    @Override
    public int age() {
        return age;
    }

    private Object[] states() {
        Object[] held = states.get();
        if (held != null) {
            return held;
        }
        if (size > FIRST_SIZE) {
            capacity = size / 2;
        }
        return restart();
    }

    /** Does what Java does when memory is short. */
    void dropStates() {
        states.clear();
    }

    private Object[] restart() {
        size = 0;
        hand = 0;
        return resize(new Object[0], Math.min(capacity, FIRST_SIZE));
    }

    private int find(Object[] held, S state, int hash) {
        int slot = heads[hash & (heads.length - 1)];
        while (slot != END && !(hashes[slot] == hash && state.equals(held[slot]))) {
            slot = next[slot];
        }
        return slot;
    }

    private boolean hasRoom(Object[] held) {
        return size < held.length ? heap.hasRoomBeyond(size) : heap.hasRoomFor(2L * size * SLOT_BYTES);
    }

    private Object[] resize(Object[] held, int length) {
        entries = Arrays.copyOf(entries, length);
        hashes = Arrays.copyOf(hashes, length);
        reprieves = Arrays.copyOf(reprieves, length);
        next = Arrays.copyOf(next, length);
        heads = new int[2 * Integer.highestOneBit(length)];
        Arrays.fill(heads, END);
        for (int slot = 0; slot < size; slot++) {
            link(slot);
        }
        Object[] resized = Arrays.copyOf(held, length);
        states = new SoftReference<>(resized);
        return resized;
    }

    private int evict() {
        while (reprieves[hand] > 0) {
            reprieves[hand]--;
            hand = (hand + 1) % size;
        }
        int slot = hand;
        hand = (hand + 1) % size;
        unlink(slot);
        return slot;
    }

    private void link(int slot) {
        int head = hashes[slot] & (heads.length - 1);
        next[slot] = heads[head];
        heads[head] = slot;
    }

    private void unlink(int slot) {
        int head = hashes[slot] & (heads.length - 1);
        if (heads[head] == slot) {
            heads[head] = next[slot];
            return;
        }
        int before = heads[head];
        while (next[before] != slot) {
            before = next[before];
        }
        next[before] = next[slot];
    }
}
