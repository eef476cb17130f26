package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The lines that draw one level. A wall is {@code #}, a goal {@code .}, a box {@code $} or {@code b}, and the worker {@code @} or
 * {@code p}. On a goal a box is {@code *} or {@code B}, and the worker {@code +} or {@code P}. Floor is a space, {@code -} or
 * {@code _}. A number repeats the symbol or the brackets after it, and {@code |} ends a row: {@code 5#|#pb.#|5#}.
 *
 * @param firstLine the number of the first line in its file, for messages
 */
record Board(List<String> lines, int firstLine) {
    private static final int MAX_SIDE = 100;

    /** No line of a level that fits needs more symbols, shortened or not. */
    private static final int MAX_LINE = 2 * MAX_SIDE * MAX_SIDE;

    private record Row(String symbols, int line) {}

    /** What a number repeats: where its symbols start, and how often they count. */
    private record Run(int start, int times) {}

    /** Reads the level, or throws an {@link IllegalArgumentException} that names the line of its mistake. */
    Sokoban level() {
        List<Row> rows = rows();
        int width = rows.stream().mapToInt(row -> row.symbols().length()).max().orElseThrow();
        Grid2D<Character> symbols = Grid2D.generate(width, rows.size(), (x, y) -> {
            String row = rows.get(y).symbols();
            return x < row.length() ? row.charAt(x) : ' ';
        });
        Grid2D<Tile> tiles =
                symbols.map((symbol, x, y) -> tile(symbol, rows.get(y).line()));
        List<GridPosition> workers = symbols.positions(symbol -> "@+pP".indexOf(symbol) >= 0);
        if (workers.size() != 1) {
            int line = rows.get(workers.isEmpty() ? 0 : workers.get(1).y()).line();
            throw bad(line, "The level needs one worker (@), but has " + workers.size() + ".");
        }
        int boxes = tiles.count(Tile::hasBox);
        if (boxes == 0 || boxes != tiles.count(Tile::isGoal)) {
            throw bad(
                    rows.get(0).line(),
                    "The level needs a goal for each box, but has " + boxes + " boxes ($) and "
                            + tiles.count(Tile::isGoal) + " goals (.).");
        }
        // The format lets boxes on goals stand in for the outer wall.
        Terrain<Tile> floor = Terrain.of(tiles, tile -> tile != Tile.WALL && tile != Tile.BOX_ON_GOAL);
        for (GridPosition cell : floor.floodFill(workers.get(0))) {
            if (tiles.neighbours(cell, false).size() < 4) {
                throw bad(rows.get(cell.y()).line(), "The worker can walk out of the level here.");
            }
        }
        return new Sokoban(tiles, workers.get(0));
    }

    /** The rows in full, without empty ones above and below. */
    private List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        int height = 0;
        for (int i = 0; i < lines.size(); i++) {
            String full = expand(lines.get(i), firstLine + i);
            for (String symbols : full.replaceFirst("\\|$", "").split("\\|", -1)) {
                boolean isEmpty = symbols.matches("[-_ ]*");
                if (!isEmpty) {
                    height = rows.size() + 1;
                    requireFit(height <= MAX_SIDE && symbols.length() <= MAX_SIDE);
                }
                if (height > 0 && rows.size() < MAX_SIDE) {
                    rows.add(new Row(isEmpty ? "" : symbols, firstLine + i));
                }
            }
        }
        return rows.subList(0, height);
    }

    private String expand(String text, int line) {
        requireFit(text.length() <= MAX_LINE);
        StringBuilder full = new StringBuilder();
        Deque<Run> open = new ArrayDeque<>();
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            char symbol = text.charAt(i);
            if (symbol >= '0' && symbol <= '9') {
                count = 10 * count + symbol - '0';
                requireFit(count <= MAX_LINE);
                if (count == 0) {
                    throw bad(line, "A number cannot start with 0.");
                }
                continue;
            }
            if (symbol != ')') {
                open.push(new Run(full.length(), Math.max(1, count)));
            } else if (open.isEmpty() || count > 0) {
                throw bad(line, count > 0 ? "A number has nothing to repeat." : "A \")\" has no \"(\".");
            }
            if (symbol != '(') {
                Run run = open.pop();
                String part = symbol == ')' ? full.substring(run.start()) : String.valueOf(symbol);
                requireFit(run.start() + part.length() * run.times() <= MAX_LINE);
                full.setLength(run.start());
                full.append(part.repeat(run.times()));
            }
            count = 0;
        }
        if (!open.isEmpty() || count > 0) {
            throw bad(line, count > 0 ? "A number has nothing to repeat." : "A \"(\" has no \")\".");
        }
        return full.toString();
    }

    private void requireFit(boolean fits) {
        if (!fits) {
            throw bad(firstLine, "The level is more than " + MAX_SIDE + " cells wide or high.");
        }
    }

    private static Tile tile(char symbol, int line) {
        return switch (symbol) {
            case '#' -> Tile.WALL;
            case '$', 'b' -> Tile.BOX;
            case '*', 'B' -> Tile.BOX_ON_GOAL;
            case '.', '+', 'P' -> Tile.GOAL;
            case ' ', '-', '_', '@', 'p' -> Tile.FLOOR;
            default -> throw bad(line, nameOf(symbol) + " is none of the symbols #$.@*+ _-bBpP");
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
