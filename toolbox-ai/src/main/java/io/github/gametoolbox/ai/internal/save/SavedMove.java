package io.github.gametoolbox.ai.internal.save;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A move as a save holds it.
 *
 * @param text the move's {@code toString}
 * @param rank which of the legal moves with that text it is, counted from 1
 * @param rankByShape which of those with the same {@linkplain #shapeOf shape} it is; 0 in version 1, which does not say
 */
public record SavedMove(String text, int rank, int rankByShape) {
    private static final int LONGEST_SHOWN = 60;

    /** The end of what {@code Object.toString} gives. A move such as "Buy@100000" ends like that too. */
    private static final Pattern ADDRESS = Pattern.compile("@[0-9a-f]{5,8}\\b");

    /** What only {@code Object.toString} gives: that of an array, a lambda, a nested class or a class in a package. */
    private static final Pattern SURE_ADDRESS =
            Pattern.compile("(?:\\[[A-Z]|;|/0x\\p{XDigit}+|\\$\\w+|[a-z]\\.[A-Z]\\w*)" + ADDRESS.pattern());

    /** Names one of the legal moves. */
    public static <M> SavedMove of(M move, List<M> legal) {
        int index = legal.indexOf(move);
        if (index < 0) {
            throw new IllegalStateException("A move that was played is not among the legal moves when they are listed"
                    + " again. Equal moves must be equal by equals().");
        }
        M listed = legal.get(index);
        String text = String.valueOf(listed);
        if (mayShowAnAddress(text)
                && !(listed instanceof String)
                && (text.startsWith(listed.getClass().getName() + "@" + Integer.toHexString(listed.hashCode()))
                        || SURE_ADDRESS.matcher(text).find())) {
            throw new IllegalStateException("A move is saved by its toString(), and that of "
                    + listed.getClass().getName() + " shows an address, which is another on every run. Write a"
                    + " toString() that names the move, such as \"e2-e4\".");
        }
        String shape = shapeOf(text);
        int rank = 1;
        int rankByShape = 1;
        for (M earlier : legal.subList(0, index)) {
            String other = String.valueOf(earlier);
            rank += text.equals(other) ? 1 : 0;
            rankByShape += shape.equals(shapeOf(other)) ? 1 : 0;
        }
        return new SavedMove(text, rank, rankByShape);
    }

    public static boolean mayShowAnAddress(String text) {
        return text.indexOf('@') >= 0 && ADDRESS.matcher(text).find();
    }

    /**
     * A text without what may be an address, and without the names that a record prints, which a minifier changes at each update.
     * {@code Step[from=1, to=2]} and {@code a[b=1, c=2]} both have the shape {@code [=1, =2]}. Saves depend on it as it is.
     */
    public static String shapeOf(String text) {
        String steady = text.indexOf('@') < 0 ? text : ADDRESS.matcher(text).replaceAll("[");
        StringBuilder shape = new StringBuilder();
        int name = 0;
        for (int at = 0; at < steady.length(); at++) {
            char c = steady.charAt(at);
            if (c == '[' || c == '=') {
                shape.setLength(name);
            }
            shape.append(c);
            name = c > '~' || c == '_' || c == '$' || Character.isLetterOrDigit(c) ? name : shape.length();
        }
        return shape.toString();
    }

    /** The legal move with this text, or null. */
    public <M> @Nullable M byText(List<M> legal) {
        return find(legal, rank, text::equals);
    }

    /** The legal move with this shape, or null. */
    public <M> @Nullable M byShape(List<M> legal) {
        String shape = shapeOf(text);
        return find(legal, rankByShape, other -> shape.equals(shapeOf(other)));
    }

    private static <M> @Nullable M find(List<M> legal, int rank, Predicate<String> fits) {
        int found = 0;
        for (M move : legal) {
            if (fits.test(String.valueOf(move)) && ++found == rank) {
                return move;
            }
        }
        return null;
    }

    /** The text in quotes and in printable ASCII, which no editor or encoding changes. */
    String quoted() {
        StringBuilder quoted = new StringBuilder("\"");
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    /** Undoes {@link #quoted}, or gives null if this is no quoted text. */
    static @Nullable String unquoted(String quoted) {
        if (!quoted.startsWith("\"")) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        int at = 1;
        while (at < quoted.length()) {
            char c = quoted.charAt(at++);
            if (c == '"') {
                return at == quoted.length() ? text.toString() : null;
            } else if (c != '\\') {
                text.append(c);
            } else if (quoted.startsWith("\"", at) || quoted.startsWith("\\", at)) {
                text.append(quoted.charAt(at++));
            } else if (at + 5 <= quoted.length() && quoted.substring(at, at + 5).matches("u\\p{XDigit}{4}")) {
                text.append((char) Integer.parseInt(quoted.substring(at + 1, at + 5), 16));
                at += 5;
            } else {
                return null;
            }
        }
        return null;
    }

    /** The text for a message. */
    @Override
    public String toString() {
        String quoted = quoted();
        return quoted.length() <= LONGEST_SHOWN ? quoted : quoted.substring(0, LONGEST_SHOWN) + "...";
    }
}
