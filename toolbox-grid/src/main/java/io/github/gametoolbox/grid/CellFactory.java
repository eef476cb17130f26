package io.github.gametoolbox.grid;

import org.jspecify.annotations.Nullable;

/**
 * Makes the value of each cell for {@link Grid2D#generate}.
 *
 * @param <T> the type of the values
 */
@FunctionalInterface
public interface CellFactory<T extends @Nullable Object> {

    /**
     * Makes the value of one cell.
     *
     * @param x the cell's column
     * @param y the cell's row
     * @return the value, which may be null
     */
    T create(int x, int y);
}
