package io.github.gametoolbox.ai.internal.table;

import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.Arrays;

/**
 * The table for games without a key. It keeps the states themselves and compares them by {@code equals}.
 *
 * <p>Hash codes vary between runs, so they only find a slot and never choose what to forget. That is left to a hand that
 * circles the slots in the order they were filled, sparing an entry for more rounds the more work it took.
 */
public final class StateTable<S> implements Table<S> {
    /** What an entry is taken to cost, with its state: about a board of 50 cells. */
    public static final int ASSUMED_ENTRY_BYTES = 256;

    private static final int FIRST_SIZE = 64;
    private static final int END = -1;

    private final int capacity;
    private Object[] states = {};
    private long[] entries = {};
    private int[] hashes = {};
    private byte[] reprieves = {};

    /** Slots whose hashes share a head are chained through {@code next}. */
    private int[] heads = {END};

    private int[] next = {};
    private int size;
    private int hand;

    public StateTable(int capacity) {
        this.capacity = capacity;
    }

    @Override
    public long keyOf(S state) {
        return SplitMix.mix(state.hashCode());
    }

    @Override
    public long get(S state, long key) {
        int slot = find(state, (int) key);
        return slot == END ? Entry.NONE : entries[slot];
    }

    @Override
    public void put(S state, long key, long entry) {
        int slot = find(state, (int) key);
        if (slot == END) {
            slot = size < capacity ? append() : evict();
            states[slot] = state;
            hashes[slot] = (int) key;
            entries[slot] = entry;
            link(slot);
        } else {
            entries[slot] = Entry.merge(entries[slot], entry);
        }
        reprieves[slot] = (byte) (Entry.work(entries[slot]) / 2);
    }

    private int find(S state, int hash) {
        int slot = heads[hash & (heads.length - 1)];
        while (slot != END && !(hashes[slot] == hash && state.equals(states[slot]))) {
            slot = next[slot];
        }
        return slot;
    }

    private int append() {
        if (size == states.length) {
            grow(Math.min(capacity, Math.max(FIRST_SIZE, 2 * size)));
        }
        return size++;
    }

    private void grow(int length) {
        entries = Arrays.copyOf(entries, length);
        hashes = Arrays.copyOf(hashes, length);
        reprieves = Arrays.copyOf(reprieves, length);
        next = Arrays.copyOf(next, length);
        heads = new int[2 * Integer.highestOneBit(length)];
        Arrays.fill(heads, END);
        for (int slot = 0; slot < size; slot++) {
            link(slot);
        }
        states = Arrays.copyOf(states, length);
    }

    private int evict() {
        while (reprieves[hand] > 0) {
            reprieves[hand]--;
            hand = (hand + 1) % capacity;
        }
        int slot = hand;
        hand = (hand + 1) % capacity;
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
