package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Surface;
import java.util.Arrays;

/**
 * The best way that a search has found to each cell: its distance, and its last step. Following the steps backwards
 * gives a path.
 *
 * <p>Of two ways with the same distance, the one with the lower mark is the straighter. From the highest bit, a mark is:
 *
 * <pre>
 * diagonal steps so far | the last step was a turn | START, or 2 + its direction | the way is final
 *        20 bits        |          1 bit           |           4 bits            |      1 bit
 * </pre>
 */
public final class Trail {
    static final int FINAL = 1;
    static final int START = 1 << 1;

    private static final int STEP = 15 << 1;
    private static final int TURN = 1 << 5;
    private static final int DIAGONALS_SHIFT = 6;

    private final Surface surface;
    final CellTable table;

    Trail(Surface surface) {
        this.surface = surface;
        this.table = new CellTable(surface.size());
    }

    /** The mark of a way that is one step longer. */
    static int extend(int mark, int direction, boolean diagonal) {
        int diagonals = Math.min(diagonals(mark) + (diagonal ? 1 : 0), Frontier.MOST_DIAGONALS);
        int step = (direction + 2) << 1;
        return (diagonals << DIAGONALS_SHIFT) | (isStart(mark) || (mark & STEP) == step ? 0 : TURN) | step;
    }

    static int diagonals(int mark) {
        return mark >>> DIAGONALS_SHIFT;
    }

    static boolean isStart(int mark) {
        return (mark & STEP) == START;
    }

    /** The direction of the last step, for a mark that is not a start. */
    static int direction(int mark) {
        return ((mark & STEP) >> 1) - 2;
    }

    static boolean turns(int mark) {
        return (mark & TURN) != 0;
    }

    public Surface surface() {
        return surface;
    }

    public boolean reaches(int cell) {
        return table.mark(table.slot(cell)) != 0;
    }

    public long distanceTo(int cell) {
        return table.value(table.slot(cell));
    }

    /** The cells up to a distance, in ascending order. */
    public int[] within(long limit) {
        int[] cells = table.cells();
        int count = 0;
        for (int cell : cells) {
            if (distanceTo(cell) <= limit) {
                cells[count++] = cell;
            }
        }
        return count == cells.length ? cells : Arrays.copyOf(cells, count);
    }

    /** The cells from a start to one that was reached. */
    public int[] pathTo(int end) {
        int length = 0;
        for (int cell = end; cell != Surface.NOWHERE; cell = before(cell)) {
            length++;
        }
        int[] path = new int[length];
        for (int cell = end; cell != Surface.NOWHERE; cell = before(cell)) {
            path[--length] = cell;
        }
        return path;
    }

    private int before(int cell) {
        int mark = table.mark(table.slot(cell));
        return isStart(mark)
                ? Surface.NOWHERE
                : surface.neighbour(cell % surface.width(), cell / surface.width(), direction(mark) ^ 1);
    }
}
