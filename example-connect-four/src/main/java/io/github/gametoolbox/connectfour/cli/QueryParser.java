package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns the lines of one input into positions. It remembers the header, and whether the positions have begun. It accepts:
 *
 * <ul>
 *   <li>Separators: spaces, tabs, commas, semicolons or {@code |}, with any padding.
 *   <li>Quotes: {@code "4453"}, {@code '4453'}, curly quotes, and a spreadsheet's {@code '4453} or {@code ="4453"}.
 *   <li>Scores: {@code 2}, {@code +2}, {@code 2.00}, {@code 2E+00}, and a typographic minus sign. When a single score is compared
 *       with the scores of all columns, the best column counts.
 *   <li>Comments, from a word that begins with {@code #} or {@code //} to the end of the line.
 *   <li>Filler: blank lines, empty rows, rules such as {@code -----}, code fences and {@code sep=;}.
 *   <li>A header, which names a {@code moves} or {@code position} column. If it names a {@code score} or {@code expected} column
 *       too, the columns may be in any order and others are ignored. Below the first position, a header must name a score column
 *       or repeat the earlier header.
 *   <li>A title: other text above the header and the first position. It is skipped with a note, and is an error only if no position
 *       follows. Text that could be a mistyped position, such as {@code 44a5} or {@code Game 4453}, is never taken for a title.
 * </ul>
 *
 * <p>A word that spells a legal position is read as one: on 31 columns, {@code moves} is five moves and not a header. A line may have
 * 4,096 characters. Workbooks and compressed files are refused.
 */
final class QueryParser {
    /** A spreadsheet may write -2 as -2.00 or -2E+00. */
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]+(\\.[0-9]+)?([eE][-+][0-9]{1,2})?");

    /** In {@code ,1} the number may well be a score that has lost its moves. */
    private static final Pattern LONE_SCORE = Pattern.compile(" *([,;]|\"\")[\\s,;\"'=]*[0-9]{1,2}[\\s,;\"']*");

    private final BoardSize size;
    private @Nullable Header header;
    private boolean begun;
    private boolean title = true;

    QueryParser(BoardSize size) {
        this.size = size;
    }

    /** The position on the line, or null for a blank line, a comment, a rule or a header. Anything else is thrown. */
    @Nullable
    Query parse(String line) throws BadLineException {
        if (line.length() > LineReader.LONGEST_LINE) {
            throw new BadLineException("longer than the limit of " + LineReader.LONGEST_LINE + " characters");
        }
        String text = Words.plain(line);
        List<String> words = Words.of(text);
        try {
            return words.isEmpty() ? null : query(text, header == null ? words : header.select(text));
        } catch (BadLineException e) {
            if (String.join("", words).matches("[-=_*~:+`]{3,}|sep=") || takeHeader(text)) {
                return null;
            }
            title &= !begun && header == null && !Lookalikes.couldBePosition(words, size.width());
            String hint = text.contains("\uFFFD") ? "; if the file is not UTF-8, try --encoding windows-1252" : "";
            String reason = title ? "skipped as a title, since a position looks like 4453" : e.getMessage() + hint;
            throw new BadLineException(Words.quote(text.strip()) + ": " + reason, title);
        }
    }

    /** Among the positions, a word such as "position" is a stray one, unless it repeats the header or names a score too. */
    private boolean takeHeader(String text) {
        Header named = Header.of(text);
        boolean taken = named != null && (!begun || named.score() >= 0 || named.equals(header));
        header = taken ? named : header;
        return taken;
    }

    private Query query(String text, List<String> words) throws BadLineException {
        if (words.get(0).isEmpty()
                || (header == null && LONE_SCORE.matcher(text).matches())) {
            throw new BadLineException("the cell for the moves is empty; write start for the empty board");
        }
        boolean start = words.get(0).equalsIgnoreCase(Query.START);
        Bitboard board = play(start ? "" : words.get(0));
        List<Integer> scores = new ArrayList<>();
        for (String word : words.subList(1, words.size())) {
            scores.add(score(word, words.size() - 1 == size.width()));
        }
        if (scores.size() > 1 && scores.size() != size.width()) {
            throw new BadLineException(scores.size() + " numbers follow the moves, where one score or " + size.width()
                    + " may; the moves must be written with nothing between them");
        }
        begun = true;
        return new Query(start ? Query.START : words.get(0), board, scores);
    }

    /** The number of a digit, or of a letter that is a column of a board this wide (a is 10), or else -1. */
    private int column(char symbol) {
        return symbol < 128 ? Character.digit(symbol, Math.max(10, size.width() + 1)) : -1;
    }

    private Bitboard play(String moves) throws BadLineException {
        for (int i = 0; i < moves.length(); i++) {
            if (column(moves.charAt(i)) < 0) {
                throw new BadLineException(Lookalikes.whyNotMoves(moves, i, size.width()));
            }
        }
        Bitboard board = Bitboard.start(size);
        for (int move = 1; move <= moves.length(); move++) {
            int column = column(moves.charAt(move - 1));
            if (column == 0 || column > size.width()) {
                String hint = column == 0 ? "columns count from 1" : "the columns are 1 to " + size.width();
                boolean rounded = move >= 15 && moves.matches("[1-9]+0+");
                throw new BadLineException("move " + move + ": there is no column " + column + "; " + hint
                        + (rounded ? ", and a spreadsheet keeps only 15 digits of a number: use text" : ""));
            }
            if (board.isFull(column - 1)) {
                throw new BadLineException("move " + move + ": column " + column + " is full");
            }
            board = board.play(column - 1);
            if (board.outcome().winner().isPresent()) {
                throw new BadLineException("the game ended at move " + move);
            }
        }
        return board;
    }

    private static int score(String word, boolean ofColumn) throws BadLineException {
        double score = NUMBER.matcher(word).matches() ? Double.parseDouble(word) : Double.NaN;
        if (score == Math.rint(score) && (Math.abs(score) < 100 || (ofColumn && score == Solver.FULL))) {
            return (int) score;
        }
        String hint = word.matches("[0-9]+(E\\+[0-9]+)?")
                ? "the moves must be written with nothing between them, and in a spreadsheet as text"
                : "leave an unknown score out, and begin a comment with #";
        throw new BadLineException(Words.quote(word) + " is not a score; " + hint);
    }
}
