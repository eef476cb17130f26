package io.github.gametoolbox.grid;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The cells of a grid, row by row. Each {@link GridCell} is made on demand, with the value that it has then. */
final class CellList<T extends @Nullable Object> extends AbstractList<GridCell<T>>
        implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;

    private final Grid2D<T> grid;

    CellList(Grid2D<T> grid) {
        this.grid = grid;
    }

    @Override
    public int size() {
        return grid.size();
    }

    @Override
    public GridCell<T> get(int index) {
        if (index < 0 || index >= size()) {
            throw new IndexOutOfBoundsException("Index " + index + " is outside a list of " + size() + " cells");
        }
        return new GridCell<>(index % grid.width(), index / grid.width(), grid.at(index));
    }

    private Object writeReplace() {
        return Collections.unmodifiableList(new ArrayList<>(this));
    }
}
