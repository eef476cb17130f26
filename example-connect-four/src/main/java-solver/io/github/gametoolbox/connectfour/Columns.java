package io.github.gametoolbox.connectfour;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** A list of columns that is packed into ints. Up to four chosen leaders come first, then the others from left to right. */
final class Columns extends AbstractList<Integer> implements RandomAccess {
    private static final int MOST_LEADERS = Integer.BYTES;

    /** A bit for each column. */
    private final int all;

    /** A byte for each leader, the first in the lowest. */
    private final int leaders;

    private final int leaderCount;

    private Columns(int all, int leaders, int leaderCount) {
        this.all = all;
        this.leaders = leaders;
        this.leaderCount = leaderCount;
    }

    /** The columns whose bits are set, from left to right. */
    static Columns of(int all) {
        return new Columns(all, 0, 0);
    }

    static Columns only(int column) {
        return new Columns(1 << column, column, 1);
    }

    /** As {@link #of}, but led by the columns in the lowest bytes of four numbers. In a shorter list the last are ignored. */
    static Columns ledBy(int all, int first, int second, int third, int fourth) {
        int leaders = (first & 0xFF) | (second & 0xFF) << 8 | (third & 0xFF) << 16 | fourth << 24;
        return new Columns(all, leaders, MOST_LEADERS);
    }

    @Override
    public Integer get(int index) {
        if (Objects.checkIndex(index, size()) < leaderCount) {
            return leader(index);
        }
        int others = all;
        for (int passed = 0; passed != index; passed++) {
            others ^= passed < leaderCount ? 1 << leader(passed) : Integer.lowestOneBit(others);
        }
        return Integer.numberOfTrailingZeros(others);
    }

    private int leader(int index) {
        return (leaders >>> (Byte.SIZE * index)) & 0xFF;
    }

    @Override
    public int size() {
        return Integer.bitCount(all);
    }
}
