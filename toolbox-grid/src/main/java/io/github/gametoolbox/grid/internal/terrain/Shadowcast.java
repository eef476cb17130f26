package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Surface;
import org.jspecify.annotations.Nullable;

/**
 * Symmetric shadowcasting, as Albert Ford describes it, without recursion.
 *
 * <p>The view is four quarters, each scanned in rows that move away from the eye. A beam is the light between two
 * slopes. A wall cuts its own width out of a beam, and the pieces go on to the next row. A wall is seen if any light
 * falls on it. An open cell is seen only if its centre is lit, which makes sight mutual.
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

    /** A quarter of the view. Its columns count from the eye's, and the grid has those from first to last. */
    private record Quarter(int dx, int dy, int rows, int first, int last) {}

    private final Walls.Reader<?> walls;
    private final boolean sealed;
    private final int width;
    private final int height;
    private final int eyeX;
    private final int eyeY;
    private final int radius;
    private final Observer observer;

    /** If it is sealed, no light passes between two walls that touch at a corner. */
    Shadowcast(Surface surface, Walls.Reader<?> walls, boolean sealed, int eye, int radius, Observer observer) {
        this.walls = walls;
        this.sealed = sealed;
        this.width = surface.width();
        this.height = surface.height();
        this.eyeX = eye % width;
        this.eyeY = eye / width;
        this.radius = radius;
        this.observer = observer;
    }

    void lookAround() {
        observer.see(eyeX, eyeY);
        for (int sign = -1; sign <= 1; sign += 2) {
            cast(horizontal(sign, radius), new Beam(1, -1, 1, 1, 1, null));
            cast(vertical(sign, radius), new Beam(1, -1, 1, 1, 1, null));
        }
    }

    /** Casts only the light that could fall on one cell. A cell on a diagonal lies in two quarters. */
    void lookAt(int cell) {
        observer.see(eyeX, eyeY);
        int dx = cell % width - eyeX;
        int dy = cell / width - eyeY;
        if (dx != 0 && Math.abs(dx) >= Math.abs(dy)) {
            cast(horizontal(Integer.signum(dx), Math.abs(dx)), onto(Math.abs(dx), dy));
        }
        if (dy != 0 && Math.abs(dy) >= Math.abs(dx)) {
            cast(vertical(Integer.signum(dy), Math.abs(dy)), onto(Math.abs(dy), dx));
        }
    }

    private static Beam onto(int depth, int column) {
        int run = 2 * depth;
        return new Beam(1, Math.max(2 * column - 1, -run), run, Math.min(2 * column + 1, run), run, null);
    }

    private Quarter horizontal(int sign, int rows) {
        int room = sign < 0 ? eyeX : width - 1 - eyeX;
        return new Quarter(sign, 0, Math.min(rows, room), -eyeY, height - 1 - eyeY);
    }

    private Quarter vertical(int sign, int rows) {
        int room = sign < 0 ? eyeY : height - 1 - eyeY;
        return new Quarter(0, sign, Math.min(rows, room), -eyeX, width - 1 - eyeX);
    }

    private void cast(Quarter quarter, Beam first) {
        int rows = Math.min(quarter.rows, radius);
        for (Beam beam = first; beam != null; beam = beam.waiting) {
            boolean shining = true;
            while (shining && beam.depth <= rows) {
                observer.reach(beam.depth);
                shining = light(quarter, beam);
            }
        }
    }

    /**
     * Lights one row, and moves the beam on to the next. Of the pieces that walls cut it into, it keeps the last and
     * puts the others behind it to wait. What lies beyond the radius or the grid shades nothing within them, and is left
     * out.
     *
     * @return whether the beam itself goes on
     */
    private boolean light(Quarter quarter, Beam beam) {
        int depth = beam.depth++;
        int side = (int) Math.sqrt((double) ((long) radius * radius - (long) depth * depth));
        // Where the beam's edges cross this row, in columns. A quotient that is a whole or a half comes out exact.
        double lowEdge = (double) depth * beam.low / beam.lowRun;
        double highEdge = (double) depth * beam.high / beam.highRun;
        int first = Math.max((int) Math.floor(lowEdge + 0.5), Math.max(-side, quarter.first));
        int last = Math.min((int) Math.ceil(highEdge - 0.5), Math.min(side, quarter.last));
        int sideX = Math.abs(quarter.dy);
        int sideY = Math.abs(quarter.dx);
        int x = eyeX + depth * quarter.dx + first * sideX;
        int y = eyeY + depth * quarter.dy + first * sideY;
        boolean lit = false;
        for (int column = first; column <= last; column++, x += sideX, y += sideY) {
            boolean wall = !walls.isOpen(y * width + x);
            boolean passes = !wall && !(sealed && isBehindACorner(x, y));
            if (passes ? column >= lowEdge && column <= highEdge : wall) {
                observer.see(x, y);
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

    /** Whether both neighbours on the eye's side are walls. Any light in this cell has then come between them. */
    private boolean isBehindACorner(int x, int y) {
        return x != eyeX
                && y != eyeY
                && !walls.isOpen(y * width + x + Integer.signum(eyeX - x))
                && !walls.isOpen((y + Integer.signum(eyeY - y)) * width + x);
    }
}
