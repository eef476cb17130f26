package io.github.gametoolbox.connectfour.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A line that names the columns of a table, and so says where the rows below it keep their moves and scores.
 *
 * @param delimiter what stands between cells
 * @param moves the index of the cell with the moves
 * @param score the index of the cell with the expected score, or -1 if none is named
 * @param size the number of cells
 */
record Header(char delimiter, int moves, int score, int size) {
    private static final Set<String> MOVES = Set.of("moves", "sequence", "movesequence", "movestring");
    // A table that has a "moves" column as well uses these for a label or a single move.
    private static final Set<String> MAYBE_MOVES = Set.of("position", "positions", "pos", "move", "board");
    private static final Set<String> SCORE = Set.of("score", "scores", "expected", "expectedscore");
    private static final Set<String> MAYBE_SCORE = Set.of("value", "result", "eval", "evaluation");
    private static final Set<String> LABELS = Set.of("", "id", "no", "index", "name", "note", "notes", "comment");

    /** The header that the line is, or null if it names no column of moves. */
    static @Nullable Header of(String line) {
        for (char delimiter : (Words.DELIMITERS + ' ').toCharArray()) {
            List<String> names = new ArrayList<>();
            for (String cell : Words.cells(line, delimiter)) {
                names.add(name(cell));
            }
            int moves = find(names, MOVES, MAYBE_MOVES);
            int score = find(names, SCORE, MAYBE_SCORE);
            // A title may have a word such as "positions" in it too, so other names need more evidence.
            boolean table = delimiter != ' ' && names.size() > 1 && (moves == 0 || score >= 0) && !hasMoves(names);
            if (moves >= 0 && (table || names.stream().allMatch(Header::isKnown))) {
                return new Header(delimiter, moves, score, names.size());
            }
        }
        return null;
    }

    /** As {@link #of}, but null if any word is not a usual name of a column. */
    static @Nullable Header ofKnownNames(String line) {
        return Words.of(line).stream().map(Header::name).allMatch(Header::isKnown) ? of(line) : null;
    }

    /** Whether the line is a row with a label before its moves, such as {@code board,44}, and so no new header. */
    boolean hasLabelledRow(String line) {
        List<String> cells = Words.cells(line, delimiter);
        if (moves == 0 || moves >= cells.size()) {
            return false;
        }
        String name = name(cells.get(moves));
        return Words.isDigits(name) || name.equals(Query.START);
    }

    /**
     * The moves of a row and then its scores, or all its words if the line is not laid out like this header.
     *
     * @throws BadLineException if the row has no moves, has them in several pieces, or leaves their cell in doubt
     */
    List<String> select(String line) throws BadLineException {
        List<String> cells = Words.cells(line, delimiter);
        if (cells.size() == 1 || size == 1) {
            return Words.of(line);
        }
        if (moves > 0 && cells.size() < size) {
            throw new BadLineException(cells.size() + " cells, where the header has " + size);
        }
        List<String> words = Words.of(cells.get(moves));
        if (words.isEmpty()) {
            throw new BadLineException("the cell for the moves is empty; write start for the empty board");
        }
        if (words.size() > 1 && words.stream().allMatch(Words::isDigits)) {
            throw new BadLineException("the moves must be written with nothing between them");
        }
        List<String> selected = new ArrayList<>();
        selected.add(String.join(" ", words));
        for (int i = 0; i < cells.size(); i++) {
            // Only a cell that the header gives another meaning is left out.
            if (i == score || i >= size || (score < 0 && i > moves)) {
                String cell = cells.get(i);
                selected.addAll(Words.of(i == score ? cell.replace(',', '.') : cell));
            }
        }
        return selected;
    }

    private static String name(String cell) {
        return String.join("", Words.of(cell.replace('_', ' '))).toLowerCase(Locale.ROOT);
    }

    /** Whether a cell could be a position. The numbers 1, 2, 3 and so on are the board's columns. */
    private static boolean hasMoves(List<String> names) {
        List<String> numbers = names.stream().filter(Words::isDigits).toList();
        boolean columns = numbers.size() > 1 && "123456789".startsWith(String.join("", numbers));
        return names.contains(Query.START) || !(numbers.isEmpty() || columns);
    }

    private static boolean isKnown(String name) {
        return List.of(MOVES, MAYBE_MOVES, SCORE, MAYBE_SCORE, LABELS).stream().anyMatch(names -> names.contains(name));
    }

    private static int find(List<String> names, Set<String> best, Set<String> fallback) {
        for (Set<String> wanted : List.of(best, fallback)) {
            for (int i = 0; i < names.size(); i++) {
                if (wanted.contains(names.get(i))) {
                    return i;
                }
            }
        }
        return -1;
    }
}
