package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Limits;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/**
 * The functions that a Worker can call. Each Worker has its own copy of these fields, and plays one of three roles:
 * referee, opponent or analyst. Every result is JSON. A function that returns a view gives {@code null} if nothing
 * changed.
 */
public final class Exports {
    private static @Nullable Game<?, ?> game;
    private static @Nullable Referee<?, ?> referee;
    private static @Nullable Opponent<?, ?> opponent;

    private Exports() {}

    /** Chooses the game by its element's tag. It comes before any other call. */
    @JSExport
    public static void open(String tag) {
        game = Game.named(tag);
    }

    /** Referee: what the page shows now. */
    @JSExport
    public static String view() {
        return viewIf(true);
    }

    /** Referee: the view after the person presses a button. */
    @JSExport
    public static String play(int button) {
        return viewIf(referee().play(button));
    }

    /** Referee: the view after the computer's answer to a transcript. */
    @JSExport
    public static String answer(String transcript, int button) {
        return viewIf(referee().answer(new Transcript(transcript), button));
    }

    /** Referee: the view of the next round. */
    @JSExport
    public static String newRound() {
        referee().newRound();
        return view();
    }

    /** Opponent: the button that the computer presses. The first call fixes the level and the seed. */
    @JSExport
    public static String think(String level, String seed, String transcript) {
        if (opponent == null) {
            opponent = new Opponent<>(game(), level, Long.parseLong(seed));
        }
        return Json.write(opponent.answer(new Transcript(transcript)));
    }

    /** Analyst: a verdict on each legal move, with {@code millis} milliseconds to prove each. */
    @JSExport
    public static String verdicts(String transcript, int millis) {
        return Json.write(Verdicts.of(game(), new Transcript(transcript), Limits.time(Duration.ofMillis(millis))));
    }

    private static String viewIf(boolean changed) {
        return changed ? referee().view().toString() : "null";
    }

    private static Referee<?, ?> referee() {
        if (referee == null) {
            referee = new Referee<>(game());
        }
        return referee;
    }

    private static Game<?, ?> game() {
        return Objects.requireNonNull(game, "Call open first.");
    }
}
