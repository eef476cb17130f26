package io.github.gametoolbox.grid;

import io.github.gametoolbox.grid.internal.geometry.HexLine;
import io.github.gametoolbox.grid.internal.geometry.HexPixels;
import io.github.gametoolbox.grid.internal.geometry.Lattice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How a board of hexes is stored in a grid, and the geometry that follows. For paths, areas and sight, give a layout to
 * {@link Terrain#withHexes}.
 *
 * <pre>
 * AXIAL      ODD_ROWS   EVEN_ROWS   ODD_COLUMNS   EVEN_COLUMNS
 * a b c      a b c       a b c       a   c           b
 *  d e f      d e f     d e f          b           a   c
 *   g h i    g h i       g h i       d   f           e
 *                                      e           d   f
 * </pre>
 *
 * <p>A layout belongs to no grid, so its answers may lie outside yours: filter them with {@link Grid2D#isInside}. They
 * are unmodifiable lists of at most 10,000,000 positions. A coordinate that overflows throws
 * {@link ArithmeticException}.
 */
public enum HexLayout {
    /** Each row lies half a hex further right than the one above, as in Hex. x and y are the axial q and r. */
    AXIAL(Lattice.AXIAL),
    /** Rows 1, 3, 5 and so on lie half a hex to the right. */
    ODD_ROWS(Lattice.ODD_ROWS),
    /** Rows 0, 2, 4 and so on lie half a hex to the right. */
    EVEN_ROWS(Lattice.EVEN_ROWS),
    /** Columns 1, 3, 5 and so on lie half a hex lower. */
    ODD_COLUMNS(Lattice.ODD_COLUMNS),
    /** Columns 0, 2, 4 and so on lie half a hex lower. */
    EVEN_COLUMNS(Lattice.EVEN_COLUMNS);

    private static final int MOST_POSITIONS = 10_000_000;

    private final Lattice lattice;

    HexLayout(Lattice lattice) {
        this.lattice = lattice;
    }

    /**
     * Returns the hexes that touch one.
     *
     * @param hex any position
     * @return six positions, in the order of {@link #ring}
     */
    public List<GridPosition> neighbours(GridPosition hex) {
        return ring(hex, 1);
    }

    /**
     * Counts the steps between two hexes.
     *
     * @param from one end
     * @param to the other end
     * @return the number of steps on an empty board
     * @throws ArithmeticException if that does not fit an int, which cannot happen inside a grid
     */
    public int distance(GridPosition from, GridPosition to) {
        return Math.toIntExact(lattice.hexDistance(from.x(), from.y(), to.x(), to.y()));
    }

    /**
     * Returns the hexes on the straight line between two. Where it runs along an edge, it takes the same side from
     * both ends.
     *
     * @param from the first hex
     * @param to the last hex
     * @return the positions in order, with both ends; each touches the next
     * @throws IllegalArgumentException if there would be more than 10,000,000
     */
    public List<GridPosition> line(GridPosition from, GridPosition to) {
        HexLine line = new HexLine(lattice, from.x(), from.y(), to.x(), to.y(), 0);
        List<GridPosition> hexes = new ArrayList<>(checkCount(line.steps() + 1, "The line"));
        for (int step = 0; step <= line.steps(); step++) {
            hexes.add(new GridPosition(Math.toIntExact(line.x(step)), Math.toIntExact(line.y(step))));
        }
        return Collections.unmodifiableList(hexes);
    }

    /**
     * Returns the hexes at exactly one distance.
     *
     * @param centre the hex in the middle
     * @param radius the number of steps from it
     * @return {@code 6 * radius} positions, or the centre for 0. They go clockwise from the corner to the right, or to
     *     the lower right if the columns are offset
     * @throws IllegalArgumentException if the radius is negative, or there would be more than 10,000,000
     */
    public List<GridPosition> ring(GridPosition centre, int radius) {
        if (checkRadius(radius) == 0) {
            return List.of(centre);
        }
        Object[] hexes = new Object[checkCount(6L * radius, "The ring")];
        long q = lattice.q(centre.x(), centre.y()) + radius;
        long r = lattice.r(centre.x(), centre.y());
        int dq = -1;
        int dr = 1;
        for (int side = 0; side < 6; side++) {
            for (int step = 0; step < radius; step++, q += dq, r += dr) {
                hexes[side * radius + step] =
                        Positions.at(Math.toIntExact(lattice.x(q, r)), Math.toIntExact(lattice.y(q, r)));
            }
            // A turn by 60 degrees takes (dq, dr) to (-dr, dq + dr).
            dr += dq;
            dq -= dr;
        }
        return new FixedList<>(hexes);
    }

    /**
     * Returns the hexes up to a distance. They form a hexagon, such as the board of Havannah.
     *
     * @param centre the hex in the middle
     * @param radius the greatest number of steps from it
     * @return the positions row by row, with the centre
     * @throws IllegalArgumentException if the radius is negative, or there would be more than 10,000,000
     */
    public List<GridPosition> range(GridPosition centre, int radius) {
        long bounded = Math.min(checkRadius(radius), MOST_POSITIONS);
        List<GridPosition> hexes = new ArrayList<>(checkCount(3 * bounded * (bounded + 1) + 1, "The range"));
        for (int dy = -radius; dy <= radius; dy++) {
            for (int dx = -radius; dx <= radius; dx++) {
                GridPosition hex = centre.plus(dx, dy);
                if (distance(centre, hex) <= radius) {
                    hexes.add(hex);
                }
            }
        }
        return Collections.unmodifiableList(hexes);
    }

    /**
     * Returns the x of a hex's centre in pixels. Pixel (0, 0) is the top left corner of the box round a whole grid, as
     * in a map editor.
     *
     * <p>The width and the height are those of the box round one hex. A regular hex with sides of s measures √3 s by
     * 2 s, or 2 s by √3 s if the columns are offset. Other sizes stretch it.
     *
     * @param hex any position
     * @param width the width of a hex in pixels
     * @return the distance from the left edge
     * @throws IllegalArgumentException if the width is not a finite number above 0
     */
    public double centreX(GridPosition hex, double width) {
        return checkPixels("width", width) * new HexPixels(lattice).centreX(hex.x(), hex.y());
    }

    /**
     * Returns the y of a hex's centre in pixels, measured as for {@link #centreX centreX}.
     *
     * @param hex any position
     * @param height the height of a hex in pixels
     * @return the distance from the top edge
     * @throws IllegalArgumentException if the height is not a finite number above 0
     */
    public double centreY(GridPosition hex, double height) {
        return checkPixels("height", height) * new HexPixels(lattice).centreY(hex.x(), hex.y());
    }

    /**
     * Returns the hex under a pixel, measured as for {@link #centreX centreX}.
     *
     * @param x the pixel's distance from the left edge
     * @param y its distance from the top edge
     * @param width the width of a hex in pixels
     * @param height the height of a hex in pixels
     * @return the position, which may be outside your grid
     * @throws IllegalArgumentException if x or y is not finite, or a size is not a finite number above 0
     */
    public GridPosition hexAt(double x, double y, double width, double height) {
        if (!Double.isFinite(x) || !Double.isFinite(y)) {
            throw new IllegalArgumentException("A pixel must be finite, not (" + x + ", " + y + ")");
        }
        long[] hex = new HexPixels(lattice).hexAt(x / checkPixels("width", width), y / checkPixels("height", height));
        return new GridPosition(Math.toIntExact(hex[0]), Math.toIntExact(hex[1]));
    }

    Lattice lattice() {
        return lattice;
    }

    private static int checkCount(long count, String shape) {
        if (count > MOST_POSITIONS) {
            throw new IllegalArgumentException(
                    shape + " has more than " + MOST_POSITIONS + " hexes, which is the limit");
        }
        return (int) count;
    }

    private static double checkPixels(String name, double size) {
        if (size <= 0 || !Double.isFinite(size)) {
            throw new IllegalArgumentException("A hex's " + name + " must be a finite number above 0, not " + size);
        }
        return size;
    }

    static int checkRadius(int radius) {
        if (radius < 0) {
            throw new IllegalArgumentException("A radius must be 0 or more, not " + radius);
        }
        return radius;
    }
}
