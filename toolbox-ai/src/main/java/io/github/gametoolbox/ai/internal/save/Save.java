package io.github.gametoolbox.ai.internal.save;

import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A saved round and its text. Users store this text, so every later release must read each version.
 *
 * <pre>
 * Game Toolbox save, version 2
 * game 5f3a09c1 0b77e2d4                   fingerprints by the moves' texts and by their shapes; may be left out
 * seed 42
 * round 2, after 1 won, 0 drawn, 0 lost    only from a session; it may go on with ", not counted"
 * moves 3                                  so that a text cut at a line's end is noticed
 * 1. "roll"
 * 2. #2 "five"                             the second of the legal moves that have this text
 * 3. ~2 "Hold[]"                           the second of those that have this shape, if that is not its #
 * check 9c1e44a0                           of all that the lines from "seed" on say
 * </pre>
 *
 * <p>With three or more players, each further one's results follow after a semicolon. Version 1 has no second fingerprint, no
 * {@code ~} and no check. No message quotes a line, since it may hold a secret of the game.
 */
public record Save(
        @Nullable Integer gameByTexts,
        @Nullable Integer gameByShapes,
        long seed,
        @Nullable Place place,
        List<SavedMove> moves,
        @Nullable Integer check) {
    /** Which round of a session this is, how the rounds before it ended, and whether its own result counts. */
    public record Place(int round, List<Card> cards, boolean counts) {}

    /** One player's results. */
    public record Card(int wins, int draws, int losses) {}

    static final String TITLE = "Game Toolbox save, version ";
    private static final int VERSION = 2;

    private static final Pattern HEAD = Pattern.compile(TITLE + "(\\d{1,9})");
    private static final Pattern OLD_GAME = Pattern.compile("game (\\p{XDigit}{8})");
    private static final Pattern GAME = Pattern.compile(OLD_GAME.pattern() + " (\\p{XDigit}{8})");
    private static final Pattern SEED = Pattern.compile("seed (-?\\d{1,19})");
    private static final Pattern CARD = Pattern.compile("(\\d{1,8}) won, (\\d{1,8}) drawn, (\\d{1,8}) lost");
    private static final Pattern PLACE = Pattern.compile("round ([1-9]\\d{0,8}), after (.*lost)(, not counted)?");
    private static final Pattern COUNT = Pattern.compile("moves (\\d{1,9})");
    private static final Pattern MOVE =
            Pattern.compile("(\\d{1,9})\\.\\s+(?:#(\\d{1,9})\\s+)?(?:~(\\d{1,9})\\s+)?(.*)", Pattern.DOTALL);
    private static final Pattern CHECK = Pattern.compile("check (\\p{XDigit}{8})");

    public String text() {
        String game = gameByTexts == null || gameByShapes == null
                ? ""
                : "game " + hex(gameByTexts) + " " + hex(gameByShapes) + "\n";
        String body = body();
        return TITLE + VERSION + "\n" + game + body + "check " + hex(checksum(body)) + "\n";
    }

    private String body() {
        StringBuilder text = new StringBuilder("seed " + seed + "\n");
        if (place != null) {
            String cards = place.cards.stream()
                    .map(card -> card.wins + " won, " + card.draws + " drawn, " + card.losses + " lost")
                    .collect(Collectors.joining("; "));
            text.append("round " + place.round + ", after " + cards + (place.counts ? "\n" : ", not counted\n"));
        }
        text.append("moves " + moves.size() + "\n");
        int number = 0;
        for (SavedMove move : moves) {
            text.append(++number + ". " + (move.rank() > 1 ? "#" + move.rank() + " " : "")
                    + (move.rankByShape() != move.rank() ? "~" + move.rankByShape() + " " : "") + move.quoted() + "\n");
        }
        return text.toString();
    }

    /** Whether the text that this was read from has a checksum that does not fit. */
    public boolean isDamaged() {
        return check != null && check != checksum(body());
    }

    private static int checksum(String body) {
        long sum = 0;
        for (int at = 0; at < body.length(); at++) {
            sum = SplitMix.mix(sum + body.charAt(at));
        }
        return (int) sum;
    }

    /** Reads a text, or throws an IllegalArgumentException that says what is wrong with it. */
    public static Save read(String text) {
        SaveLines lines = new SaveLines(text);
        boolean isOld = version(lines, text) == 1;
        Matcher game =
                lines.beginsWith("game") ? lines.require(isOld ? OLD_GAME : GAME, "the game's fingerprint") : null;
        long seed = seed(lines);
        Place place = lines.beginsWith("round") ? place(lines) : null;
        int count = number(lines.require(COUNT, "the number of moves"), 1);
        List<SavedMove> moves = new ArrayList<>();
        while (moves.size() < count) {
            moves.add(move(lines, moves.size() + 1, count, isOld));
        }
        Matcher check = isOld ? null : lines.require(CHECK, "the checksum");
        if (lines.hasMore()) {
            throw new IllegalArgumentException(
                    "The save says that it ends with move " + count + ", but goes on at line " + lines.number() + ".");
        }
        return new Save(
                game == null ? null : hex(game, 1),
                game == null || isOld ? null : hex(game, 2),
                seed,
                place,
                moves,
                check == null ? null : hex(check, 1));
    }

    private static int version(SaveLines lines, String text) {
        if (!lines.hasMore()) {
            throw new IllegalArgumentException("The save is empty.");
        }
        Matcher head = lines.take(HEAD);
        if (head == null) {
            throw new IllegalArgumentException(whyNoSave(text));
        }
        int version = number(head, 1);
        if (version < 1 || version > VERSION) {
            throw new IllegalArgumentException("The save has version " + version
                    + ", and this program reads only versions 1 to " + VERSION + ". Open it with a newer one.");
        }
        return version;
    }

    /** For a text that does not begin with the title. UTF-16 has a zero byte in each of the title's characters. */
    static String whyNoSave(String text) {
        return text.indexOf('\0') >= 0
                ? "This is no saved game, or an editor has stored it as UTF-16. A save is UTF-8."
                : "This is no saved game: its first line does not begin with \"" + TITLE.trim() + "\".";
    }

    private static long seed(SaveLines lines) {
        String digits = lines.require(SEED, "the seed").group(1);
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("The seed of the save does not fit in 64 bits.", e);
        }
    }

    private static Place place(SaveLines lines) {
        int line = lines.number();
        Matcher place = lines.require(PLACE, "the round and the score");
        List<Card> cards = new ArrayList<>();
        for (String results : place.group(2).split("; ", -1)) {
            Matcher card = CARD.matcher(results);
            if (!card.matches()) {
                throw new IllegalArgumentException("The save is damaged: line " + line + " should give the score.");
            }
            cards.add(new Card(number(card, 1), number(card, 2), number(card, 3)));
        }
        return new Place(number(place, 1), cards, place.group(3) == null);
    }

    private static SavedMove move(SaveLines lines, int number, int count, boolean isOld) {
        String which = "move " + number + " of " + count;
        if (!lines.hasMore() || lines.beginsWith("check")) {
            throw new IllegalArgumentException("The save is cut off before " + which + ".");
        }
        int line = lines.number();
        boolean last = lines.isAtLast();
        Matcher move = lines.take(MOVE);
        String text = move == null ? null : SavedMove.unquoted(move.group(4));
        if (move == null || text == null) {
            throw new IllegalArgumentException("The save is " + (last ? "cut off or " : "") + "damaged at " + which
                    + ": line " + line + " is not a number, a full stop and a move in quotes.");
        }
        if (number(move, 1) != number) {
            throw new IllegalArgumentException(
                    "The save lacks " + which + ": line " + line + " has move " + move.group(1) + " instead.");
        }
        int rank = move.group(2) == null ? 1 : number(move, 2);
        return new SavedMove(text, rank, isOld ? 0 : move.group(3) == null ? rank : number(move, 3));
    }

    private static int number(Matcher line, int group) {
        return Integer.parseInt(line.group(group));
    }

    private static int hex(Matcher line, int group) {
        return (int) Long.parseLong(line.group(group), 16);
    }

    private static String hex(int bits) {
        return Long.toHexString(1L << 32 | (bits & 0xFFFFFFFFL)).substring(1);
    }
}
