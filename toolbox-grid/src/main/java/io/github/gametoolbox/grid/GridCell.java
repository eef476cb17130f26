package io.github.gametoolbox.grid;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A place in a grid, with the value that it held when it was read. Later changes to the grid do not show in it.
 *
 * @param x the column, counted from 0 at the left
 * @param y the row, counted from 0 at the top
 * @param value what the cell held, which may be null
 * @param <T> the type of the value
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes the tag "serial" on a record too.
public record GridCell<T extends @Nullable Object>(int x, int y, T value) implements Serializable {
    /** What Java writes for a record that declares none. Android makes a plain class of it, and then compares them. */
    private static final long serialVersionUID = 0;

    /**
     * Returns where this cell is.
     *
     * @return the position (x, y)
     */
    public GridPosition position() {
        return new GridPosition(x, y);
    }
}
