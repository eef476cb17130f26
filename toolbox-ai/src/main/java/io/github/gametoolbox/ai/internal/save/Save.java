package io.github.gametoolbox.ai.internal.save;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A saved round and its text. Users store this text, so every later release must read version 1.
 *
 * <pre>
 * Game Toolbox save, version 1
 * game 5f3a09c1                            a fingerprint of the rules and the start; may be left out
 * seed 42
 * round 2, after 1 won, 0 drawn, 0 lost    only from a series; it may go on with ", not counted"
 * moves 2                                  so that a text cut at a line's end is noticed
 * 1. "roll"
 * 2. #2 "five"                             the second of the legal moves that have this text
 * </pre>
 *
 * <p>No message quotes a line, since it may hold a secret of the game.
 */
public record Save(
        @Nullable Integer game, long seed, @Nullable Place place, List<SavedMove> moves) {
    /** Which round of a series this is, how the rounds before it ended, and whether its own result counts. */
    public record Place(int round, int wins, int draws, int losses, boolean counts) {}

    static final String TITLE = "Game Toolbox save, version ";

    private static final int VERSION = 1;
    private static final Pattern HEAD = Pattern.compile(TITLE + "(\\d{1,9})");
    private static final Pattern GAME = Pattern.compile("game (\\p{XDigit}{8})");
    private static final Pattern SEED = Pattern.compile("seed (-?\\d{1,19})");
    private static final Pattern PLACE = Pattern.compile(
            "round ([1-9]\\d{0,8}), after (\\d{1,8}) won, (\\d{1,8}) drawn, (\\d{1,8}) lost(, not counted)?");
    private static final Pattern COUNT = Pattern.compile("moves (\\d{1,9})");
    private static final Pattern MOVE = Pattern.compile("(\\d{1,9})\\.\\s+(?:#(\\d{1,9})\\s+)?(.*)", Pattern.DOTALL);

    public String text() {
        StringBuilder text = new StringBuilder(TITLE + VERSION + "\n");
        if (game != null) {
            text.append(
                    "game " + Long.toHexString(1L << 32 | (game & 0xFFFFFFFFL)).substring(1) + "\n");
        }
        text.append("seed " + seed + "\n");
        if (place != null) {
            text.append("round " + place.round + ", after " + place.wins + " won, " + place.draws + " drawn, "
                    + place.losses + " lost" + (place.counts ? "\n" : ", not counted\n"));
        }
        text.append("moves " + moves.size() + "\n");
        int number = 0;
        for (SavedMove move : moves) {
            text.append(++number + ". " + (move.rank() > 1 ? "#" + move.rank() + " " : "") + move.quoted() + "\n");
        }
        return text.toString();
    }

    /** Reads a text, or throws an IllegalArgumentException that says what is wrong with it. */
    public static Save read(String text) {
        SaveLines lines = new SaveLines(text);
        checkVersion(lines, text);
        Matcher game = lines.beginsWith("game") ? lines.require(GAME, "the game's fingerprint") : null;
        long seed = seed(lines);
        Matcher place = lines.beginsWith("round") ? lines.require(PLACE, "the round and the score") : null;
        int count = number(lines.require(COUNT, "the number of moves"), 1);
        List<SavedMove> moves = new ArrayList<>();
        while (moves.size() < count) {
            moves.add(move(lines, moves.size() + 1, count));
        }
        if (lines.hasMore()) {
            throw new IllegalArgumentException(
                    "The save says that it has " + count + " moves, but goes on at line " + lines.number() + ".");
        }
        return new Save(
                game == null ? null : Integer.valueOf((int) Long.parseLong(game.group(1), 16)),
                seed,
                place == null
                        ? null
                        : new Place(
                                number(place, 1),
                                number(place, 2),
                                number(place, 3),
                                number(place, 4),
                                place.group(5) == null),
                moves);
    }

    private static void checkVersion(SaveLines lines, String text) {
        if (!lines.hasMore()) {
            throw new IllegalArgumentException("The save is empty.");
        }
        Matcher head = lines.take(HEAD);
        if (head == null) {
            throw new IllegalArgumentException(whyNoSave(text));
        }
        if (number(head, 1) != VERSION) {
            throw new IllegalArgumentException("The save has version " + head.group(1)
                    + ", and this program reads only version " + VERSION + ". Open it with a newer one.");
        }
    }

    /** For a text that does not begin with the title. UTF-16 has a zero byte in each of the title's characters. */
    static String whyNoSave(String text) {
        return text.indexOf('\0') >= 0
                ? "This is no saved game, or an editor has stored it as UTF-16. A save is UTF-8."
                : "This is no saved game: its first line is not \"" + TITLE + VERSION + "\".";
    }

    private static long seed(SaveLines lines) {
        String digits = lines.require(SEED, "the seed").group(1);
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("The seed of the save does not fit in 64 bits.", e);
        }
    }

    private static SavedMove move(SaveLines lines, int number, int count) {
        String which = "move " + number + " of " + count;
        if (!lines.hasMore()) {
            throw new IllegalArgumentException("The save is cut off before " + which + ".");
        }
        int line = lines.number();
        boolean last = lines.isAtLast();
        Matcher move = lines.take(MOVE);
        String text = move == null ? null : SavedMove.unquoted(move.group(3));
        if (move == null || text == null) {
            throw new IllegalArgumentException("The save is " + (last ? "cut off or " : "") + "damaged at " + which
                    + ": line " + line + " is not a number, a full stop and a move in quotes.");
        }
        if (number(move, 1) != number) {
            throw new IllegalArgumentException(
                    "The save lacks " + which + ": line " + line + " has move " + move.group(1) + " instead.");
        }
        return new SavedMove(text, move.group(2) == null ? 1 : number(move, 2));
    }

    private static int number(Matcher line, int group) {
        return Integer.parseInt(line.group(group));
    }
}
