package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Lattice;
import io.github.gametoolbox.grid.internal.geometry.Surface;
import org.jspecify.annotations.Nullable;

/**
 * Symmetric shadowcasting, as Albert Ford describes it, without recursion.
 *
 * <p>The view is four sectors on squares and six on hexes, each scanned in rows that move away from the eye. A beam is the light between two
 * slopes. A wall cuts its own width out of a beam, and the pieces go on to the next row. A wall is seen if any light
 * falls on it. An open cell is seen only if its centre is lit, which makes sight mutual.
 *
 * <p>A straight wall of hexes is jagged, and no light falls into its notches. So there a wall is also seen if it touches
 * an open hex that is.
 */
final class Shadowcast {
    /** Is told what is seen. A cell may be reported twice. */
    interface Observer {
        void see(int x, int y);

        /** Announces cells up to this many rows or columns from the eye. */
        default void reach(int depth) {}
    }

    /** The light that reaches a row, between the slopes {@code low / lowRun} and {@code high / highRun}. */
    private static final class Beam {
        int depth;
        int low;
        int lowRun;
        final int high;
        final int highRun;

        /** The beam to follow when this one has ended. */
        @Nullable
        Beam waiting;

        Beam(int depth, int low, int lowRun, int high, int highRun, @Nullable Beam waiting) {
            this.depth = depth;
            this.low = low;
            this.lowRun = lowRun;
            this.high = high;
            this.highRun = highRun;
            this.waiting = waiting;
        }
    }

    /**
     * The axial steps to the next row and to the next column. The columns of row n go from -n to n on squares, and from
     * 0 to n on hexes. E is the eye:
     *
     * <pre>
     *   -1      E 0 0
     * E  0       1 1
     *    1        2
     * </pre>
     */
    private record Sector(int dq, int dr, int sideQ, int sideR) {
        int depth(int q, int r) {
            return q * sideR - r * sideQ;
        }

        int column(int q, int r) {
            return r * dq - q * dr;
        }
    }

    private static final Sector[] QUARTERS = {
        new Sector(1, 0, 0, 1), new Sector(0, 1, -1, 0), new Sector(-1, 0, 0, -1), new Sector(0, -1, 1, 0)
    };
    private static final Sector[] SIXTHS = {
        new Sector(1, 0, -1, 1), new Sector(0, 1, -1, 0), new Sector(-1, 1, 0, -1),
        new Sector(-1, 0, 1, -1), new Sector(0, -1, 1, 0), new Sector(1, -1, 0, 1)
    };

    private final Surface surface;
    private final Lattice lattice;
    private final boolean hex;
    private final Walls.Reader<?> walls;
    private final boolean sealed;
    private final int width;
    private final int eyeX;
    private final int eyeY;
    private final int eyeQ;
    private final int eyeR;
    private final int radius;
    private final Observer observer;

    /** If it is sealed, no light passes between two squares that are walls and touch at a corner. */
    Shadowcast(Surface surface, Walls.Reader<?> walls, boolean sealed, int eye, int radius, Observer observer) {
        this.surface = surface;
        this.lattice = surface.lattice();
        this.hex = lattice.isHex();
        this.walls = walls;
        this.sealed = sealed && !hex;
        this.width = surface.width();
        this.eyeX = eye % width;
        this.eyeY = eye / width;
        this.eyeQ = (int) lattice.q(eyeX, eyeY);
        this.eyeR = (int) lattice.r(eyeX, eyeY);
        this.radius = radius;
        this.observer = observer;
    }

    void lookAround() {
        observer.see(eyeX, eyeY);
        for (Sector sector : hex ? SIXTHS : QUARTERS) {
            cast(sector, radius, new Beam(1, hex ? 0 : -1, 1, 1, 1, null));
        }
    }

    /** Casts only the light that could fall on one cell. A cell on the border of a sector lies in two. */
    void lookAt(int cell) {
        observer.see(eyeX, eyeY);
        int dq = (int) lattice.q(cell % width, cell / width) - eyeQ;
        int dr = (int) lattice.r(cell % width, cell / width) - eyeR;
        for (Sector sector : hex ? SIXTHS : QUARTERS) {
            int depth = sector.depth(dq, dr);
            int column = sector.column(dq, dr);
            int first = hex ? 0 : -depth;
            if (depth > 0 && column >= first && column <= depth) {
                int run = 2 * depth;
                int low = Math.max(2 * column - 1, 2 * first);
                cast(sector, Math.min(depth, radius), new Beam(1, low, run, Math.min(2 * column + 1, run), run, null));
            }
        }
    }

    private void cast(Sector sector, int rows, Beam first) {
        // A grid of squares ends at a row and two columns of each sector. On hexes, each cell has to be checked.
        int right = width - 1 - eyeX;
        int below = surface.height() - 1 - eyeY;
        int lastRow = hex ? rows : Math.min(rows, Math.max(sector.depth(-eyeX, -eyeY), sector.depth(right, below)));
        int lowest = hex ? 0 : Math.min(sector.column(-eyeX, -eyeY), sector.column(right, below));
        int highest = hex ? rows : Math.max(sector.column(-eyeX, -eyeY), sector.column(right, below));
        for (Beam beam = first; beam != null; beam = beam.waiting) {
            boolean shining = true;
            while (shining && beam.depth <= lastRow) {
                observer.reach(Math.min(beam.depth + 1, radius));
                shining = light(sector, beam, lowest, highest);
            }
        }
    }

    /**
     * Lights one row, and moves the beam on to the next. Of the pieces that walls cut it into, it keeps the last and
     * puts the others behind it to wait. What lies beyond the radius shades nothing within it, and is left out. What
     * lies outside the grid stops the light.
     *
     * @return whether the beam itself goes on
     */
    private boolean light(Sector sector, Beam beam, int lowest, int highest) {
        int depth = beam.depth++;
        int side = hex ? depth : (int) Math.sqrt((double) ((long) radius * radius - (long) depth * depth));
        // Where the beam's edges cross this row, in columns. A quotient that is a whole or a half comes out exact.
        double lowEdge = (double) depth * beam.low / beam.lowRun;
        double highEdge = (double) depth * beam.high / beam.highRun;
        int first = Math.max((int) Math.floor(lowEdge + 0.5), Math.max(-side, lowest));
        int last = Math.min((int) Math.ceil(highEdge - 0.5), Math.min(side, highest));
        int sideQ = sector.sideQ;
        int sideR = sector.sideR;
        int q = eyeQ + depth * sector.dq + first * sideQ;
        int r = eyeR + depth * sector.dr + first * sideR;
        boolean lit = false;
        for (int column = first; column <= last; column++, q += sideQ, r += sideR) {
            int x = hex ? (int) lattice.x(q, r) : q;
            int y = hex ? (int) lattice.y(q, r) : r;
            boolean inside = !hex || surface.isInside(x, y);
            boolean wall = inside && !walls.isOpen(y * width + x);
            boolean passes = inside && !wall && !(sealed && isBehindACorner(x, y));
            if (passes ? column >= lowEdge && column <= highEdge : wall) {
                observer.see(x, y);
                // Only a hex beside a shadow can have neighbours on which no light falls.
                if (hex && passes && (Math.max(column - 1, 0) < lowEdge || Math.min(column + 1, depth) > highEdge)) {
                    seeWallsRound(x, y, depth);
                }
            }
            if (!passes) {
                if (lit) {
                    beam.waiting = new Beam(depth + 1, beam.low, beam.lowRun, 2 * column - 1, 2 * depth, beam.waiting);
                }
                beam.low = 2 * column + 1;
                beam.lowRun = 2 * depth;
            }
            lit = passes;
        }
        return lit;
    }

    private void seeWallsRound(int hexX, int hexY, int depth) {
        for (int direction = 0; direction < lattice.directions(); direction++) {
            int x = hexX + lattice.dx(direction, hexY);
            int y = hexY + lattice.dy(direction, hexX);
            if (surface.isInside(x, y)
                    && !walls.isOpen(y * width + x)
                    && (depth < radius || lattice.hexDistance(eyeX, eyeY, x, y) <= radius)) {
                observer.see(x, y);
            }
        }
    }

    /** Whether both neighbours on the eye's side are walls. Any light in this cell has then come between them. */
    private boolean isBehindACorner(int x, int y) {
        return x != eyeX
                && y != eyeY
                && !walls.isOpen(y * width + x + Integer.signum(eyeX - x))
                && !walls.isOpen((y + Integer.signum(eyeY - y)) * width + x);
    }
}
