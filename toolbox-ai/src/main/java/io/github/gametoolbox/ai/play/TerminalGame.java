package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Plays a {@link Series} in a terminal, round after round, until the person types {@code q} or the input ends. Bad input
 * is explained and asked for again. The person can also type {@code help}, {@code undo}, {@code review}, {@code save FILE}
 * and {@code load FILE}. For other mixes of people and computers, and for games with dice or secrets, there is
 * {@link TerminalRound}.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class TerminalGame<S extends GameState<S, M>, M> {
    private final Series<S, M> series;
    private final TextView<S, M> view;

    /** Holds the view, the rules, the hints and the folder. */
    private final TerminalRound<S, M> settings;

    /**
     * Sets up a game that shows states and moves by their {@code toString}.
     *
     * @param series the rounds to play
     */
    public TerminalGame(Series<S, M> series) {
        this(series, new TextView<S, M>() {});
    }

    /**
     * Sets up a game with a look of its own.
     *
     * @param series the rounds to play
     * @param view how to draw a state and read a move
     */
    public TerminalGame(Series<S, M> series, TextView<S, M> view) {
        this(series, view, new TerminalRound<>(series.current()).withView(new Sides<>(view, series::isPerson)));
    }

    private TerminalGame(Series<S, M> series, TextView<S, M> view, TerminalRound<S, M> settings) {
        this.series = series;
        this.view = view;
        this.settings = settings;
    }

    /**
     * Lets the command {@code help} explain the game, before it lists the commands.
     *
     * @param rules one or more lines, which are shown as they are
     * @return a game like this one, with those rules
     */
    public TerminalGame<S, M> withRules(String rules) {
        return new TerminalGame<>(series, view, settings.withRules(rules));
    }

    /**
     * Adds the command {@code h}, which shows what each move is worth. It calls an estimate "your lead in points".
     *
     * @param hints scores the moves of a state, best first, as {@link Engine#analyze} does
     * @return a game like this one, with hints
     */
    public TerminalGame<S, M> withHints(Function<S, List<ScoredMove<M>>> hints) {
        return withHints("your lead in points", hints);
    }

    /**
     * Adds the command {@code h}, and says what its estimates measure.
     *
     * @param measure ends the heading "Best first, by ...", as "your lead in discs" does
     * @param hints scores the moves of a state, best first, as {@link Engine#analyze} does
     * @return a game like this one, with hints
     */
    public TerminalGame<S, M> withHints(String measure, Function<S, List<ScoredMove<M>>> hints) {
        return new TerminalGame<>(
                series, view, settings.withHints(Hints.fromScores(measure, hints), Reviewer.byScores(measure, hints)));
    }

    /**
     * Keeps saved games in one folder, and lets the commands reach no other, not even through a link.
     *
     * @param folder a folder that exists
     * @return a game like this one, which saves there
     */
    public TerminalGame<S, M> withSavesIn(Path folder) {
        return new TerminalGame<>(series, view, settings.withSavesIn(folder));
    }

    /**
     * Plays on standard input and output. If both are a terminal, the computer pauses before it answers, and there is
     * colour if the terminal is known to understand it, unless {@code NO_COLOR} is set. The person can save and load any
     * file, unless {@link #withSavesIn withSavesIn} has chosen a folder.
     *
     * @throws UncheckedIOException if reading fails
     */
    public void play() {
        play(Terminal.standard());
    }

    /**
     * Plays on the given streams, without colour or pauses, and leaves them open. Whoever types there can save and load only
     * after {@link #withSavesIn}.
     *
     * @param in the person's lines
     * @param out where the game is shown
     * @throws UncheckedIOException if reading fails
     */
    public void play(Reader in, Writer out) {
        play(Terminal.plain(in, out));
    }

    private void play(Terminal terminal) {
        TerminalLoop<S, M> loop = settings.open(terminal, series);
        while (true) {
            terminal.say("Round " + series.round() + ": " + opening());
            if (!loop.play(true)) {
                break;
            }
            terminal.say(result());
            terminal.say(scoreCard());
            if (terminal.isInteractive() && series.result(0).losses() > 0) {
                terminal.say("Type review to see where it was lost.");
            }
            terminal.skipLine();
            terminal.pauseFrom(System.nanoTime());
            series.nextRound();
        }
        terminal.say(scoreCard());
    }

    private String opening() {
        if (!series.moves().isEmpty()) {
            return "the game goes on.";
        }
        return (series.isComputersTurn() ? view.computerName() : view.personName()) + " opens.";
    }

    private String result() {
        Outcome outcome = series.state().outcome();
        return outcome.winner()
                .map(winner -> (winner == series.person() ? view.personName() : view.computerName()) + " wins"
                        + points(outcome.points(winner), outcome.points(winner.other())) + ".")
                .orElse("It is a draw.");
    }

    private static String points(int winner, int loser) {
        return winner == loser ? "" : " by " + winner + " to " + loser;
    }

    private String scoreCard() {
        ScoreCard card = series.scoreCard();
        return "Score: " + view.personName() + " " + card.wins() + ", " + view.computerName() + " " + card.losses()
                + ", draws " + card.draws();
    }

    /** A view of two sides as one of seats. */
    private record Sides<S extends GameState<S, M>, M>(TextView<S, M> view, IntPredicate isPerson)
            implements SeatView<S, M> {
        Sides {
            Objects.requireNonNull(view, "view");
        }

        @Override
        public String draw(S state, int seat, boolean colour) {
            return view.draw(state, seat == 0 ? Side.FIRST : Side.SECOND, colour);
        }

        @Override
        public String name(M move) {
            return view.name(move);
        }

        @Override
        public String choices(S state, List<M> moves) {
            return view.choices(state);
        }

        @Override
        public M parse(S state, List<M> moves, String text) {
            return view.parse(state, text);
        }

        @Override
        public String seatName(int seat) {
            return isPerson.test(seat) ? view.personName() : view.computerName();
        }
    }
}
