package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import java.time.Duration;
import java.util.Iterator;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/**
 * The functions that a Worker can call. TeaVM compiles them, and all that they reach, to Wasm GC. Each Worker has its own
 * copy of these fields, and plays one of three roles: referee, opponent or analyst. Every result is JSON. A function that
 * returns a view gives {@code null} if nothing changed.
 */
final class Exports {
    private static @Nullable WebGame<?, ?> game;
    private static @Nullable Referee<?, ?> referee;
    private static long seed;

    private Exports() {}

    /** Chooses one of the games that {@link Wasm} has listed, counted from 0. It comes before any other call. */
    @JSExport
    public static void open(int number, String elementsSeed) {
        Iterator<?> suppliers = ServiceLoader.load(Supplier.class).iterator();
        for (int skipped = 0; skipped < number; skipped++) {
            suppliers.next();
        }
        game = (WebGame<?, ?>) ((Supplier<?>) suppliers.next()).get();
        seed = Long.parseLong(elementsSeed);
    }

    /** Referee: what the page shows now, with or without a second person. */
    @JSExport
    public static String view(boolean twoPeople) {
        referee().seat(twoPeople);
        return viewIf(true);
    }

    /** Referee: the view after a person's move, given as its place among the legal ones. */
    @JSExport
    public static String play(String transcript, int move) {
        return viewIf(referee().play(Transcript.parse(transcript), move));
    }

    /** Referee: the view after the computer's answer to a transcript. */
    @JSExport
    public static String answer(String transcript, int move) {
        return viewIf(referee().answer(Transcript.parse(transcript), move));
    }

    /** Referee: the view before a person's last move. */
    @JSExport
    public static String undo() {
        referee().undo();
        return viewIf(true);
    }

    /** Referee: the view of the next round. */
    @JSExport
    public static String newRound() {
        referee().newRound();
        return viewIf(true);
    }

    /** Referee: the text to store. */
    @JSExport
    public static String save() {
        return Json.write(referee().save());
    }

    /** Referee: why a stored text does not load, or "" if it has. */
    @JSExport
    public static String load(String text) {
        try {
            referee().load(text);
            return Json.write("");
        } catch (IllegalArgumentException refused) {
            return Json.write(String.valueOf(refused.getMessage()));
        }
    }

    /** Opponent: the computer's move. */
    @JSExport
    public static String think(String level, String transcript) {
        return Json.write(choose(game(), level, Transcript.parse(transcript)));
    }

    /** Analyst: verdicts on the legal moves, within a limit of {@code millis} milliseconds. */
    @JSExport
    public static String verdicts(String transcript, int millis) {
        return judge(game(), Transcript.parse(transcript), Limits.time(Duration.ofMillis(millis)));
    }

    private static <S, M> int choose(WebGame<S, M> game, String level, Transcript transcript) {
        Round<S, M> round = game.replay(transcript);
        M move = Objects.requireNonNull(game.levels().get(level)).choose(seed, transcript, round);
        if (move == null || !round.turn().moves().contains(move)) {
            throw new IllegalStateException(
                    "The level " + level + " chose " + move + ", which is not a legal move in: " + round.state());
        }
        return round.turn().moves().indexOf(move);
    }

    private static <S, M> String judge(WebGame<S, M> game, Transcript transcript, Limits limits) {
        return Json.write(game.verdicts.of(game.replay(transcript), limits));
    }

    private static String viewIf(boolean changed) {
        return changed ? referee().view().toString() : "null";
    }

    private static Referee<?, ?> referee() {
        if (referee == null) {
            referee = new Referee<>(game(), seed);
        }
        return referee;
    }

    private static WebGame<?, ?> game() {
        return Objects.requireNonNull(game, "Call open first.");
    }
}
