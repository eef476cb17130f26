package io.github.gametoolbox.grid.internal.geometry;

/**
 * The four ways that a line can go, in the order in which lines are listed.
 *
 * <p>For a given heading and length, the cells where a line can start form a rectangle at the grid's left edge. These
 * are the starts of the lines of 3 that go up-right on a 4x4 grid. The rectangle has 2 columns and 2 rows, and its top
 * is row 2:
 *
 * <pre>
 * . . . .
 * . . . .
 * S S . .
 * S S . .
 * </pre>
 */
@SuppressWarnings("EnumOrdinal") // The order is that of the lists, and the numbers never leave the library.
public enum Heading {
    RIGHT(1, 0),
    DOWN(0, 1),
    DOWN_RIGHT(1, 1),
    UP_RIGHT(1, -1);

    /** In place of a {@linkplain #line line}. */
    public static final int NO_LINE = -1;

    private static final Heading[] ALL = values();

    public final int dx;
    public final int dy;

    Heading(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** How many headings, from the first, have lines of this length. A single cell is one line, not four. */
    public static int countFor(int length) {
        if (length < 1) {
            return 0;
        }
        return length == 1 ? 1 : ALL.length;
    }

    public static Heading at(int ordinal) {
        return ALL[ordinal];
    }

    /** The width of the rectangle of starts, for a positive length. */
    public int startColumns(int width, int length) {
        return dx == 0 ? width : Math.max(0, width - (length - 1));
    }

    /** The height of the rectangle of starts, for a positive length. */
    public int startRows(int height, int length) {
        return dy == 0 ? height : Math.max(0, height - (length - 1));
    }

    /** The first row of the rectangle of starts, for a positive length. */
    public int topStartRow(int length) {
        return dy < 0 ? length - 1 : 0;
    }

    public int bit() {
        return 1 << ordinal();
    }

    /** The line with this heading from a cell, as one number. A grid is small enough for that to fit. */
    int line(int start) {
        return 4 * start + ordinal();
    }

    public static Heading of(int line) {
        return ALL[line & 3];
    }

    public static int startOf(int line) {
        return line >> 2;
    }
}
