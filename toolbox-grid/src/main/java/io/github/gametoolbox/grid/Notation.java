package io.github.gametoolbox.grid;

import io.github.gametoolbox.grid.internal.text.Sketch;
import java.util.Locale;

/**
 * Names for cells, such as {@code e4}: letters for the column, and a number from 1 for the row. After {@code z} the
 * columns go on with {@code aa}, {@code ab} and so on.
 */
public enum Notation {
    /** {@code a1} is at the top left, as in Reversi and Hex. */
    FROM_TOP("abcdefghijklmnopqrstuvwxyz"),
    /** {@code a1} is at the bottom left, as in chess. */
    FROM_BOTTOM("abcdefghijklmnopqrstuvwxyz"),
    /** {@code a1} is at the bottom left, and no column is called {@code i}, as in Go. */
    GO("abcdefghjklmnopqrstuvwxyz");

    /** Any column or row past this is outside every grid, so reading a name can stop counting here. */
    private static final long TOO_FAR = Integer.MAX_VALUE;

    private final String letters;

    Notation(String letters) {
        this.letters = letters;
    }

    /**
     * Names a cell.
     *
     * @param grid gives the size
     * @param position a cell of that grid
     * @return its name, in lower case
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public String name(Grid2D<?> grid, GridPosition position) {
        grid.checkInside(position.x(), position.y());
        StringBuilder name = new StringBuilder();
        for (int rest = position.x(); rest >= 0; rest = rest / letters.length() - 1) {
            name.insert(0, letters.charAt(rest % letters.length()));
        }
        return name.append(flip(grid, position.y()) + 1).toString();
    }

    /**
     * Reads a name as a person types it: in either case, and with any spaces round its two parts.
     *
     * @param grid gives the size
     * @param name such as {@code e4}
     * @return a cell of that grid
     * @throws IllegalArgumentException if no cell has that name, with a message that can be shown to the person
     */
    public GridPosition parse(Grid2D<?> grid, String name) {
        String text = name.trim().toLowerCase(Locale.ROOT);
        int i = 0;
        long column = 0;
        for (; i < text.length() && letters.indexOf(text.charAt(i)) >= 0; i++) {
            column = Math.min(TOO_FAR, column * letters.length() + letters.indexOf(text.charAt(i)) + 1);
        }
        String digits = text.substring(i).trim();
        long row = 0;
        for (i = 0; i < digits.length() && digits.charAt(i) >= '0' && digits.charAt(i) <= '9'; i++) {
            row = Math.min(TOO_FAR, row * 10 + digits.charAt(i) - '0');
        }
        if (i < digits.length() || !grid.isInside((int) column - 1, (int) row - 1)) {
            throw new IllegalArgumentException("There is no cell \"" + Sketch.label(name)
                    + "\". The cells go from a1 to "
                    + name(grid, new GridPosition(grid.width() - 1, flip(grid, grid.height() - 1)))
                    + (this == GO ? ", without the letter i." : "."));
        }
        return new GridPosition((int) column - 1, flip(grid, (int) row - 1));
    }

    /** Turns a y into a row counted from 0, and back. */
    private int flip(Grid2D<?> grid, int y) {
        return this == FROM_TOP ? y : grid.height() - 1 - y;
    }
}
