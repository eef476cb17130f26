package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.Solver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the lines of one input into positions. It remembers the header, and whether the positions have begun. */
final class QueryParser {
    private final BoardSize size;
    private @Nullable Header header;
    private boolean begun;
    private boolean title;

    QueryParser(BoardSize size) {
        this.size = size;
    }

    /**
     * The position on the line, or null for a blank line, a comment, a rule, a header or a title.
     *
     * @throws BadLineException if the line is anything else; the message quotes it
     */
    @Nullable
    Query parse(String line) throws BadLineException {
        title = false;
        String text = Words.withoutComment(Words.plain(line));
        List<String> words = Words.of(text);
        if (words.isEmpty() || (!isMoves(words.get(0)) && skip(text, words))) {
            return null;
        }
        try {
            return query(text, words);
        } catch (BadLineException e) {
            // On a wide board, a word such as "moves" is spelt in columns.
            Header named = Header.ofKnownNames(text);
            if (named != null) {
                header = named;
                return null;
            }
            throw new BadLineException(Printable.quote(text.strip()) + ": " + e.getMessage());
        }
    }

    /** Whether the last line was skipped as a title. That is a guess, which the user should hear of. */
    boolean skippedTitle() {
        return title;
    }

    private boolean skip(String text, List<String> words) {
        if (words.get(0).equalsIgnoreCase(Query.START) && words.size() == 1) {
            return false;
        }
        // A rule, a code fence, or the line with which a CSV file names its delimiter.
        if (String.join("", words).matches("[-=_*~:+`]{3,}|sep=")) {
            return true;
        }
        if (Lookalikes.couldBePosition(words, size.width()) || (header != null && header.hasLabelledRow(text))) {
            return false;
        }
        Header named = Header.of(text);
        if (named != null) {
            header = named;
            return true;
        }
        title = !begun && header == null;
        return title;
    }

    private Query query(String text, List<String> allWords) throws BadLineException {
        List<String> words = header == null ? allWords : header.select(text);
        String moves = words.get(0);
        boolean start = moves.equalsIgnoreCase(Query.START);
        begun |= start || isMoves(moves);
        if (header == null && words.size() == 1 && moves.length() <= 2 && beginsWithEmptyCell(text)) {
            throw new BadLineException("the cell for the moves is empty; write start for the empty board");
        }
        Bitboard board = start ? Bitboard.start(size) : play(moves);
        return new Query(start ? Query.START : moves, board, scores(words.subList(1, words.size())));
    }

    /** In {@code ,1} the number may well be a score that has lost its moves. */
    private static boolean beginsWithEmptyCell(String text) {
        String row = text.strip();
        return row.startsWith(",") || row.startsWith(";") || row.startsWith("\"\"");
    }

    private boolean isMoves(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (column(word.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    private int column(char symbol) {
        return ColumnSymbols.column(symbol, size.width());
    }

    private Bitboard play(String moves) throws BadLineException {
        for (int i = 0; i < moves.length(); i++) {
            if (column(moves.charAt(i)) < 0) {
                throw new BadLineException(Lookalikes.whyNotMoves(moves, i, size.width()));
            }
        }
        Bitboard board = Bitboard.start(size);
        for (int i = 0; i < moves.length(); i++) {
            int column = column(moves.charAt(i));
            if (column == 0 || column > size.width()) {
                String hint = column == 0 ? Lookalikes.whyZero(moves, i) : "the columns are 1 to " + size.width();
                throw new BadLineException("move " + (i + 1) + ": there is no column " + column + "; " + hint);
            }
            if (board.isFull(column - 1)) {
                throw new BadLineException("move " + (i + 1) + ": column " + column + " is full");
            }
            board = board.play(column - 1);
            if (board.outcome().isOver()) {
                throw new BadLineException("the game ended at move " + (i + 1));
            }
        }
        return board;
    }

    private List<Integer> scores(List<String> words) throws BadLineException {
        List<Integer> scores = new ArrayList<>(words.size());
        for (String word : words) {
            scores.add(score(word, words.size() == size.width()));
        }
        if (scores.size() > 1 && scores.size() != size.width()) {
            throw new BadLineException(scores.size() + " numbers follow the moves, where one score or " + size.width()
                    + " may; the moves must be written with nothing between them");
        }
        return scores;
    }

    private static int score(String word, boolean ofColumn) throws BadLineException {
        // A spreadsheet may write -2 as -2.00 or -2E+00. The plain form is tried first, to spare the pattern.
        if (Words.isDigits(word.startsWith("-") ? word.substring(1) : word)
                || word.matches("[-+]?[0-9]+(\\.[0-9]+)?([eE][-+][0-9]{1,2})?")) {
            double score = Double.parseDouble(word);
            if (score == Math.rint(score) && (Math.abs(score) < 100 || (ofColumn && score == Solver.FULL))) {
                return (int) score;
            }
        }
        String hint = "";
        if (Words.isDigits(word)) {
            hint = "; the moves must be written with nothing between them";
        } else if (word.matches("[0-9]+[eE]\\+[0-9]+")) {
            hint = "; a spreadsheet seems to have turned the moves into a number";
        } else if (Character.isLetter(word.charAt(0))) {
            hint = "; leave an unknown score out, and begin a comment with #";
        }
        throw new BadLineException(Printable.quote(word) + " is not a score" + hint);
    }
}
