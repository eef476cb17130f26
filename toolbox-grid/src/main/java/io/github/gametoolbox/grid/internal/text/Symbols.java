package io.github.gametoolbox.grid.internal.text;

import org.jspecify.annotations.Nullable;

/**
 * Finds where one visible character ends and the next begins. This covers accents and emoji, which is the part of
 * Unicode's grapheme clusters that boards use. The JDK's own rules differ between its versions and in the browser.
 */
public final class Symbols {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int FIRST_COMBINING_MARK = 0x300;
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    private Symbols() {}

    /** Whether a text can stand for one cell of a picture. */
    public static boolean isOne(@Nullable String text) {
        return text != null
                && !text.isEmpty()
                && end(text, 0) == text.length()
                && !text.contains("\n")
                && !text.contains("\r")
                && !text.startsWith(BYTE_ORDER_MARK);
    }

    static String withoutByteOrderMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    static int count(String text) {
        int count = 0;
        for (int start = 0; start < text.length(); start = end(text, start)) {
            count++;
        }
        return count;
    }

    /** The index just after the symbol that begins at {@code start}. */
    public static int end(CharSequence text, int start) {
        int last = Character.codePointAt(text, start);
        int end = start + Character.charCount(last);
        boolean halfAFlag = isFlagLetter(last);
        while (end < text.length()) {
            int next = Character.codePointAt(text, end);
            if (next < FIRST_COMBINING_MARK
                    || !(attaches(next) || last == ZERO_WIDTH_JOINER || (halfAFlag && isFlagLetter(next)))) {
                break;
            }
            halfAFlag = false;
            last = next;
            end += Character.charCount(next);
        }
        return end;
    }

    private static boolean attaches(int codePoint) {
        int type = Character.getType(codePoint);
        boolean skinTone = codePoint >= 0x1F3FB && codePoint <= 0x1F3FF;
        boolean tag = codePoint >= 0xE0020 && codePoint <= 0xE007F;
        return type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || codePoint == ZERO_WIDTH_JOINER
                || skinTone
                || tag;
    }

    private static boolean isFlagLetter(int codePoint) {
        return codePoint >= 0x1F1E6 && codePoint <= 0x1F1FF;
    }
}
