package io.github.gametoolbox.grid;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Positions kept as cell indexes, in four bytes each. */
final class PositionList extends AbstractList<GridPosition> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;

    private final int[] indexes;
    private final int width;

    private PositionList(int[] indexes, int width) {
        this.indexes = indexes;
        this.width = width;
    }

    static List<GridPosition> of(int[] indexes, int width) {
        return Collections.unmodifiableList(new PositionList(indexes, width));
    }

    static <T extends @Nullable Object> List<GridPosition> matching(Grid2D<T> grid, Predicate<? super T> match) {
        BitSet found = new BitSet(grid.size());
        for (int index = 0; index < grid.size(); index++) {
            if (match.test(grid.at(index))) {
                found.set(index);
            }
        }
        return of(ascending(found), grid.width());
    }

    private static int[] ascending(BitSet cells) {
        int[] indexes = new int[cells.cardinality()];
        int index = -1;
        for (int i = 0; i < indexes.length; i++) {
            index = cells.nextSetBit(index + 1);
            indexes[i] = index;
        }
        return indexes;
    }

    @Override
    public int size() {
        return indexes.length;
    }

    @Override
    public GridPosition get(int index) {
        if (index < 0 || index >= size()) {
            throw new IndexOutOfBoundsException("Index " + index + " is outside a list of " + size() + " positions");
        }
        return new GridPosition(indexes[index] % width, indexes[index] / width);
    }

    /** A plain list is written in this one's place, inside the unmodifiable wrapper that {@link #of} adds. */
    private Object writeReplace() {
        return new ArrayList<>(this);
    }
}
