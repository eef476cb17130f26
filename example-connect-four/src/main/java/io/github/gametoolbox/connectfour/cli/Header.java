package io.github.gametoolbox.connectfour.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line that names the columns of a table. It gives the cells of the moves and the score (or -1), and their number. */
record Header(char delimiter, int moves, int score, int size) {
    private static final String MOVES = "moves|(move)?sequence|movestring";
    private static final String MAYBE_MOVES = "positions?|pos|move|board";
    private static final String SCORE = "scores?|expected(score)?";
    private static final String MAYBE_SCORE = "value|result|eval(uation)?";
    private static final String USUAL =
            String.join("|", MOVES, MAYBE_MOVES, SCORE, MAYBE_SCORE, "id|no|index|name|notes?|comment|");

    /** The header that the line is, or null if it names no column of moves. */
    static @Nullable Header of(String line) {
        for (char delimiter : "\t;|, ".toCharArray()) {
            List<String> names = cells(line, delimiter).stream()
                    .map(cell ->
                            String.join("", Words.of(cell.replace('_', ' '))).toLowerCase(Locale.ROOT))
                    .toList();
            int moves = find(names, MOVES) >= 0 ? find(names, MOVES) : find(names, MAYBE_MOVES);
            int score = find(names, SCORE) >= 0 ? find(names, SCORE) : find(names, MAYBE_SCORE);
            // A title may have the word "positions" too, and a row the label "board". Names 1, 2, ... are columns.
            boolean row = find(names, "start|[0-9]{2,}") >= 0 || (find(names, "[0-9]") >= 0 && !names.contains("2"));
            boolean table = delimiter != ' ' && names.size() > 1 && (moves == 0 || score >= 0) && !row;
            if (moves >= 0 && (table || names.stream().allMatch(name -> name.matches(USUAL)))) {
                return new Header(delimiter, moves, score, names.size());
            }
        }
        return null;
    }

    /** The moves of a row and then its scores, or all its words if the line is not laid out like this header. */
    List<String> select(String line) throws BadLineException {
        List<String> cells = cells(line, delimiter);
        if (cells.size() == 1 || size == 1) {
            return Words.of(line);
        }
        if (moves > 0 && cells.size() < size) {
            throw new BadLineException(cells.size() + " cells, where the header has " + size);
        }
        List<String> selected = new ArrayList<>(List.of(String.join(" ", Words.of(cells.get(moves)))));
        for (int i = 0; i < cells.size(); i++) {
            // Only a cell that the header gives another meaning is left out.
            if (i == score || i >= size || (score < 0 && i > moves)) {
                selected.addAll(Words.of(i == score ? cells.get(i).replace(',', '.') : cells.get(i)));
            }
        }
        return selected;
    }

    /** The text between delimiters, empty cells included. A delimiter inside double quotes belongs to its cell. */
    private static List<String> cells(String line, char delimiter) {
        Pattern cell = Pattern.compile("[" + delimiter + "]((?:\"[^\"]*+\"?|[^\"" + delimiter + "]++)*+)");
        return delimiter == ' '
                ? Words.of(line)
                : cell.matcher(delimiter + line)
                        .results()
                        .map(found -> found.group(1))
                        .toList();
    }

    private static int find(List<String> names, String wanted) {
        return IntStream.range(0, names.size())
                .filter(i -> names.get(i).matches(wanted))
                .findFirst()
                .orElse(-1);
    }
}
