package io.github.gametoolbox.connectfour.cli;

import java.util.Locale;

/** Makes a user's text safe to show in a terminal. */
final class Printable {
    private static final int LONGEST_QUOTE = 72;

    private Printable() {}

    /** The text in quotation marks, escaped, and cut short if it is long. */
    static String quote(String text) {
        boolean cut = text.length() > LONGEST_QUOTE;
        return '"' + escape(cut ? text.substring(0, LONGEST_QUOTE) : text) + (cut ? "...\"" : "\"");
    }

    /** The text with each control or invisible character replaced by its code, as in {@code <U+001B>}. */
    static String escape(String text) {
        StringBuilder shown = new StringBuilder();
        for (int c : text.codePoints().toArray()) {
            switch (Character.getType(c)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR ->
                    shown.append(c == '\t' ? " " : String.format(Locale.ROOT, "<U+%04X>", c));
                default -> shown.appendCodePoint(c);
            }
        }
        return shown.toString();
    }
}
