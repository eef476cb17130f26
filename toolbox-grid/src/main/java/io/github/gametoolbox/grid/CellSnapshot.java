package io.github.gametoolbox.grid;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The cells of a grid as they were at one moment, row by row. A {@link GridCell} is made only when it is read. */
final class CellSnapshot<T extends @Nullable Object> extends AbstractList<GridCell<T>> implements RandomAccess {
    private final Grid2D<T> copy;

    CellSnapshot(Grid2D<T> grid) {
        this.copy = grid.clone();
    }

    @Override
    public int size() {
        return copy.width() * copy.height();
    }

    @Override
    public GridCell<T> get(int index) {
        if (index < 0 || index >= size()) {
            throw new IndexOutOfBoundsException("Index " + index + " is outside a list of " + size() + " cells");
        }
        int x = index % copy.width();
        int y = index / copy.width();
        return new GridCell<>(x, y, copy.get(x, y));
    }
}
