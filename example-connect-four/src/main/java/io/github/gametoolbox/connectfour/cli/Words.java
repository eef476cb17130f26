package io.github.gametoolbox.connectfour.cli;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a line into words, whichever editor or spreadsheet wrote it, and quotes it safely in a message. */
final class Words {
    /** What a spreadsheet shows in a cell that failed. It begins with #, but is no comment. */
    static final String SPREADSHEET_ERROR = "#(?:(?:NUM|VALUE|REF|DIV/0|NULL|ERROR)!|NAME\\?|N/A)";

    private static final Pattern COMMENT = Pattern.compile("(?<![^ \t;|,\"'])(?!" + SPREADSHEET_ERROR + ")(#|//)");

    /** Group 1 is the word without its quotes. A spreadsheet keeps long digits intact as ="4453" or '4453. */
    private static final Pattern WORD = Pattern.compile("(?:=\")?[\"']*+([^ \t;|,]*?)[\"']*+(?![^ \t;|,])");

    private static final int LONGEST_QUOTE = 72;

    private Words() {}

    /** The line without its comment and invisible characters, and with plain spaces, quotes, minus signs and digits. */
    static String plain(String line) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            switch (c) {
                // Zero-width spaces, direction marks, and the end-of-file mark of DOS.
                case 0x200B, 0x2060, 0x200E, 0x200F, 0x1A -> {}
                case '“', '”', '„' -> plain.append('"');
                case '‘', '’' -> plain.append('\'');
                case 0x2010, 0x2011, 0x2013, 0x2212 -> plain.append('-');
                default -> {
                    boolean space = c == '\f' || Character.getType(c) == Character.SPACE_SEPARATOR;
                    boolean fullWidth = c >= '！' && c <= '～';
                    plain.append(space ? ' ' : fullWidth ? (char) (c - '！' + '!') : c);
                }
            }
        }
        Matcher comment = COMMENT.matcher(plain);
        return plain.substring(0, comment.find() ? comment.start() : plain.length());
    }

    /** The words between spaces and delimiters, without the quotes around them. None is empty. */
    static List<String> of(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> word.group(1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The text in quotation marks, cut short if it is long, and with control characters shown by their codes. */
    static String quote(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + escape(start) + '"';
    }

    static String escape(String text) {
        return Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]")
                .matcher(text.replace('\t', ' '))
                .replaceAll(hidden ->
                        String.format(Locale.ROOT, "<U+%04X>", hidden.group().codePointAt(0)));
    }
}
