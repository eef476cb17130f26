package io.github.gametoolbox.grid;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One of the eight ways to rotate or flip a grid. It maps positions and directions too, so a move that was found on one
 * board can be played on its mirror image.
 *
 * <pre>
 * IDENTITY  ROTATE_RIGHT  ROTATE_HALF  ROTATE_LEFT  FLIP_LEFT_RIGHT  FLIP_TOP_BOTTOM  TRANSPOSE  ANTI_TRANSPOSE
 *   abc         da            fed          cf             cba              def            ad           fc
 *   def         eb            cba          be             fed              abc            be           eb
 *               fc                         ad                                             cf           da
 * </pre>
 */
public enum Symmetry {
    /** Changes nothing. */
    IDENTITY(false, false, false),
    /** A quarter turn clockwise. Width and height swap. */
    ROTATE_RIGHT(true, true, false),
    /** A half turn. */
    ROTATE_HALF(false, true, true),
    /** A quarter turn anticlockwise. Width and height swap. */
    ROTATE_LEFT(true, false, true),
    /** Reverses each row. */
    FLIP_LEFT_RIGHT(false, true, false),
    /** Reverses each column. */
    FLIP_TOP_BOTTOM(false, false, true),
    /** Mirrors in the diagonal that starts at the top left, so that rows become columns. Width and height swap. */
    TRANSPOSE(true, false, false),
    /** Mirrors in the diagonal that starts at the top right. Width and height swap. */
    ANTI_TRANSPOSE(true, true, true);

    private static final List<Symmetry> OF_SQUARE = List.of(values());
    private static final List<Symmetry> OF_OBLONG = List.of(IDENTITY, ROTATE_HALF, FLIP_LEFT_RIGHT, FLIP_TOP_BOTTOM);

    // Each symmetry is these three steps, in this order, or some of them.
    private final boolean swaps;
    private final boolean reversesX;
    private final boolean reversesY;

    Symmetry(boolean swaps, boolean reversesX, boolean reversesY) {
        this.swaps = swaps;
        this.reversesX = reversesX;
        this.reversesY = reversesY;
    }

    /**
     * Returns the symmetries that keep a grid's width and height, whatever its cells hold.
     *
     * @param grid gives the size
     * @return all 8 for a square and 4 otherwise, in the order of declaration
     */
    public static List<Symmetry> of(Grid2D<?> grid) {
        return grid.width() == grid.height() ? OF_SQUARE : OF_OBLONG;
    }

    /**
     * Returns the different ways that a piece can lie when it is rotated or flipped: 8 for an L, and 1 for a square.
     *
     * @param piece the piece, which is unchanged
     * @param <T> the type of the cells' values
     * @return new grids, each once, in the order of the symmetries that give them
     */
    public static <T extends @Nullable Object> List<Grid2D<T>> orientations(Grid2D<T> piece) {
        return distinctImages(piece, OF_SQUARE);
    }

    /**
     * Returns the different ways that a piece can lie when it is only rotated: 4 for an L, and 2 for an S.
     *
     * @param piece the piece, which is unchanged
     * @param <T> the type of the cells' values
     * @return new grids, each once, starting as the piece lies and turning clockwise
     */
    public static <T extends @Nullable Object> List<Grid2D<T>> rotations(Grid2D<T> piece) {
        return distinctImages(piece, List.of(IDENTITY, ROTATE_RIGHT, ROTATE_HALF, ROTATE_LEFT));
    }

    private static <T extends @Nullable Object> List<Grid2D<T>> distinctImages(Grid2D<T> piece, List<Symmetry> ways) {
        Set<Grid2D<T>> images = new LinkedHashSet<>();
        for (Symmetry way : ways) {
            images.add(way.apply(piece));
        }
        return List.copyOf(images);
    }

    /**
     * Returns the same grid for all rotations and flips of a board. It applies each symmetry that {@link #of} lists,
     * and takes the least result, comparing cells row by row.
     *
     * @param grid the grid, which is unchanged
     * @param order ranks the values, and gives 0 only for equal ones
     * @param <T> the type of the cells' values
     * @return a new grid of the same size
     */
    public static <T extends @Nullable Object> Grid2D<T> canonical(Grid2D<T> grid, Comparator<? super T> order) {
        return toCanonical(grid, order).apply(grid);
    }

    /**
     * Finds the symmetry that gives a grid its {@link #canonical} form. Its {@link #inverse} turns a move on the
     * canonical grid into the same move on the original.
     *
     * @param grid the grid, which is unchanged
     * @param order ranks the values, and gives 0 only for equal ones
     * @param <T> the type of the cells' values
     * @return the first such symmetry in {@link #of}
     */
    public static <T extends @Nullable Object> Symmetry toCanonical(Grid2D<T> grid, Comparator<? super T> order) {
        Objects.requireNonNull(order, "order");
        Symmetry least = IDENTITY;
        for (Symmetry symmetry : of(grid)) {
            if (symmetry != least && symmetry.givesLess(grid, least, order)) {
                least = symmetry;
            }
        }
        return least;
    }

    /**
     * Rotates or flips a grid.
     *
     * @param grid the grid, which is unchanged
     * @param <T> the type of the cells' values
     * @return a new grid
     */
    public <T extends @Nullable Object> Grid2D<T> apply(Grid2D<T> grid) {
        return Grid2D.generate(widthAfter(grid), heightAfter(grid), (x, y) -> valueAfter(grid, x, y));
    }

    /**
     * Follows one cell of a grid: {@code apply(grid).get(apply(grid, position))} is {@code grid.get(position)}.
     *
     * @param grid the grid before it is rotated or flipped
     * @param position a cell of that grid
     * @return where that cell is afterwards
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public GridPosition apply(Grid2D<?> grid, GridPosition position) {
        grid.checkInside(position.x(), position.y());
        int x = swaps ? position.y() : position.x();
        int y = swaps ? position.x() : position.y();
        return new GridPosition(reversesX ? widthAfter(grid) - 1 - x : x, reversesY ? heightAfter(grid) - 1 - y : y);
    }

    /**
     * Turns a direction with the grid. {@code ROTATE_RIGHT.apply(UP)} is {@code RIGHT}.
     *
     * @param direction a direction before the grid is rotated or flipped
     * @return where it points afterwards
     */
    public Direction apply(Direction direction) {
        int dx = swaps ? direction.dy() : direction.dx();
        int dy = swaps ? direction.dx() : direction.dy();
        return Direction.of(reversesX ? -dx : dx, reversesY ? -dy : dy);
    }

    /** {@return the symmetry that undoes this one} */
    public Symmetry inverse() {
        if (this == ROTATE_RIGHT) {
            return ROTATE_LEFT;
        }
        return this == ROTATE_LEFT ? ROTATE_RIGHT : this;
    }

    private <T extends @Nullable Object> boolean givesLess(
            Grid2D<T> grid, Symmetry other, Comparator<? super T> order) {
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                int sign = order.compare(valueAfter(grid, x, y), other.valueAfter(grid, x, y));
                if (sign != 0) {
                    return sign < 0;
                }
            }
        }
        return false;
    }

    /** What {@code apply(grid)} holds at (x, y): the three steps, backwards. */
    private <T extends @Nullable Object> T valueAfter(Grid2D<T> grid, int x, int y) {
        int across = reversesX ? widthAfter(grid) - 1 - x : x;
        int down = reversesY ? heightAfter(grid) - 1 - y : y;
        return swaps ? grid.get(down, across) : grid.get(across, down);
    }

    private int widthAfter(Grid2D<?> grid) {
        return swaps ? grid.height() : grid.width();
    }

    private int heightAfter(Grid2D<?> grid) {
        return swaps ? grid.width() : grid.height();
    }
}
