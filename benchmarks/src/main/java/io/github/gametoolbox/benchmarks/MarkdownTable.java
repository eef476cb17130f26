package io.github.gametoolbox.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A table whose cells stay plain text, whatever they contain. */
public final class MarkdownTable {
    private final List<String> lines = new ArrayList<>();

    public MarkdownTable(String... headings) {
        row(headings);
        lines.add("|" + "---|".repeat(headings.length));
    }

    public void row(String... cells) {
        lines.add(Arrays.stream(cells).map(MarkdownTable::escape).collect(Collectors.joining(" | ", "| ", " |")));
    }

    /** An underscore inside a word has no meaning in Markdown, so file names stay readable. */
    static String escape(String text) {
        return text.replaceAll("[\\\\|`*\\[\\]<>&~$#]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})", "\\\\$0")
                .replaceAll("\\R|\\p{Cntrl}", " ");
    }

    /** Three significant digits, and more only before the decimal point. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return "n/a";
        }
        int decimals = value == 0 ? 0 : Math.max(0, 2 - (int) Math.floor(Math.log10(Math.abs(value))));
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    @Override
    public String toString() {
        return String.join("\n", lines) + "\n";
    }
}
