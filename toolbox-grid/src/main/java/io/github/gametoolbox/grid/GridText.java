package io.github.gametoolbox.grid;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes grids as pictures: a line for each row, and a symbol for each cell.
 *
 * <p>A symbol is one character as a reader sees it, even if it takes several {@code char}s. That is any code point
 * together with the accents, variation selectors, skin tones and joined emoji that follow it. A flag is one symbol too,
 * and so is a space.
 *
 * <p>Lines end in LF, CRLF or CR. A byte order mark and empty lines before and after the picture are ignored.
 */
public final class GridText {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private GridText() {}

    /**
     * Reads a picture, keeping each symbol as a string.
     *
     * @param text the picture
     * @return the new grid
     * @throws IllegalArgumentException if a row is not as long as the first, which the message names, or if there are
     *     no cells or more than 500,000,000
     */
    public static Grid2D<String> parse(String text) {
        Map<String, String> shared = new HashMap<>();
        return parse(text, symbol -> shared.computeIfAbsent(symbol, first -> first));
    }

    /**
     * Reads a picture, looking each symbol up.
     *
     * @param text the picture
     * @param legend the value of each symbol; cells with the same symbol share that <em>one object</em>
     * @param <T> the type of the cells' values
     * @return the new grid
     * @throws IllegalArgumentException as {@link #parse(String)} does, or if a symbol is not in the legend; the message
     *     names it and its place
     */
    public static <T extends @Nullable Object> Grid2D<T> parse(String text, Map<String, ? extends T> legend) {
        Objects.requireNonNull(legend, "legend");
        return parse(text, symbol -> {
            if (!legend.containsKey(symbol)) {
                throw new IllegalArgumentException("it is not in the legend");
            }
            return legend.get(symbol);
        });
    }

    /**
     * Reads a picture, converting each cell once, row by row.
     *
     * @param text the picture
     * @param valueOf gives the value for a symbol, or throws IllegalArgumentException
     * @param <T> the type of the cells' values
     * @return the new grid
     * @throws IllegalArgumentException as {@link #parse(String)} does, or if a symbol is refused; the message names it
     *     and its place
     */
    public static <T extends @Nullable Object> Grid2D<T> parse(String text, Function<String, ? extends T> valueOf) {
        Objects.requireNonNull(valueOf, "valueOf");
        List<String> lines = lines(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text);
        int top = 0;
        while (top < lines.size() && lines.get(top).isEmpty()) {
            top++;
        }
        List<String> rows = lines.subList(top, lines.size());
        int width = commonWidth(rows, top);
        T[] cells = Grid2D.allocate(width, rows.size());
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            int start = 0;
            for (int x = 0; x < width; x++) {
                String symbol = row.substring(start, Symbols.end(row, start));
                start += symbol.length();
                try {
                    cells[y * width + x] = valueOf.apply(symbol);
                } catch (IllegalArgumentException e) {
                    throw new IllegalArgumentException(
                            "Cannot read " + quote(symbol) + " at " + new GridPosition(x, y) + ", on line "
                                    + (top + y + 1) + ": "
                                    + Objects.requireNonNullElse(e.getMessage(), "it is refused"),
                            e);
                }
            }
        }
        return new Grid2D<>(cells, width, rows.size());
    }

    /**
     * Draws a grid whose values are symbols already, such as characters or digits.
     *
     * @param grid the grid
     * @return the picture, with LF after every row
     * @throws IllegalArgumentException if a value's {@code toString} is not one symbol; the message names the cell
     */
    public static String print(Grid2D<?> grid) {
        return print(grid, String::valueOf);
    }

    /**
     * Draws a grid. {@link #parse(String)} gives the same symbols back.
     *
     * @param grid the grid
     * @param symbolOf gives the symbol for a value
     * @param <T> the type of the cells' values
     * @return the picture, with LF after every row
     * @throws IllegalArgumentException if a cell's text is not one symbol, or would merge with the one before it; the
     *     message names the cell
     */
    public static <T extends @Nullable Object> String print(Grid2D<T> grid, Function<? super T, String> symbolOf) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < grid.height(); y++) {
            int previous = -1;
            for (int x = 0; x < grid.width(); x++) {
                String symbol = symbolOf.apply(grid.get(x, y));
                int start = text.length();
                text.append(symbol);
                if (!isOneSymbol(symbol) || (previous >= 0 && Symbols.end(text, previous) != start)) {
                    throw new IllegalArgumentException("Cannot print " + quote(symbol) + " at " + new GridPosition(x, y)
                            + ": each cell needs exactly one symbol of its own");
                }
                previous = start;
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static boolean isOneSymbol(@Nullable String text) {
        return text != null
                && !text.isEmpty()
                && Symbols.end(text, 0) == text.length()
                && !text.contains("\n")
                && !text.contains("\r")
                && !text.startsWith(BYTE_ORDER_MARK);
    }

    /** The lines up to the last one that is not empty. */
    private static List<String> lines(String text) {
        return Arrays.asList(text.replace("\r\n", "\n").replace('\r', '\n').split("\n", 0));
    }

    private static int commonWidth(List<String> rows, int linesAbove) {
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("The text is empty, and a grid needs at least one cell");
        }
        int width = Symbols.count(rows.get(0));
        for (int y = 1; y < rows.size(); y++) {
            int length = Symbols.count(rows.get(y));
            if (length != width) {
                boolean spaces = (length > width ? rows.get(y) : rows.get(0)).endsWith(" ");
                throw new IllegalArgumentException("Row " + y + ", on line " + (linesAbove + y + 1) + ", has length "
                        + length + ", but row 0 has length " + width
                        + (spaces ? ". A space at the end of a row is a cell too" : ""));
            }
        }
        return width;
    }

    private static String quote(@Nullable String symbol) {
        return symbol == null ? "null" : "\"" + Sketch.label(symbol) + "\"";
    }
}
