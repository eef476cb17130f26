package io.github.gametoolbox.grid;

/**
 * The positions on and just round a game's board, made once for the lists that rules ask for at every turn. A single position,
 * as from {@link GridPosition#plus}, is better made anew: the JIT can then often do without the object, also on a large map.
 */
final class Positions {
    /** A power of two. With the margin, it is enough for a board of Go. */
    private static final int SIDE = 32;

    /** Rules look over the edge before they ask whether a position is inside. */
    private static final int MARGIN = 4;

    private static final GridPosition[] SHARED = new GridPosition[SIDE * SIDE];

    static {
        for (int i = 0; i < SHARED.length; i++) {
            SHARED[i] = new GridPosition(i % SIDE - MARGIN, i / SIDE - MARGIN);
        }
    }

    private Positions() {}

    /** Any position, which is a new one if it lies further out. */
    static GridPosition at(int x, int y) {
        int column = x + MARGIN;
        int row = y + MARGIN;
        return ((column | row) & -SIDE) == 0 ? SHARED[row * SIDE + column] : new GridPosition(x, y);
    }
}
