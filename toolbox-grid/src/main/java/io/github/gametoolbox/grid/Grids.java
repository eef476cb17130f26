package io.github.gametoolbox.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Cuts, joins and resizes grids, moves pieces on them, and converts them from and to nested lists. Each method leaves
 * its arguments unchanged, and its result has storage of its own.
 *
 * <p>For JSON, write a grid as its rows. Jackson 2 cannot read a grid back without two converters such as these. Name them on the
 * field, with {@code JsonSerialize(converter = ToRows.class)} and {@code JsonDeserialize(converter = FromRows.class)}. They do not
 * compile on Jackson 3.
 *
 * <pre>{@code
 * class ToRows extends StdConverter<Grid2D<Tile>, List<List<Tile>>> {
 *     public List<List<Tile>> convert(Grid2D<Tile> grid) { return Grids.toRows(grid); }
 * }
 *
 * class FromRows extends StdConverter<List<List<Tile>>, Grid2D<Tile>> {
 *     public Grid2D<Tile> convert(List<List<Tile>> rows) { return Grids.fromRows(rows); }
 * }
 * }</pre>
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

    /**
     * Tells whether a piece can lie at a place. Its blank cells do not count, so they may cover anything or hang over
     * the edge.
     *
     * @param grid the board
     * @param topLeft where the piece's (0, 0) goes, which may be outside the board
     * @param piece the shape
     * @param blank whether a value of the piece or of the board is empty space
     * @param <T> the type of the cells' values
     * @return whether each other cell of the piece lands on a blank cell of the board
     */
    public static <T extends @Nullable Object> boolean fits(
            Grid2D<T> grid, GridPosition topLeft, Grid2D<? extends T> piece, Predicate<? super T> blank) {
        for (GridCell<? extends T> cell : piece) {
            // A sum that overflows is negative, and so outside too.
            int x = topLeft.x() + cell.x();
            int y = topLeft.y() + cell.y();
            if (!blank.test(cell.value()) && !(grid.isInside(x, y) && blank.test(grid.get(x, y)))) {
                return false;
            }
        }
        return true;
    }

    /**
     * Lays a piece over a copy of a grid, without its blank cells.
     *
     * @param grid the board
     * @param topLeft where the piece's (0, 0) goes, which may be outside the board
     * @param piece the shape, whose other cells replace what they land on
     * @param blank whether a value of the piece is empty space
     * @param <T> the type of the cells' values
     * @return a new grid of the board's size
     * @throws IndexOutOfBoundsException if a cell that is not blank would be outside the board
     */
    public static <T extends @Nullable Object> Grid2D<T> stamp(
            Grid2D<T> grid, GridPosition topLeft, Grid2D<? extends T> piece, Predicate<? super T> blank) {
        Grid2D<T> stamped = grid.clone();
        for (GridCell<? extends T> cell : piece) {
            int x = topLeft.x() + cell.x();
            int y = topLeft.y() + cell.y();
            if (!blank.test(cell.value())) {
                if (!grid.isInside(x, y)) {
                    throw grid.outside("Cell " + cell.position() + " of the piece at " + topLeft);
                }
                stamped.set(x, y, cell.value());
            }
        }
        return stamped;
    }

    /**
     * Exchanges the values of two cells in a copy of a grid.
     *
     * @param grid the grid
     * @param one a cell
     * @param other another, or the same
     * @param <T> the type of the cells' values
     * @return the new grid
     * @throws IndexOutOfBoundsException if a cell is outside the grid
     */
    public static <T extends @Nullable Object> Grid2D<T> swap(Grid2D<T> grid, GridPosition one, GridPosition other) {
        Grid2D<T> swapped = grid.with(one, grid.get(other));
        swapped.set(other, grid.get(one));
        return swapped;
    }

    /**
     * Moves every value as far as it can go in one direction, as gems fall in match-3. They keep their order.
     *
     * @param grid the grid
     * @param toward the way to slide
     * @param blank the value of an empty cell, compared with {@code equals}
     * @param <T> the type of the cells' values
     * @return the new grid
     */
    public static <T extends @Nullable Object> Grid2D<T> slide(Grid2D<T> grid, Direction toward, T blank) {
        return Sliding.slide(grid, toward, blank, null);
    }

    /**
     * Slides the values, and merges each pair of equal ones that meet, as in 2048. The pair furthest ahead merges first,
     * and the result does not merge again: sliding left with doubling, {@code 2 2 2 4} becomes {@code 4 2 4 0}.
     *
     * @param grid the grid
     * @param toward the way to slide
     * @param blank the value of an empty cell, compared with {@code equals}
     * @param merge gives what two of a value become; it is called once for each pair, so it may add up a score
     * @param <T> the type of the cells' values
     * @return the new grid
     */
    public static <T extends @Nullable Object> Grid2D<T> slide(
            Grid2D<T> grid, Direction toward, T blank, UnaryOperator<T> merge) {
        return Sliding.slide(grid, toward, blank, Objects.requireNonNull(merge, "merge"));
    }

    private static void checkFits(Grid2D<?> grid, GridPosition topLeft, int width, int height) {
        if (!grid.isInside(topLeft) || width > grid.width() - topLeft.x() || height > grid.height() - topLeft.y()) {
            throw grid.outside("Some of the " + width + "x" + height + " rectangle at " + topLeft);
        }
    }
}
