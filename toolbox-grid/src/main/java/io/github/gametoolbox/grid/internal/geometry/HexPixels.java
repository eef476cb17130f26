package io.github.gametoolbox.grid.internal.geometry;

/**
 * Where hexes are drawn, in widths and heights of a hex, from the top left corner of the grid's picture.
 *
 * <p>Hexes in a row are 1 apart. Rows interlock, so they are 3/4 apart, and in axial coordinates each starts half a hex
 * further right. For offset columns, exchange x with y and q with r.
 */
public final class HexPixels {
    private static final double ROW = 0.75;

    private final Lattice lattice;
    private final boolean columns;

    /** The centre of hex (0, 0) along its row. */
    private final double origin;

    public HexPixels(Lattice lattice) {
        this.lattice = lattice;
        this.columns = lattice == Lattice.ODD_COLUMNS || lattice == Lattice.EVEN_COLUMNS;
        this.origin = lattice == Lattice.EVEN_ROWS || lattice == Lattice.EVEN_COLUMNS ? 1 : 0.5;
    }

    public double centreX(int x, int y) {
        return columns ? across(x) : along(lattice.q(x, y), y);
    }

    public double centreY(int x, int y) {
        return columns ? along(lattice.r(x, y), x) : across(y);
    }

    /** The x and y of the hex at a point. It lies in one of two rows, and is the one whose centre is nearest. */
    public long[] hexAt(double pointX, double pointY) {
        double along = columns ? pointY : pointX;
        double across = columns ? pointX : pointY;
        long row = (long) Math.floor((across - 0.5) / ROW);
        if (gap(along, across, row + 1) < gap(along, across, row)) {
            row++;
        }
        long q = columns ? row : nearestIn(row, along);
        long r = columns ? nearestIn(row, along) : row;
        return new long[] {lattice.x(q, r), lattice.y(q, r)};
    }

    /** The square of the distance to a row's nearest centre, for regular hexes: their height² is 4/3 of their width². */
    private double gap(double along, double across, long row) {
        double side = along - along(nearestIn(row, along), row);
        double down = across - across(row);
        return 3 * side * side + 4 * down * down;
    }

    private long nearestIn(long row, double along) {
        return (long) Math.floor(along - along(0, row) + 0.5);
    }

    private double along(long place, long row) {
        return origin + place + row / 2.0;
    }

    private static double across(long row) {
        return 0.5 + ROW * row;
    }
}
