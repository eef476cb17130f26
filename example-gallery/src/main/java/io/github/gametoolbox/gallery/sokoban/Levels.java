package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Terrain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the levels of an XSB text. A wall is {@code #}, a box {@code $}, a goal {@code .} and the worker {@code @}. On a goal a
 * box is {@code *} and the worker {@code +}. Floor is a space, {@code -} or {@code _}. All other lines, such as titles and
 * comments, only set the levels apart.
 */
public final class Levels {
    private static final int MAX_SIDE = 100;
    private static final String SYMBOLS = "#$.@*+ _-";

    private Levels() {}

    /**
     * Reads all the levels.
     *
     * @throws IllegalArgumentException if there is none, or one is bad; the message names its line
     */
    public static List<Sokoban> parse(String text) {
        List<String> lines = Arrays.stream(
                        (text.replace("\uFEFF", "").replace('\u00A0', ' ') + "\n\n").split("\r\n|\r|\n", -1))
                .map(line -> line.replaceFirst(";.*", "").stripTrailing())
                .toList();
        List<Sokoban> levels = new ArrayList<>();
        int first = 0;
        for (int line = 0; line < lines.size(); line++) {
            if (!isRow(lines, line)) {
                List<String> rows = lines.subList(first, line);
                // Walls alone are a rule between the levels, or the frame of a title.
                if (rows.stream().anyMatch(row -> row.matches(".*[$.@+].*"))) {
                    levels.add(level(rows, first + 1));
                }
                first = line + 1;
            }
        }
        if (levels.isEmpty()) {
            throw new IllegalArgumentException("There is no level: no rows of walls (#) round a worker (@).");
        }
        return levels;
    }

    /** A line with other symbols is a title or a comment, unless it has a wall, no word, and a row on either side. */
    private static boolean isRow(List<String> lines, int line) {
        String text = lines.get(line);
        boolean isBetweenRows =
                line > 0 && text.contains("#") && isPlainRow(lines.get(line - 1)) && isPlainRow(lines.get(line + 1));
        return isPlainRow(text) || (isBetweenRows && !text.matches(".*\\p{L}{3}.*"));
    }

    private static boolean isPlainRow(String line) {
        return line.contains("#") && line.chars().allMatch(symbol -> SYMBOLS.indexOf(symbol) >= 0);
    }

    private static Sokoban level(List<String> rows, int firstLine) {
        int width = rows.stream().mapToInt(String::length).max().orElseThrow();
        if (width > MAX_SIDE || rows.size() > MAX_SIDE) {
            throw bad(firstLine, "The level is more than " + MAX_SIDE + " cells wide or high.");
        }
        Grid2D<Character> symbols = Grid2D.generate(
                width,
                rows.size(),
                (x, y) -> x < rows.get(y).length() ? rows.get(y).charAt(x) : ' ');
        Grid2D<Tile> tiles = symbols.map((symbol, x, y) -> tile(symbol, firstLine + y));
        List<GridPosition> workers = symbols.positions(symbol -> symbol == '@' || symbol == '+');
        if (workers.size() != 1) {
            int line = firstLine + (workers.isEmpty() ? 0 : workers.get(1).y());
            throw bad(line, "The level needs one worker (@), but has " + workers.size() + ".");
        }
        int boxes = tiles.count(Tile::hasBox);
        if (boxes == 0 || boxes != tiles.count(Tile::isGoal)) {
            throw bad(
                    firstLine,
                    "The level needs a goal for each box, but has " + boxes + " boxes ($) and "
                            + tiles.count(Tile::isGoal) + " goals (.).");
        }
        for (GridPosition cell : Terrain.of(tiles, tile -> tile != Tile.WALL).floodFill(workers.get(0))) {
            if (tiles.neighbours(cell, false).size() < 4) {
                throw bad(firstLine + cell.y(), "The worker can walk out of the level here.");
            }
        }
        return new Sokoban(tiles, workers.get(0));
    }

    private static Tile tile(char symbol, int line) {
        return switch (symbol) {
            case '#' -> Tile.WALL;
            case '$' -> Tile.BOX;
            case '*' -> Tile.BOX_ON_GOAL;
            case '.', '+' -> Tile.GOAL;
            case ' ', '-', '_', '@' -> Tile.FLOOR;
            default -> throw bad(line, nameOf(symbol) + " is none of the symbols " + SYMBOLS);
        };
    }

    private static String nameOf(char symbol) {
        if (symbol == '\t') {
            return "A tab";
        }
        return symbol < ' ' || symbol > '~' ? "U+%04X".formatted((int) symbol) : "\"" + symbol + "\"";
    }

    private static IllegalArgumentException bad(int line, String problem) {
        return new IllegalArgumentException("Line " + line + ": " + problem);
    }
}
