package io.github.gametoolbox.connectfour.cli;

import java.util.List;

/** Tells a mistyped position from a title, and guesses what went wrong with it. */
final class Lookalikes {
    /** The letters of "start" in a muddle, or the word with one wrong key. */
    private static final String NEARLY_START = "(?i)[start]{4,6}|.tart|s.art|st.rt|sta.t|star.|start.";

    /** "Game 4453" has moves in it. "Set 3", "Report 2025" and "2025-11-30" have none. */
    private static final String WITH_MOVES = ".*(?<![\\d.])[1-9]{3,}(?!\\d).*";

    private Lookalikes() {}

    /** Whether someone may have meant these words as a position. In doubt, they did. */
    static boolean couldBePosition(List<String> words, int width) {
        String line = String.join(" ", words);
        String first = words.get(0);
        int digits = first.replaceAll("\\D", "").length();
        int letters = first.replaceAll("\\P{L}", "").length();
        if (digits > letters || line.matches(WITH_MOVES + "|[\\d#].*|(?i)start [-+]?\\d.*")) {
            return true;
        }
        boolean prose = line.matches(".* .*\\p{L}.*");
        return !prose && (digits == letters || width > 9 || first.matches(NEARLY_START + "|[a-i]+"));
    }

    /** Why the word is not a list of moves, given the index of its first character that is no column. */
    static String whyNotMoves(String word, int index, int width) {
        if (word.matches(Words.SPREADSHEET_ERROR)) {
            return "this is a spreadsheet's error value, not a position";
        }
        if (word.matches("[0-9]+\\.[0-9]+|[0-9. ]+[eE]\\+[0-9]+")) {
            return "a spreadsheet seems to have turned the moves into a number; format their column as text";
        }
        if (word.matches("[0-9 ]+")) {
            return "the moves must be written with nothing between them";
        }
        if (word.matches(NEARLY_START)) {
            return "not a position; did you mean start?";
        }
        String hint = word.matches("\\p{L}+") ? "; columns are digits, and a comment begins with #" : "";
        if (width > 9) {
            hint = "; the columns are 1 to 9, and then a" + (width > 10 ? " to " + Character.forDigit(width, 36) : "");
        }
        String character = Words.quote(Character.toString(word.codePointAt(index)));
        return "move " + (index + 1) + ": " + character + " is not a column" + hint;
    }
}
