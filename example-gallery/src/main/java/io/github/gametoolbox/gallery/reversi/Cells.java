package io.github.gametoolbox.gallery.reversi;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A list of cells in one {@code int[]}, which is cheaper to fill and to sort than an {@code ArrayList}. */
final class Cells extends AbstractList<Integer> {
    /** Each has the cell in its low six bits, and the cost above them. */
    private final int[] entries;

    private Cells(int[] entries) {
        this.entries = entries;
    }

    /** The cells of a set, from a1 to h8. */
    static List<Integer> of(long cells) {
        return cheapestFirst(cells, cell -> 0);
    }

    static List<Integer> cheapestFirst(long cells, IntUnaryOperator cost) {
        int[] entries = new int[Long.bitCount(cells)];
        for (int count = 0; count < entries.length; count++, cells &= cells - 1) {
            int cell = Long.numberOfTrailingZeros(cells);
            int entry = cost.applyAsInt(cell) << 6 | cell;
            int place = count;
            for (; place > 0 && entries[place - 1] > entry; place--) {
                entries[place] = entries[place - 1];
            }
            entries[place] = entry;
        }
        return new Cells(entries);
    }

    @Override
    public Integer get(int index) {
        return entries[index] & 63;
    }

    @Override
    public int size() {
        return entries.length;
    }
}
