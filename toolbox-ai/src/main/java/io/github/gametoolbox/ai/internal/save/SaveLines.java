package io.github.gametoolbox.ai.internal.save;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a text without what editors add: a byte-order mark, blank lines, and blanks round a line. It reads one line at
 * a time, so a wrong text costs no more than its first.
 */
final class SaveLines {
    private final String text;
    private String line = "";
    private int number = 1;

    /** Where the next line that is not blank begins, and its number. */
    private int rest;

    private int numberOfRest = 1;

    SaveLines(String text) {
        this.text = text;
        skipBlanks();
        advance();
    }

    static boolean isBlank(char c) {
        return c <= ' ' || c == '\u00A0' || c == '\uFEFF';
    }

    private void advance() {
        int start = rest;
        while (rest < text.length() && text.charAt(rest) != '\n' && text.charAt(rest) != '\r') {
            rest++;
        }
        line = text.substring(start, rest)
                .replace("\uFEFF", "")
                .replace('\u00A0', ' ')
                .trim();
        number = numberOfRest;
        skipBlanks();
    }

    private void skipBlanks() {
        for (; rest < text.length() && isBlank(text.charAt(rest)); rest++) {
            char c = text.charAt(rest);
            numberOfRest += c == '\n' || (c == '\r' && !text.startsWith("\n", rest + 1)) ? 1 : 0;
        }
    }

    boolean hasMore() {
        return !line.isEmpty();
    }

    boolean beginsWith(String word) {
        return line.startsWith(word);
    }

    boolean isAtLast() {
        return rest == text.length();
    }

    int number() {
        return number;
    }

    /** Passes the next line if it has this form. */
    @Nullable
    Matcher take(Pattern form) {
        Matcher matcher = form.matcher(line);
        if (!matcher.matches()) {
            return null;
        }
        advance();
        return matcher;
    }

    Matcher require(Pattern form, String what) {
        Matcher matcher = take(form);
        if (matcher == null) {
            throw new IllegalArgumentException(
                    isAtLast()
                            ? "The save is cut off before " + what + ", and so before move 1."
                            : "The save is damaged: line " + number + " should give " + what + ".");
        }
        return matcher;
    }
}
