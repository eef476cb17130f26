package io.github.gametoolbox.ai.internal.save;

import io.github.gametoolbox.ai.internal.Words;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lines of a text, without the blank ones and the blanks round the others. */
final class SaveLines {
    private final Iterator<String> rest;
    private String line = "";
    private int number;

    SaveLines(String text) {
        rest = new BufferedReader(new StringReader(Words.stripTrailing(Words.plain(text))))
                .lines()
                .iterator();
        advance();
    }

    private void advance() {
        for (line = ""; line.isEmpty() && rest.hasNext(); number++) {
            line = rest.next().trim();
        }
    }

    boolean hasMore() {
        return !line.isEmpty();
    }

    boolean beginsWith(String word) {
        return line.startsWith(word);
    }

    boolean isAtLast() {
        return !rest.hasNext();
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
                            ? "The save is cut off before " + what + "."
                            : "The save is damaged: line " + number + " should give " + what + ".");
        }
        return matcher;
    }
}
