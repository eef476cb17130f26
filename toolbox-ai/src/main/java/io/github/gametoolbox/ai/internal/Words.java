package io.github.gametoolbox.ai.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Moves and numbers as a person reads and types them. */
public final class Words {
    private static final int DIGITS = 4;

    private Words() {}

    public static <M> String list(List<M> moves, Function<M, String> name) {
        return moves.stream().map(name).collect(Collectors.joining(", "));
    }

    /** The move with this name, or else one whose name differs only in case. */
    public static <M> M find(List<M> moves, Function<M, String> name, String text) {
        for (M move : moves) {
            if (name.apply(move).equals(text)) {
                return move;
            }
        }
        for (M move : moves) {
            if (name.apply(move).equalsIgnoreCase(text)) {
                return move;
            }
        }
        throw new IllegalArgumentException("\"" + text + "\" is not a legal move.");
    }

    /** A text without what editors and keyboards slip in: byte-order marks, and spaces that do not break. */
    public static String plain(String text) {
        return text.replace("\uFEFF", "").replace('\u00A0', ' ');
    }

    /** As {@link String#stripTrailing}, which Android lacks at API 26. */
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    /** Four digits, or the whole number if it has more. The locale plays no part. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        int digits = Math.max(DIGITS, exact.precision() - exact.scale());
        return exact.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }
}
