package io.github.gametoolbox.connectfour.cli;

import java.util.ArrayList;
import java.util.List;

/** Cuts a line into words or cells, whichever editor or spreadsheet wrote it. */
final class Words {
    /** What may stand between the cells of a table, the least ambiguous first. */
    static final String DELIMITERS = "\t;|,";

    private static final List<String> SPREADSHEET_ERRORS =
            List.of("#NUM!", "#VALUE!", "#REF!", "#NAME?", "#N/A", "#DIV/0!", "#NULL!", "#ERROR!");

    private Words() {}

    /** The line without invisible characters, and with plain spaces, quotes, minus signs and digits. */
    static String plain(String line) {
        StringBuilder plain = new StringBuilder(line.length());
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            switch (c) {
                // Byte-order marks, zero-width spaces, direction marks, and the end-of-file mark of DOS.
                case 0xFEFF, 0x200B, 0x2060, 0x200E, 0x200F, 0x1A -> {}
                case 0x201C, 0x201D, 0x201E -> plain.append('"');
                case 0x2018, 0x2019 -> plain.append('\'');
                case 0x2010, 0x2011, 0x2013, 0x2212 -> plain.append('-');
                case '\f' -> plain.append(' ');
                default -> {
                    if (c >= 0xFF01 && c <= 0xFF5E) {
                        plain.append((char) (c - 0xFF01 + '!')); // the full-width forms of ASCII
                    } else {
                        plain.append(c > '~' && Character.getType(c) == Character.SPACE_SEPARATOR ? ' ' : c);
                    }
                }
            }
        }
        return plain.toString();
    }

    /** The line up to a {@code #} or {@code //} that begins a word. A spreadsheet's {@code #NUM!} is no comment. */
    static String withoutComment(String line) {
        for (int i = 0; i < line.length(); i++) {
            boolean marker = (line.charAt(i) == '#' && !isSpreadsheetError(line, i)) || line.startsWith("//", i);
            if (marker && (i == 0 || isSeparator(line.charAt(i - 1)) || isQuote(line.charAt(i - 1)))) {
                return line.substring(0, i);
            }
        }
        return line;
    }

    /** Whether the text has one of a spreadsheet's error values at the index. */
    static boolean isSpreadsheetError(String text, int index) {
        for (String error : SPREADSHEET_ERRORS) {
            if (text.startsWith(error, index)) {
                return true;
            }
        }
        return false;
    }

    /** The words between spaces and delimiters, without the quotes around them. None is empty. */
    static List<String> of(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || isSeparator(text.charAt(end))) {
                String word = unquote(text, start, end);
                if (!word.isEmpty()) {
                    words.add(word);
                }
                start = end + 1;
            }
        }
        return words;
    }

    /** The text between delimiters, empty cells included. A delimiter inside double quotes belongs to its cell. */
    static List<String> cells(String line, char delimiter) {
        if (delimiter == ' ') {
            return of(line);
        }
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) == '"') {
                quoted = !quoted;
            } else if (line.charAt(i) == delimiter && !quoted) {
                cells.add(line.substring(start, i));
                start = i + 1;
            }
        }
        cells.add(line.substring(start));
        return cells;
    }

    /** Whether the text is one or more of the digits 0 to 9. */
    static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private static String unquote(String text, int start, int end) {
        // A spreadsheet keeps long digits intact as ="4453" or '4453.
        int first = start;
        while (first < end && (isQuote(text.charAt(first)) || text.startsWith("=\"", first))) {
            first++;
        }
        int last = end;
        while (last > first && isQuote(text.charAt(last - 1))) {
            last--;
        }
        return text.substring(first, last);
    }

    private static boolean isSeparator(char c) {
        return c == ' ' || DELIMITERS.indexOf(c) >= 0;
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }
}
