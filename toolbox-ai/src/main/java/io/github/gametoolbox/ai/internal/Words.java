package io.github.gametoolbox.ai.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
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

    /** A mean with no more digits than its error leaves it, such as "0.64, give or take 0.05". */
    public static String sample(double mean, double error) {
        if (!Double.isFinite(mean + error)) {
            return number(mean, 1) + ", from too few games to tell";
        }
        BigDecimal reach = BigDecimal.valueOf(error).round(new MathContext(1, RoundingMode.UP));
        return BigDecimal.valueOf(mean)
                        .setScale(Math.max(0, reach.scale()), RoundingMode.HALF_UP)
                        .toPlainString() + ", give or take " + reach.toPlainString();
    }

    /** Four digits, or the whole number if it has more. The locale plays no part. */
    public static String number(double value) {
        return number(value, DIGITS);
    }

    private static String number(double value, int fewestDigits) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        int digits = Math.max(fewestDigits, exact.precision() - exact.scale());
        return exact.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }
}
