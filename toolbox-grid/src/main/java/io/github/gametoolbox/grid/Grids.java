package io.github.gametoolbox.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts, joins and resizes grids, and converts them from and to nested lists. Each method leaves its arguments
 * unchanged, and its result has storage of its own.
 */
public final class Grids {
    private Grids() {}

    /**
     * Builds a grid from nested lists.
     *
     * @param rows the rows from top to bottom, each with its values from left to right
     * @param <T> the type of the cells' values
     * @return the new grid
     * @throws IllegalArgumentException if a row is not as long as the first, which the message names, or if there are
     *     no cells or more than 500,000,000
     */
    public static <T extends @Nullable Object> Grid2D<T> fromRows(List<? extends List<? extends T>> rows) {
        int width = rows.isEmpty() ? 0 : rows.get(0).size();
        int y = 0;
        for (List<? extends T> row : rows) {
            if (row.size() != width) {
                throw new IllegalArgumentException(
                        "Row " + y + " has length " + row.size() + ", but row 0 has length " + width);
            }
            y++;
        }
        T[] cells = Grid2D.allocate(width, rows.size());
        int index = 0;
        for (List<? extends T> row : rows) {
            for (T value : row) {
                cells[index++] = value;
            }
        }
        return new Grid2D<>(cells, width, rows.size());
    }

    /**
     * Converts a grid to nested lists.
     *
     * @param grid the grid
     * @param <T> the type of the cells' values
     * @return the rows from top to bottom; all the lists are unmodifiable
     */
    public static <T extends @Nullable Object> List<List<T>> toRows(Grid2D<T> grid) {
        List<List<T>> rows = new ArrayList<>(grid.height());
        for (int y = 0; y < grid.height(); y++) {
            rows.add(grid.row(y));
        }
        return Collections.unmodifiableList(rows);
    }

    /**
     * Copies a rectangle out of a grid.
     *
     * @param grid the grid
     * @param topLeft the cell that becomes (0, 0)
     * @param width the number of columns to take
     * @param height the number of rows to take
     * @param <T> the type of the cells' values
     * @return the new grid
     * @throws IllegalArgumentException if a side is below 1
     * @throws IndexOutOfBoundsException if any of the rectangle is outside the grid
     */
    public static <T extends @Nullable Object> Grid2D<T> subGrid(
            Grid2D<T> grid, GridPosition topLeft, int width, int height) {
        checkFits(grid, topLeft, width, height);
        return Grid2D.generate(width, height, (x, y) -> grid.get(topLeft.x() + x, topLeft.y() + y));
    }

    /**
     * Lays one grid over a copy of another.
     *
     * @param grid the background
     * @param topLeft where the piece's (0, 0) goes
     * @param piece the values to put there
     * @param <T> the type of the cells' values
     * @return a new grid of the background's size
     * @throws IndexOutOfBoundsException if any of the piece would be outside the grid
     */
    public static <T extends @Nullable Object> Grid2D<T> paste(
            Grid2D<T> grid, GridPosition topLeft, Grid2D<? extends T> piece) {
        checkFits(grid, topLeft, piece.width(), piece.height());
        Grid2D<T> pasted = grid.clone();
        for (int y = 0; y < piece.height(); y++) {
            for (int x = 0; x < piece.width(); x++) {
                pasted.set(topLeft.x() + x, topLeft.y() + y, piece.get(x, y));
            }
        }
        return pasted;
    }

    /**
     * Adds or drops columns at the right and rows at the bottom. Every cell that stays keeps its position.
     *
     * @param grid the grid
     * @param width the new number of columns
     * @param height the new number of rows
     * @param fill the value of the added cells, which all share that <em>one object</em>
     * @param <T> the type of the cells' values
     * @return the new grid
     * @throws IllegalArgumentException if a side is below 1, or there would be more than 500,000,000 cells
     */
    public static <T extends @Nullable Object> Grid2D<T> resize(Grid2D<T> grid, int width, int height, T fill) {
        return Grid2D.generate(width, height, (x, y) -> grid.isInside(x, y) ? grid.get(x, y) : fill);
    }

    private static void checkFits(Grid2D<?> grid, GridPosition topLeft, int width, int height) {
        if (!grid.isInside(topLeft) || width > grid.width() - topLeft.x() || height > grid.height() - topLeft.y()) {
            throw grid.outside("Some of the " + width + "x" + height + " rectangle at " + topLeft);
        }
    }
}
