package io.github.gametoolbox.gallery.gomoku;

import static io.github.gametoolbox.gallery.gomoku.Gomoku.SIZE;

/**
 * Lays the board's 15 rows, 15 columns and 58 diagonals side by side in an array of words, so that one shift moves along
 * lines of any direction. A line has 16 bits, of which at least the last is off the board:
 *
 * <pre>
 *   word 0:   row 0 -   row 1 -   row 2 -   row 3 -
 *   word 3:   row 12-   row 13-   row 14-   column 0 -
 * </pre>
 *
 * So each cell has four places, one for each line through it. A place is 64 times its word, plus its bit.
 */
final class Lines {
    static final int WORDS = 22;
    static final int DIRECTIONS = 4;

    private static final long[] ON_BOARD = new long[WORDS];
    private static final int[] CELLS = new int[64 * WORDS];

    static {
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int place = place(cell, direction);
                ON_BOARD[place / 64] |= 1L << place;
                CELLS[place] = cell;
            }
        }
    }

    private Lines() {}

    static int place(int cell, int direction) {
        int x = cell % SIZE;
        int y = cell / SIZE;
        return switch (direction) {
            case 0 -> 16 * y + x;
            case 1 -> 16 * (15 + x) + y;
            case 2 -> 16 * (44 + x - y) + x;
            default -> 16 * (59 + x + y) + x;
        };
    }

    /** The cell at the lowest of some bits of a word. */
    static int firstCell(int word, long bits) {
        return CELLS[64 * word + Long.numberOfTrailingZeros(bits)];
    }

    static long onBoard(int word) {
        return ON_BOARD[word];
    }

    /** The bits at which five in a row start. */
    static long fives(long bits) {
        return bits & bits >>> 1 & bits >>> 2 & bits >>> 3 & bits >>> 4;
    }
}
