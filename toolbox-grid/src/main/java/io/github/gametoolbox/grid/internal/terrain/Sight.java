package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.HexLine;
import io.github.gametoolbox.grid.internal.geometry.Lattice;
import io.github.gametoolbox.grid.internal.geometry.Surface;

/** One question about what can be seen. Sight never wraps round an edge. */
public final class Sight {
    private final Surface surface;
    private final int width;
    private final Walls.Reader<?> reader;
    private final boolean sealed;

    public Sight(Surface surface, Walls<?> walls, Corners corners) {
        this.surface = surface;
        this.width = surface.width();
        this.reader = walls.reader();
        this.sealed = corners != Corners.BOTH;
    }

    /** The field of view, in ascending order. */
    public int[] view(int eye, int radius) {
        View view = new View(surface, eye, radius);
        new Shadowcast(surface, reader, sealed, eye, radius, view).lookAround();
        return view.ascending();
    }

    /** Whether the field of view holds a cell. */
    public boolean isInView(int eye, int cell, int radius) {
        boolean[] found = {false};
        new Shadowcast(surface, reader, sealed, eye, radius, (x, y) -> found[0] |= y * width + x == cell).lookAt(cell);
        return found[0] || (surface.lattice().isHex() && isWallBesideView(eye, cell, radius));
    }

    /** Whether the cells between two are open. */
    public boolean isLineClear(int from, int to) {
        return surface.lattice().isHex()
                ? isClear(hexLine(from, to, 0)) || isClear(hexLine(from, to, 1))
                : isClearOnSquares(from, to);
    }

    /** Whether a hex is a wall in range that touches an open hex in view. */
    private boolean isWallBesideView(int eye, int cell, int radius) {
        if (reader.isOpen(cell) || hexLine(eye, cell, 0).steps() > radius) {
            return false;
        }
        Lattice lattice = surface.lattice();
        for (int direction = 0; direction < lattice.directions(); direction++) {
            int x = cell % width + lattice.dx(direction, cell / width);
            int y = cell / width + lattice.dy(direction, cell % width);
            if (surface.isInside(x, y) && reader.isOpen(y * width + x) && isInView(eye, y * width + x, radius)) {
                return true;
            }
        }
        return false;
    }

    private HexLine hexLine(int from, int to, int side) {
        return new HexLine(surface.lattice(), from % width, from / width, to % width, to / width, side);
    }

    private boolean isClear(HexLine line) {
        for (int step = 1; step < line.steps(); step++) {
            long x = line.x(step);
            long y = line.y(step);
            if (!surface.isInside(x, y) || !reader.isOpen((int) (y * width + x))) {
                return false;
            }
        }
        return true;
    }

    /**
     * Where a line passes exactly between two cells, Bresenham's algorithm picks one of them, so its answer depends on
     * the end that it starts from. This tries both cells, so sight is the same both ways.
     */
    private boolean isClearOnSquares(int from, int to) {
        int dx = to % width - from % width;
        int dy = to / width - from / width;
        int alongX = Integer.signum(dx);
        int alongY = Integer.signum(dy) * width;
        boolean steep = Math.abs(dy) > Math.abs(dx);
        int forwards = steep ? alongY : alongX;
        int sideways = steep ? alongX : alongY;
        int length = Math.max(Math.abs(dx), Math.abs(dy));
        int drift = Math.min(Math.abs(dx), Math.abs(dy));

        int cell = from;
        int offset = 0; // How far the line is to the side of the cell's centre, where a cell is 2 * length wide.
        for (int i = 1; i <= length; i++) {
            boolean wasBetween = offset == length;
            cell += forwards;
            offset += 2 * drift;
            if (offset > length) {
                cell += sideways;
                offset -= 2 * length;
                if (!wasBetween && !isGap(cell - forwards, cell - sideways)) {
                    return false;
                }
            }
            if (offset == length ? !passesBetween(cell, forwards, sideways) : i < length && !reader.isOpen(cell)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether a line from P to N gets through one of the cells a and b, which are equally near to it. Either way has one
     * diagonal step.
     *
     * <pre>
     * P a .
     * . b N
     * </pre>
     */
    private boolean passesBetween(int a, int forwards, int sideways) {
        int b = a + sideways;
        return (reader.isOpen(a) && isGap(b, a + forwards)) || (reader.isOpen(b) && isGap(a, b - forwards));
    }

    /** Whether a line gets between two cells that touch at a corner. */
    private boolean isGap(int one, int other) {
        return !sealed || reader.isOpen(one) || reader.isOpen(other);
    }
}
