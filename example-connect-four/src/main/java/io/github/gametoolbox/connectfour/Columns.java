package io.github.gametoolbox.connectfour;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** A list of columns packed into a long, the first in the lowest four bits. */
final class Columns extends AbstractList<Integer> implements RandomAccess {
    static final int BITS = 4;
    private static final int MASK = (1 << BITS) - 1;

    private final long packed;
    private final int size;

    Columns(long packed, int size) {
        this.packed = packed;
        this.size = size;
    }

    /** The packed list with one more column, at the given index. */
    static long insert(long packed, int index, int column) {
        long before = (1L << (BITS * index)) - 1;
        return (packed & before) | ((long) column << (BITS * index)) | ((packed & ~before) << BITS);
    }

    @Override
    public Integer get(int index) {
        return (int) (packed >>> (BITS * Objects.checkIndex(index, size))) & MASK;
    }

    @Override
    public int size() {
        return size;
    }
}
