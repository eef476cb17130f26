package io.github.gametoolbox.grid.internal.geometry;

/**
 * The hexes along the straight line between the centres of two, in whole numbers.
 *
 * <p>Of the three axes q, r and q + r, one changes by exactly 1 with each step. Rounding one of the others gives the
 * hex. A line that runs along an edge has a hex on each side, and {@code side} picks the same one from both ends.
 */
public final class HexLine {
    private final Lattice lattice;
    private final long q;
    private final long r;
    private final long dq;
    private final long dr;
    private final long steps;
    private final int side;

    /** The side is 0 or 1. */
    public HexLine(Lattice lattice, int x, int y, int toX, int toY, int side) {
        this.lattice = lattice;
        this.q = lattice.q(x, y);
        this.r = lattice.r(x, y);
        this.dq = lattice.q(toX, toY) - q;
        this.dr = lattice.r(toX, toY) - r;
        this.steps = lattice.hexDistance(x, y, toX, toY);
        this.side = side;
    }

    public long steps() {
        return steps;
    }

    public long x(int step) {
        return lattice.x(q(step), r(step));
    }

    public long y(int step) {
        return lattice.y(q(step), r(step));
    }

    private long q(int step) {
        return q + share(dq, step);
    }

    private long r(int step) {
        boolean sumLeads = Math.abs(dq + dr) == steps;
        return r + (sumLeads ? share(dq + dr, step) - share(dq, step) : share(dr, step));
    }

    private long share(long whole, int step) {
        return steps == 0 ? 0 : Math.floorDiv(2 * whole * step + steps - side, 2 * steps);
    }
}
