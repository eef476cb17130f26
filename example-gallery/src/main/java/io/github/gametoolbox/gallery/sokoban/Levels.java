package io.github.gametoolbox.gallery.sokoban;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the levels in a text of the SOK format, of which XSB is the plain part. A level is a run of lines that draw a
 * {@link Board}. All other lines, such as titles, notes and saved games, only set the levels apart.
 */
public final class Levels {
    private static final Pattern COMMENT = Pattern.compile("(;|^::).*");
    private static final Pattern PLAIN_SYMBOLS = Pattern.compile("[-_ #$.@*+]+");
    private static final Pattern ALL_SYMBOLS = Pattern.compile("[-_ #$.@*+pPbB\\d()|]+");
    private static final Pattern NO_PIECE = Pattern.compile("[-_ \\d()]");
    private static final Pattern LOOSE_END = Pattern.compile("(^|\\|)[^#*B|]|[^#*B|]($|\\|)");
    private static final Pattern COUNT_OF_NOTHING = Pattern.compile("\\d($|[)|])");
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");

    private Levels() {}

    /**
     * Reads all the levels.
     *
     * @throws IllegalArgumentException if there is none, or one is bad; the message names its line
     */
    public static List<Sokoban> parse(String text) {
        return find(text).stream().map(Board::level).toList();
    }

    /** Finds the levels without reading them, so that a bad one keeps its number and spoils no other. */
    static List<Board> find(String text) {
        List<String> lines = Arrays.stream(
                        (text.replace("\uFEFF", "").replace('\u00A0', ' ') + "\n\n").split("\r\n|\r|\n", -1))
                .map(line -> COMMENT.matcher(line).replaceFirst("").stripTrailing())
                .toList();
        List<Board> boards = new ArrayList<>();
        int first = 0;
        int worker = -1;
        int wallLess = -1;
        for (int line = 0; line < lines.size(); line++) {
            String row = lines.get(line);
            if (!isRow(lines, line)) {
                add(boards, lines, first, line);
                first = line + 1;
            } else if (hasAny(row, "@+pP")) {
                // Between two workers, a line such as ----- is a rule that parts their levels.
                if (worker >= first && wallLess > worker) {
                    add(boards, lines, first, wallLess);
                    first = wallLess + 1;
                }
                worker = line;
            } else if (!row.contains("#")) {
                wallLess = line;
            }
        }
        if (boards.isEmpty()) {
            throw new IllegalArgumentException("There is no level: no rows of walls (#) round a worker (@).");
        }
        return boards;
    }

    private static void add(List<Board> boards, List<String> lines, int first, int end) {
        List<String> rows = lines.subList(first, end);
        // Walls and stars alone are a rule between the levels, or the frame of a title.
        if (rows.stream().anyMatch(row -> hasAny(row, "$.@+pPb"))) {
            boards.add(new Board(rows, first + 1));
        }
    }

    /** A line with a mistake counts too, if it has a wall and no word, and stands among rows. The board will name the mistake. */
    private static boolean isRow(List<String> lines, int line) {
        String text = lines.get(line);
        if (isSound(text)) {
            return true;
        }
        return text.contains("#")
                && !WORD.matcher(text).find()
                && (text.contains("#|") || (line > 0 && isSound(lines.get(line - 1)) && isSound(lines.get(line + 1))));
    }

    /**
     * Letters and digits also make titles, such as "#1." or "#2 b". So with them a line must keep the format's rule, that the
     * outermost pieces of each row are walls or boxes on goals.
     */
    private static boolean isSound(String line) {
        if (line.contains("#") && PLAIN_SYMBOLS.matcher(line).matches()) {
            return true;
        }
        return ALL_SYMBOLS.matcher(line).matches()
                && hasAny(line, "#*B-_")
                && !COUNT_OF_NOTHING.matcher(line).find()
                && !LOOSE_END.matcher(NO_PIECE.matcher(line).replaceAll("")).find();
    }

    private static boolean hasAny(String line, String symbols) {
        return line.chars().anyMatch(symbol -> symbols.indexOf(symbol) >= 0);
    }
}
