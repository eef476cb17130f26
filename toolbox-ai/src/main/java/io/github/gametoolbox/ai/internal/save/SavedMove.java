package io.github.gametoolbox.ai.internal.save;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A move as a save holds it.
 *
 * @param text the move's {@code toString}
 * @param rank which of the legal moves with that text it is, counted from 1
 */
public record SavedMove(String text, int rank) {
    private static final int LONGEST_SHOWN = 60;

    /** What {@code Object.toString} gives for an array, a lambda or an object of a named class. */
    private static final Pattern ADDRESS = Pattern.compile("\\b(?:[A-Z][\\w$]*;?|0x\\p{XDigit}+)@[0-9a-f]{6,8}\\b");

    /** Names one of the legal moves. */
    public static <M> SavedMove of(M move, List<M> legal) {
        int index = legal.indexOf(move);
        if (index < 0) {
            throw new IllegalStateException("A move that was played is not among the legal moves when they are listed"
                    + " again. Equal moves must be equal by equals().");
        }
        M listed = legal.get(index);
        String text = String.valueOf(listed);
        if (showsAnAddress(listed, text)) {
            throw new IllegalStateException("A move is saved by its toString(), and that of "
                    + listed.getClass().getName() + " shows an address, which is another on every run. Write a"
                    + " toString() that names the move, such as \"e2-e4\".");
        }
        int rank = 1;
        for (M earlier : legal.subList(0, index)) {
            rank += text.equals(String.valueOf(earlier)) ? 1 : 0;
        }
        return new SavedMove(text, rank);
    }

    /** Whether a move, or a part of it, has no {@code toString} of its own. */
    public static boolean showsAnAddress(@Nullable Object move, String text) {
        return move != null
                && text.indexOf('@') >= 0
                && (text.equals(move.getClass().getName() + "@" + Integer.toHexString(move.hashCode()))
                        || ADDRESS.matcher(text).find());
    }

    /** The legal move that this names, or null. */
    public <M> @Nullable M among(List<M> legal) {
        int found = 0;
        for (M move : legal) {
            if (text.equals(String.valueOf(move)) && ++found == rank) {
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
