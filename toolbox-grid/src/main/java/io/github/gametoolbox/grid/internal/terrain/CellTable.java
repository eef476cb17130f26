package io.github.gametoolbox.grid.internal.terrain;

import java.util.Arrays;

/**
 * A long and a mark for each cell that a search has visited, in memory proportional to their number. It starts as a
 * small hash table, and turns into plain arrays once the search has covered enough of the map to pay for them.
 *
 * <p>A mark is never 0. A slot is valid until the next {@link #put}.
 */
final class CellTable {
    private static final int FIRST_CAPACITY = 64;

    /** A hash table stays below this fraction of the map's size. */
    private static final int SPARSENESS = 8;

    private static final int[] NO_KEYS = {};

    private final int cells;

    /** The cell in each slot of the hash table. Plain arrays have no keys: there a cell is its own slot. */
    private int[] keys = NO_KEYS;

    private long[] values = {};
    private int[] marks = NO_KEYS;
    private int shift;
    private int count;

    CellTable(int cells) {
        this.cells = cells;
        allocate(FIRST_CAPACITY);
    }

    /** The slot that holds a cell, or else the empty one where it belongs. */
    int slot(int cell) {
        if (keys.length == 0) {
            return cell;
        }
        int slot = (cell * 0x9E3779B1) >>> shift;
        while (marks[slot] != 0 && keys[slot] != cell) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    /** The mark in a slot, or 0 if it is empty. */
    int mark(int slot) {
        return marks[slot];
    }

    long value(int slot) {
        return values[slot];
    }

    void changeMark(int slot, int mark) {
        marks[slot] = mark;
    }

    void put(int slot, int cell, long value, int mark) {
        count += marks[slot] == 0 ? 1 : 0;
        store(slot, cell, value, mark);
        if (keys.length != 0 && count > keys.length - keys.length / 4) {
            grow();
        }
    }

    /** The cells that have a mark, in ascending order. */
    int[] cells() {
        int[] found = new int[count];
        for (int slot = 0, i = 0; i < count; slot++) {
            if (marks[slot] != 0) {
                found[i++] = keys.length == 0 ? slot : keys[slot];
            }
        }
        if (keys.length != 0) {
            Arrays.sort(found);
        }
        return found;
    }

    private void store(int slot, int cell, long value, int mark) {
        values[slot] = value;
        marks[slot] = mark;
        if (keys.length != 0) {
            keys[slot] = cell;
        }
    }

    private void grow() {
        int[] oldKeys = keys;
        long[] oldValues = values;
        int[] oldMarks = marks;
        allocate(4 * oldKeys.length);
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldMarks[old] != 0) {
                store(slot(oldKeys[old]), oldKeys[old], oldValues[old], oldMarks[old]);
            }
        }
    }

    private void allocate(int capacity) {
        boolean hashed = capacity < cells / SPARSENESS;
        keys = hashed ? new int[capacity] : NO_KEYS;
        values = new long[hashed ? capacity : cells];
        marks = new int[values.length];
        shift = Integer.numberOfLeadingZeros(capacity) + 1;
    }
}
