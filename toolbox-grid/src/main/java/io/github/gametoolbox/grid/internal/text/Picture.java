package io.github.gametoolbox.grid.internal.text;

import java.util.Arrays;
import java.util.List;

/** The rows of a text, without a byte order mark and the empty lines before and after them. There is at least one. */
public final class Picture {
    private final List<String> rows;
    private final int linesAbove;

    public Picture(String text) {
        String bare = Symbols.withoutByteOrderMark(text);
        List<String> lines =
                Arrays.asList(bare.replace("\r\n", "\n").replace('\r', '\n').split("\n", 0));
        int top = 0;
        while (top < lines.size() && lines.get(top).isEmpty()) {
            top++;
        }
        if (top == lines.size()) {
            throw new IllegalArgumentException("The text is empty, and a grid needs at least one cell");
        }
        this.rows = lines.subList(top, lines.size());
        this.linesAbove = top;
    }

    public List<String> rows() {
        return rows;
    }

    /** The line of the text that a row is on, counted from 1. */
    public int lineOf(int row) {
        return linesAbove + row + 1;
    }

    /** The number of symbols in every row. A row that differs is named. */
    public int commonWidth() {
        int width = Symbols.count(rows.get(0));
        for (int y = 1; y < rows.size(); y++) {
            int length = Symbols.count(rows.get(y));
            if (length != width) {
                boolean spaces = (length > width ? rows.get(y) : rows.get(0)).endsWith(" ");
                throw new IllegalArgumentException("Row " + y + ", on line " + lineOf(y) + ", has length " + length
                        + ", but row 0 has length " + width
                        + (spaces ? ". A space at the end of a row is a cell too" : "")
                        + hintForLayer());
            }
        }
        return width;
    }

    /** What to add to the message of an error if the text looks like a map editor's layer, such as 1,0,1,1. */
    public String hintForLayer() {
        String row = rows.get(0);
        return row.contains(",") && row.chars().allMatch(c -> "0123456789-, ".indexOf(c) >= 0)
                ? ". A comma is a cell too: to read values between commas, split the rows and call Grids.fromRows"
                : "";
    }

    public int greatestWidth() {
        int width = 0;
        for (String row : rows) {
            width = Math.max(width, Symbols.count(row));
        }
        return width;
    }

    public String padded(int width, String fill) {
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < linesAbove; line++) {
            text.append('\n');
        }
        for (int y = 0; y < rows.size(); y++) {
            StringBuilder row = new StringBuilder(rows.get(y));
            for (int x = Symbols.count(rows.get(y)); x < width; x++) {
                row.append(fill);
            }
            if (Symbols.count(row.toString()) != width) {
                throw new IllegalArgumentException(
                        "Cannot pad line " + lineOf(y) + ": the fill would merge with the symbol before it");
            }
            text.append(row).append('\n');
        }
        return text.toString();
    }
}
