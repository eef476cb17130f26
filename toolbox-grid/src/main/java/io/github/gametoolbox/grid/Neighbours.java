package io.github.gametoolbox.grid;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The neighbours of a cell, with the values that they had when it was made. Each {@link GridCell} is made on demand, so a loop
 * that keeps none allocates none. A set of neighbours is a bit for each {@link Direction}:
 *
 * <pre>
 * 0 1 2
 * 3 . 4
 * 5 6 7
 * </pre>
 */
@SuppressWarnings("serial") // A plain list is written in its place.
final class Neighbours<T extends @Nullable Object> extends ReadOnlyList<GridCell<T>> {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final int x;
    private final int y;
    private final int set;

    /** By bit. Where a bit is not in the set, the value means nothing. */
    private final T[] values;

    /** Reading all eight, with the edge in place of what lies beyond it, is quicker than a loop over the set. */
    @SuppressWarnings("unchecked")
    Neighbours(Grid2D<T> grid, int x, int y, boolean diagonal) {
        T[] cells = grid.storage();
        int left = Math.max(x - 1, 0);
        int right = Math.min(x + 1, grid.width() - 1);
        int above = Math.max(y - 1, 0) * grid.width();
        int row = y * grid.width();
        int below = Math.min(y + 1, grid.height() - 1) * grid.width();
        this.values = (T[]) new Object[] {
            cells[above + left],
            cells[above + x],
            cells[above + right],
            cells[row + left],
            cells[row + right],
            cells[below + left],
            cells[below + x],
            cells[below + right]
        };
        this.x = x;
        this.y = y;
        this.set = inside(grid, x, y, diagonal);
    }

    /** The set of the neighbours that the grid has. */
    static int inside(Grid2D<?> grid, int x, int y, boolean diagonal) {
        int outside = (x == 0 ? 0b001_01_001 : 0)
                | (x == grid.width() - 1 ? 0b100_10_100 : 0)
                | (y == 0 ? 0b000_00_111 : 0)
                | (y == grid.height() - 1 ? 0b111_00_000 : 0);
        return all(diagonal) & ~outside;
    }

    static int all(boolean diagonal) {
        return diagonal ? 0b111_11_111 : 0b010_11_010;
    }

    static Direction first(int set) {
        return DIRECTIONS[Integer.numberOfTrailingZeros(set)];
    }

    @Override
    public int size() {
        return Integer.bitCount(set);
    }

    @Override
    public GridCell<T> get(int index) {
        checkIndex(index, "cells");
        int rest = set;
        for (int i = 0; i < index; i++) {
            rest &= rest - 1;
        }
        return firstCell(rest);
    }

    private GridCell<T> firstCell(int rest) {
        Direction way = first(rest);
        return new GridCell<>(x + way.dx(), y + way.dy(), values[Integer.numberOfTrailingZeros(rest)]);
    }

    @Override
    public Iterator<GridCell<T>> iterator() {
        return new Iterator<>() {
            private int rest = set;

            @Override
            public boolean hasNext() {
                return rest != 0;
            }

            @Override
            public GridCell<T> next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                GridCell<T> cell = firstCell(rest);
                rest &= rest - 1;
                return cell;
            }
        };
    }
}
