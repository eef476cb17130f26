package io.github.gametoolbox.grid.internal.geometry;

/** The shape of a map, whatever its cells hold. A cell is its index, counted row by row. */
public record Surface(int width, int height, Lattice lattice, boolean wrapping) {
    public static final int NOWHERE = -1;

    public Surface {
        if (wrapping && !lattice.canWrap(width, height)) {
            throw new IllegalArgumentException("Hexes in " + lattice + " cannot wrap on a " + width + "x" + height
                    + " grid: the number of " + (lattice.canWrap(width, 2) ? "rows" : "columns") + " must be even");
        }
    }

    public Surface with(Lattice other) {
        return new Surface(width, height, other, wrapping);
    }

    public Surface wrapped() {
        return new Surface(width, height, lattice, true);
    }

    public int size() {
        return width * height;
    }

    public boolean isInside(long x, long y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** The cell next to (x, y), or {@link #NOWHERE}. */
    public int neighbour(int x, int y, int direction) {
        return cell(x + lattice.dx(direction, y), y + lattice.dy(direction, x));
    }

    /** The cell at (x, y), which may be over the edge, or {@link #NOWHERE}. */
    public int cell(int x, int y) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            return y * width + x;
        }
        return wrapping ? Math.floorMod(y, height) * width + Math.floorMod(x, width) : NOWHERE;
    }

    /** How many columns a column is from the nearest of x to {@code x + reach}, the shorter way round. */
    public int across(int x, int reach, int toX) {
        return gap(x, reach, toX, width);
    }

    /** How many rows a row is from the nearest of y to {@code y + reach}, the shorter way round. */
    public int down(int y, int reach, int toY) {
        return gap(y, reach, toY, height);
    }

    /** The number of steps between two hexes, the shortest way round. */
    public int hexDistance(int x, int y, int toX, int toY) {
        long direct = lattice.hexDistance(x, y, toX, toY);
        if (!wrapping) {
            return (int) direct;
        }
        int otherX = toX < x ? toX + width : toX - width;
        int otherY = toY < y ? toY + height : toY - height;
        return (int) Math.min(
                Math.min(direct, lattice.hexDistance(x, y, otherX, otherY)),
                Math.min(lattice.hexDistance(x, y, otherX, toY), lattice.hexDistance(x, y, toX, otherY)));
    }

    /**
     * Ranks how far a cell is from the nearest part of a unit: as the crow flies, or in steps on hexes. A cell under the unit
     * gives 0, and one beside it 1.
     *
     * @param reach the unit's size less 1
     */
    public long separation(int position, int reach, int cell) {
        if (lattice.isHex()) {
            return Math.max(0, hexDistance(position % width, position / width, cell % width, cell / width) - reach);
        }
        long across = across(position % width, reach, cell % width);
        long down = down(position / width, reach, cell / width);
        return across * across + down * down;
    }

    private int gap(int from, int reach, int to, int side) {
        int ahead = to < from && wrapping ? to - from + side : to - from;
        int direct = Math.max(-ahead, Math.max(0, ahead - reach));
        return wrapping ? Math.min(direct, side - ahead) : direct;
    }
}
