package io.github.gametoolbox.connectfour.cli;

import java.util.List;
import java.util.Locale;

/** Tells a mistyped position from a line of prose, and guesses what went wrong with it. */
final class Lookalikes {
    private static final String START = Query.START;
    private static final int SPREADSHEET_DIGITS = 15;
    private static final String KEEP_AS_TEXT = "format its column as text and enter it again";

    private Lookalikes() {}

    /** Whether someone may have meant these words as a position. In doubt, they did. */
    static boolean couldBePosition(List<String> words, int width) {
        String first = words.get(0).toLowerCase(Locale.ROOT);
        if (Character.isDigit(first.charAt(0)) || Words.isSpreadsheetError(words.get(0), 0)) {
            return true;
        }
        for (String word : words) {
            // "Game 4453" has a position in it. "Set 3", "Report 2025" and "2025-11-30" have none.
            if (word.matches("(.*[:=(\\[])?[1-9]{3,}[.)\\]]?") || word.chars().anyMatch(Character::isISOControl)) {
                return true;
            }
        }
        if (words.stream().skip(1).anyMatch(word -> letters(word) > 0)) {
            return first.equals(START) && words.get(1).matches("[-+]?[0-9].*");
        }
        return first.chars().filter(Character::isDigit).count() >= letters(first)
                || first.matches("[a-i]+")
                || (width > 9 && strangers(first, width) <= 1)
                || resemblesStart(first);
    }

    /** Why the word is not a list of moves, given the index of its first character that is no digit. */
    static String whyNotMoves(String word, int index, int width) {
        if (Words.isSpreadsheetError(word, 0)) {
            return "this is a spreadsheet's error value, not a position";
        }
        if (word.matches("[0-9]+(\\.[0-9]+)?[eE]\\+[0-9]+|[0-9]+\\.[0-9]+([eE][0-9]+)?")) {
            return "a spreadsheet seems to have turned the moves into a number; " + KEEP_AS_TEXT;
        }
        if (resemblesStart(word.toLowerCase(Locale.ROOT))) {
            return "not a position; did you mean start?";
        }
        String character = Printable.quote(Character.toString(word.codePointAt(index)));
        String hint = "";
        if (width > 9) {
            hint = "; the columns are 1 to 9, and then a" + (width > 10 ? " to " + ColumnSymbols.symbol(width) : "");
        } else if (word.matches("\\p{L}+")) {
            hint = "; columns are digits, and a comment begins with #";
        }
        return "move " + (index + 1) + ": " + character + " is not a column" + hint;
    }

    /** What to add to "there is no column 0", for the first zero of the moves. */
    static String whyZero(String moves, int index) {
        boolean rounded = moves.length() > SPREADSHEET_DIGITS
                && index >= SPREADSHEET_DIGITS - 1
                && moves.substring(index).matches("0+");
        return rounded
                ? "columns count from 1, and a spreadsheet keeps only 15 digits of a number: " + KEEP_AS_TEXT
                : "columns count from 1";
    }

    private static long strangers(String word, int width) {
        return word.chars()
                .filter(symbol -> ColumnSymbols.column(symbol, width) < 0)
                .count();
    }

    private static long letters(String word) {
        return word.codePoints().filter(Character::isLetter).count();
    }

    /** Whether at most two insertions, deletions or changes turn the word into "start". */
    private static boolean resemblesStart(String word) {
        return isWithin(2, word, START);
    }

    private static boolean isWithin(int edits, String a, String b) {
        if (a.isEmpty() || b.isEmpty()) {
            return a.length() + b.length() <= edits;
        }
        if (a.charAt(0) == b.charAt(0)) {
            return isWithin(edits, a.substring(1), b.substring(1));
        }
        return edits > 0
                && (isWithin(edits - 1, a.substring(1), b)
                        || isWithin(edits - 1, a, b.substring(1))
                        || isWithin(edits - 1, a.substring(1), b.substring(1)));
    }
}
