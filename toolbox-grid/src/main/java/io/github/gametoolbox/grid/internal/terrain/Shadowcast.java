package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Surface;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;

/**
 * Symmetric shadowcasting, as Albert Ford describes it, in whole numbers and without recursion.
 *
 * <p>The view is four quarters, each scanned in rows that move away from the eye. A beam is the light between two
 * slopes. A wall cuts its own width out of a beam, and the pieces go on to the next row. A wall is seen if any light
 * falls on it. An open cell is seen only if its centre is lit, which makes sight mutual.
 */
final class Shadowcast {
    /** The light that reaches a row, between the slopes {@code low / lowRun} and {@code high / highRun}. */
    private record Beam(int depth, long low, long lowRun, long high, long highRun) {}

    /** A quarter of the view. Its columns count from the eye's, and the grid has those from first to last. */
    private record Quarter(int forwards, int sideways, int rows, int first, int last) {}

    private final Walls.Reader<?> walls;
    private final boolean sealed;
    private final int width;
    private final int height;
    private final int eye;
    private final int radius;
    private final IntConsumer seen;
    private final Deque<Beam> beams = new ArrayDeque<>();

    /** If it is sealed, no light passes between two walls that touch at a corner. A cell may be reported twice. */
    Shadowcast(Surface surface, Walls.Reader<?> walls, boolean sealed, int eye, int radius, IntConsumer seen) {
        this.walls = walls;
        this.sealed = sealed;
        this.width = surface.width();
        this.height = surface.height();
        this.eye = eye;
        this.radius = radius;
        this.seen = seen;
    }

    void lookAround() {
        seen.accept(eye);
        Beam whole = new Beam(1, -1, 1, 1, 1);
        for (int sign = -1; sign <= 1; sign += 2) {
            cast(horizontal(sign, radius), whole);
            cast(vertical(sign, radius), whole);
        }
    }

    /** Casts only the light that could fall on one cell. A cell on a diagonal lies in two quarters. */
    void lookAt(int cell) {
        seen.accept(eye);
        int dx = cell % width - eye % width;
        int dy = cell / width - eye / width;
        if (dx != 0 && Math.abs(dx) >= Math.abs(dy)) {
            cast(horizontal(Integer.signum(dx), Math.abs(dx)), onto(Math.abs(dx), dy));
        }
        if (dy != 0 && Math.abs(dy) >= Math.abs(dx)) {
            cast(vertical(Integer.signum(dy), Math.abs(dy)), onto(Math.abs(dy), dx));
        }
    }

    private static Beam onto(long depth, long column) {
        long run = 2 * depth;
        return new Beam(1, Math.max(2 * column - 1, -run), run, Math.min(2 * column + 1, run), run);
    }

    private Quarter horizontal(int sign, int rows) {
        int room = sign < 0 ? eye % width : width - 1 - eye % width;
        return new Quarter(sign, width, Math.min(rows, room), -(eye / width), height - 1 - eye / width);
    }

    private Quarter vertical(int sign, int rows) {
        int room = sign < 0 ? eye / width : height - 1 - eye / width;
        return new Quarter(sign * width, 1, Math.min(rows, room), -(eye % width), width - 1 - eye % width);
    }

    private void cast(Quarter quarter, Beam first) {
        for (Beam beam = first; beam != null; beam = beams.poll()) {
            if (beam.depth <= Math.min(quarter.rows, radius)) {
                light(quarter, beam);
            }
        }
    }

    /** Lights one row. What lies beyond the radius or the grid is left out, since it shades nothing within them. */
    private void light(Quarter quarter, Beam beam) {
        long depth = beam.depth;
        long side = (long) Math.sqrt((double) ((long) radius * radius - depth * depth));
        long lowest = Math.floorDiv(2 * depth * beam.low + beam.lowRun, 2 * beam.lowRun);
        long highest = -Math.floorDiv(beam.highRun - 2 * depth * beam.high, 2 * beam.highRun);
        int first = (int) Math.max(lowest, Math.max(-side, quarter.first));
        int last = (int) Math.min(highest, Math.min(side, quarter.last));
        long low = beam.low;
        long lowRun = beam.lowRun;
        boolean lit = false;
        for (int column = first; column <= last; column++) {
            int cell = eye + beam.depth * quarter.forwards + column * quarter.sideways;
            boolean wall = !walls.isOpen(cell);
            boolean passes = !wall && !(sealed && isBehindACorner(quarter, cell, column));
            if (wall
                    || (passes
                            && column * beam.lowRun >= depth * beam.low
                            && column * beam.highRun <= depth * beam.high)) {
                seen.accept(cell);
            }
            if (!passes) {
                if (lit) {
                    beams.push(new Beam(beam.depth + 1, low, lowRun, 2L * column - 1, 2 * depth));
                }
                low = 2L * column + 1;
                lowRun = 2 * depth;
            }
            lit = passes;
        }
        if (lit) {
            beams.push(new Beam(beam.depth + 1, low, lowRun, beam.high, beam.highRun));
        }
    }

    /** Whether both neighbours on the eye's side are walls. Any light in this cell has then come between them. */
    private boolean isBehindACorner(Quarter quarter, int cell, int column) {
        return column != 0
                && !walls.isOpen(cell - quarter.forwards)
                && !walls.isOpen(cell - Integer.signum(column) * quarter.sideways);
    }
}
