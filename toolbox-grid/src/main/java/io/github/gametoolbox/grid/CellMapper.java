package io.github.gametoolbox.grid;

import org.jspecify.annotations.Nullable;

/**
 * Turns each cell of a grid into a cell of a new one, for {@link Grid2D#map}.
 *
 * @param <T> the type of the old values
 * @param <U> the type of the new values
 */
@FunctionalInterface
public interface CellMapper<T extends @Nullable Object, U extends @Nullable Object> {

    /**
     * Makes the new value of one cell.
     *
     * @param value the cell's old value
     * @param x the cell's column
     * @param y the cell's row
     * @return the new value, which may be null
     */
    U map(T value, int x, int y);
}
