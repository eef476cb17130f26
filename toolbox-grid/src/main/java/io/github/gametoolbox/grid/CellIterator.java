package io.github.gametoolbox.grid;

import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Walks a grid row by row, without a division. It is kept this simple so that the JIT inlines it into a loop, and then
 * allocates no {@link GridCell}.
 */
final class CellIterator<T extends @Nullable Object> implements Iterator<GridCell<T>> {
    private final T[] cells;
    private final int width;
    private int index;
    private int x;
    private int y;

    CellIterator(T[] cells, int width) {
        this.cells = cells;
        this.width = width;
    }

    @Override
    public boolean hasNext() {
        return index < cells.length;
    }

    @Override
    public GridCell<T> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        if (x == width) {
            x = 0;
            y++;
        }
        T value = cells[index++];
        return new GridCell<>(x++, y, value);
    }
}
