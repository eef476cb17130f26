package io.github.gametoolbox.grid;

import org.jspecify.annotations.Nullable;

/** The cells of a grid, row by row. Each {@link GridCell} is made on demand, with the value that it has then. */
@SuppressWarnings("serial") // A plain list is written in its place.
final class CellList<T extends @Nullable Object> extends ReadOnlyList<GridCell<T>> {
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
        checkIndex(index, "cells");
        return new GridCell<>(index % grid.width(), index / grid.width(), grid.at(index));
    }
}
