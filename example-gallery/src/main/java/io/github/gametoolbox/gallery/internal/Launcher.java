package io.github.gametoolbox.gallery.internal;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.play.TerminalGame;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.play.TextView;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;

/** Starts a game of the gallery in the terminal. */
public final class Launcher {
    private static final Limits HINT = Limits.time(Duration.ofSeconds(1));

    private static final int MILLIS_PER_DOT = 500;

    private Launcher() {}

    /** Reads and announces a level from 1 to 5. It is the argument, or else the property {@code level}, or else 3. */
    public static int chooseLevel(String game, String[] args) {
        String level = args.length > 0 ? String.join(" ", args) : System.getProperty("level", "3");
        if (!level.matches("[1-5]")) {
            refuse("The level must be from 1 to 5, but was \"" + level + "\".");
        }
        System.out.println(game + ", level " + level + " of 5.");
        return Integer.parseInt(level);
    }

    /** Ends the program because of a wrong argument. */
    public static void refuse(String reason) {
        System.err.println(reason);
        System.exit(2);
    }

    /**
     * Rounds against an engine. A second engine gives the hints, so that they do not make the first one stronger.
     *
     * @param measure what a hint's numbers are, such as "your lead in discs"
     */
    public static <S extends GameState<S, M>, M> TerminalGame<S, M> againstEngine(
            S start, TextView<S, M> view, Supplier<Engine<S, M>> engines, Limits limits, String measure) {
        Engine<S, M> adviser = engines.get();
        return new TerminalGame<>(new Series<>(start, Player.of(engines.get(), limits)), view)
                .withHints(measure, state -> adviser.analyze(state, HINT));
    }

    /**
     * One round with the person in seat 0. The planner has all other seats, and gives the hints.
     *
     * @param measure what a hint's numbers are, such as "your chance to win"
     */
    public static <S extends TabletopState<S, M>, M> TerminalRound<S, M> againstPlanner(
            Round<S, M> round, SeatView<S, M> view, Planner<S, M> planner, Limits limits, String measure) {
        TerminalRound<S, M> game = new TerminalRound<>(round)
                .withView(view)
                .withEstimates(measure, state -> planner.analyze(state, limits));
        for (int seat = 1; seat < round.state().seats(); seat++) {
            game = game.withComputer(seat, Strategy.of(planner, limits));
        }
        return game;
    }

    /** Shows the rules, and plays. */
    public static void play(String rules, TerminalGame<?, ?> game) {
        System.out.println(rules);
        game.withRules(rules).play();
    }

    /** Shows the rules, and plays. */
    public static void play(String rules, TerminalRound<?, ?> game) {
        System.out.println(rules);
        game.withRules(rules).play();
    }

    /** Names some long work, and adds dots to that line until it is done. */
    public static <T> T showingProgress(String task, Supplier<T> work) {
        System.out.print(task);
        Timer timer = new Timer();
        TimerTask dot = new TimerTask() {
            @Override
            public void run() {
                System.out.print('.');
                System.out.flush();
            }
        };
        timer.schedule(dot, 0, MILLIS_PER_DOT);
        try {
            return work.get();
        } finally {
            timer.cancel();
            System.out.println();
        }
    }
}
