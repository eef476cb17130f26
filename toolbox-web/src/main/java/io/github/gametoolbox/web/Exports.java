package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Limits;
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
    private static @Nullable Tables<?, ?> tables;
    private static @Nullable Adviser<?, ?> adviser;
    private static long seed;

    private Exports() {}

    /** Chooses one of the games that {@link Wasm} has listed, counted from 0. It comes before any other call. */
    @JSExport
    public static void open(int number, String elementsSeed) {
        told(() -> {
            Iterator<?> suppliers = ServiceLoader.load(Supplier.class).iterator();
            for (int skipped = 0; skipped < number; skipped++) {
                suppliers.next();
            }
            game = (WebGame<?, ?>) ((Supplier<?>) suppliers.next()).get();
            seed = Long.parseLong(elementsSeed);
            return "";
        });
    }

    /** Opponent and analyst: takes the game's model, before the first search. */
    @JSExport
    public static void useModel(byte[] saved) {
        Objects.requireNonNull(game().model).bytes = saved;
    }

    /** Referee: what the page shows now, with these players as people. */
    @JSExport
    public static String seat(String people) {
        return viewAfter(() -> referee().seat(people));
    }

    /** Referee: the view after a person's move or step, which they chose in the view of this version. */
    @JSExport
    public static String play(int version, String choice) {
        return told(() -> viewIf(referee().play(version, choice)));
    }

    /** Referee: the view after the computer's answer to a save. */
    @JSExport
    public static String answer(String save, String move) {
        return told(() -> viewIf(referee().answer(save, move)));
    }

    /** Referee: the view before a person's last move. */
    @JSExport
    public static String undo() {
        return viewAfter(() -> referee().undo());
    }

    /** Referee: the view at the start of this round. */
    @JSExport
    public static String restart() {
        return viewAfter(() -> referee().restart());
    }

    /** Referee: the view of the next round. */
    @JSExport
    public static String newRound() {
        return viewAfter(() -> referee().nextRound());
    }

    /** Referee: the covered screen, or the view of the person who has uncovered it. */
    @JSExport
    public static String passDevice() {
        return viewAfter(() -> referee().passDevice());
    }

    /** Referee: the view with a blank score card. */
    @JSExport
    public static String resetScore() {
        return viewAfter(() -> referee().resetScore());
    }

    /** Referee: the view of a stored game, with why its save does not load, or "". */
    @JSExport
    public static String resume(String save, String people, String scoreOfOne, String scoreOfTwo) {
        return told(() -> {
            String refusal = tables().leaveAll().resume(save, people, scoreOfOne, scoreOfTwo);
            return tables().view().with("refusal", refusal).toString();
        });
    }

    /** Referee: the view with the list of moves, after so many of them. Below 0, the view without the list. */
    @JSExport
    public static String lookBack(int moves) {
        return viewAfter(() -> referee().lookBack(moves));
    }

    /** Referee: the view of a second try, from the position that is shown. */
    @JSExport
    public static String retry() {
        return viewAfter(() -> tables().retry());
    }

    /** Referee: the view of the game that a second try, a file or a link has put aside. */
    @JSExport
    public static String leave() {
        return viewAfter(() -> tables().leave());
    }

    /** Referee: the view of a saved text. */
    @JSExport
    public static String openText(String save) {
        return opened(() -> tables().openText(save));
    }

    /** Referee: the view of this finished round as a link. */
    @JSExport
    public static String share() {
        return opened(() -> tables().share());
    }

    /** Referee: the view of a new game by link. */
    @JSExport
    public static String invite(String id) {
        return opened(() -> tables().invite(id));
    }

    /** Referee: the view of a link. Its notice says how the link differs from the known one of the same game. */
    @JSExport
    public static String openLink(String link, String known) {
        return openedWithNotice(() -> tables().openLink(link, known));
    }

    /** Referee: the view of a game by link, as another tab has stored it. */
    @JSExport
    public static String catchUp(String known) {
        return viewAfter(() -> tables().catchUp(known));
    }

    /** Opponent: the computer's move. */
    @JSExport
    public static String think(String level, String save) {
        return told(() -> Json.write(adviser().think(level, save)));
    }

    /** Analyst: verdicts on the legal moves, within a limit of {@code millis} milliseconds. */
    @JSExport
    public static String verdicts(String save, int millis) {
        return told(() -> Json.write(adviser().judge(save, Limits.time(Duration.ofMillis(millis)))));
    }

    /** Analyst: verdicts on the moves of a finished round. Takes a digit for each seat to judge, and the time for all. */
    @JSExport
    public static String review(String save, String seats, int millis) {
        return told(() -> Json.write(adviser().review(save, seat -> seats.contains("" + seat), millis)));
    }

    private static String opened(Runnable opening) {
        return openedWithNotice(() -> {
            opening.run();
            return "";
        });
    }

    /** What cannot be opened leaves the view as it is, and its notice says why. */
    private static String openedWithNotice(Supplier<String> opening) {
        return told(() -> {
            String notice;
            try {
                notice = opening.get();
            } catch (IllegalArgumentException refused) {
                notice = String.valueOf(refused.getMessage());
            }
            return tables().view().with("notice", notice).toString();
        });
    }

    /** Only the message of an exception gets to the console, and that of a null or a bad index has none. */
    private static String told(Supplier<String> call) {
        try {
            return call.get();
        } catch (RuntimeException | Error thrown) {
            throw new IllegalStateException(
                    thrown + (thrown.getCause() == null ? "" : ", caused by " + thrown.getCause()), thrown);
        }
    }

    private static String viewAfter(Runnable change) {
        return told(() -> {
            change.run();
            return viewIf(true);
        });
    }

    private static String viewIf(boolean changed) {
        return changed ? tables().view().toString() : "null";
    }

    private static Referee<?, ?> referee() {
        return tables().referee();
    }

    private static Tables<?, ?> tables() {
        if (tables == null) {
            tables = new Tables<>(game(), seed);
        }
        return tables;
    }

    private static Adviser<?, ?> adviser() {
        if (adviser == null) {
            adviser = new Adviser<>(game());
        }
        return adviser;
    }

    private static WebGame<?, ?> game() {
        return Objects.requireNonNull(game, "Call open first.");
    }
}
