package io.github.gametoolbox.grid;

import io.github.gametoolbox.grid.internal.text.Picture;
import io.github.gametoolbox.grid.internal.text.Sketch;
import io.github.gametoolbox.grid.internal.text.Spellings;
import io.github.gametoolbox.grid.internal.text.Symbols;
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
 *
 * <p>A comma is a symbol too, so {@code 1,0,1,1} is seven cells. Read a map editor's layer of numbers like this:
 *
 * <pre>{@code
 * Grid2D<Integer> tiles = Grids.fromRows(layer.strip().lines()
 *         .map(row -> Stream.of(row.strip().split(",")).map(String::strip).map(Integer::valueOf).toList())
 *         .toList());
 * }</pre>
 */
public final class GridText {
    private GridText() {}

    /**
     * Reads a picture, keeping each symbol as a string. For values with commas between them, see {@linkplain GridText
     * the recipe above}.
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
     * Reads a picture, looking each symbol up. If the legend lacks a symbol, another spelling of it will do: with or
     * without a variation selector, or with the accents of a Latin, Greek, Cyrillic or kana letter composed or apart.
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
        Spellings spellings = new Spellings(legend.keySet());
        return parse(text, symbol -> legend.get(legend.containsKey(symbol) ? symbol : spellings.keyFor(symbol)));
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
        Picture picture = new Picture(text);
        List<String> rows = picture.rows();
        int width = picture.commonWidth();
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
                                    + picture.lineOf(y) + ": "
                                    + Objects.toString(e.getMessage(), "it is refused")
                                    + picture.hintForLayer(),
                            e);
                }
            }
        }
        return new Grid2D<>(cells, width, rows.size());
    }

    /**
     * Makes a ragged picture rectangular, so that {@code parse} can read it.
     *
     * @param text a picture whose rows may differ in length
     * @param fill the symbol to add at the end of the shorter rows
     * @return the picture with every row as long as the longest and on the same line as before, and LF after each
     * @throws IllegalArgumentException if the fill is not one symbol of its own, or if there would be no cells or more
     *     than 500,000,000
     */
    public static String pad(String text, String fill) {
        if (!Symbols.isOne(Objects.requireNonNull(fill, "fill"))) {
            throw new IllegalArgumentException("Cannot pad with " + quote(fill) + ": it is not exactly one symbol");
        }
        Picture picture = new Picture(text);
        int width = picture.greatestWidth();
        Grid2D.checkSize(width, picture.rows().size());
        return picture.padded(width, fill);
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
                if (!Symbols.isOne(symbol) || (previous >= 0 && Symbols.end(text, previous) != start)) {
                    throw new IllegalArgumentException("Cannot print " + quote(symbol) + " at " + new GridPosition(x, y)
                            + ": each cell needs exactly one symbol of its own");
                }
                previous = start;
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static String quote(@Nullable String symbol) {
        return symbol == null ? "null" : "\"" + Sketch.label(symbol) + "\"";
    }
}
