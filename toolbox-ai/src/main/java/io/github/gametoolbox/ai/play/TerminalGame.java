package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.ScoredMove;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link Series} in a terminal, round after round, until the person types {@code q} or the input ends. Bad input
 * is explained and asked for again.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class TerminalGame<S extends GameState<S, M>, M> {
    private final Series<S, M> series;
    private final TextView<S, M> view;
    private final @Nullable Function<S, List<ScoredMove<M>>> hints;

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
        this(series, view, null);
    }

    private TerminalGame(Series<S, M> series, TextView<S, M> view, @Nullable Function<S, List<ScoredMove<M>>> hints) {
        this.series = Objects.requireNonNull(series, "series");
        this.view = Objects.requireNonNull(view, "view");
        this.hints = hints;
    }

    /**
     * Adds the command {@code h}, which shows what each move is worth.
     *
     * @param hints scores the moves of a state, best first, as {@link Engine#analyze} does
     * @return a game like this one, with hints
     */
    public TerminalGame<S, M> withHints(Function<S, List<ScoredMove<M>>> hints) {
        return new TerminalGame<>(series, view, Objects.requireNonNull(hints, "hints"));
    }

    /**
     * Plays on standard input and output. If both are a terminal, the computer pauses before it answers, and there is
     * colour unless {@code NO_COLOR} is set.
     *
     * @throws UncheckedIOException if reading fails
     */
    public void play() {
        play(Terminal.standard());
    }

    /**
     * Plays on the given streams, without colour or pauses, and leaves them open.
     *
     * @param in the person's lines
     * @param out where the game is shown
     * @throws UncheckedIOException if reading fails
     */
    public void play(Reader in, Writer out) {
        play(Terminal.plain(in, out));
    }

    /**
     * A person as a {@link Player}, who sees the position and types a move.
     *
     * @param view how to draw a state and read a move
     * @param in the person's lines
     * @param out where the position and the prompt are shown
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a player that throws {@link CancellationException} when the person quits or the input ends
     */
    public static <S extends GameState<S, M>, M> Player<S, M> person(TextView<S, M> view, Reader in, Writer out) {
        Terminal terminal = Terminal.plain(in, out);
        Person<S, M> person = new Person<>(terminal, Objects.requireNonNull(view, "view"), null);
        return state -> {
            terminal.say(view.draw(state, state.turn(), false));
            return person.ask(state).orElseThrow(() -> new CancellationException("The person left the game."));
        };
    }

    void play(Terminal terminal) {
        Person<S, M> person = new Person<>(terminal, view, hints);
        while (playRound(terminal, person)) {
            draw(terminal);
            terminal.say(result());
            terminal.say(scoreCard());
            terminal.skipLine();
            terminal.pauseFrom(System.nanoTime());
            series.nextRound();
        }
        terminal.say(scoreCard());
    }

    /** Whether the round was played to its end. */
    private boolean playRound(Terminal terminal, Person<S, M> person) {
        terminal.say("Round " + series.round() + ": "
                + (series.isComputersTurn() ? view.computerName() : view.personName()) + " opens.");
        boolean personHasMoved = false;
        while (!series.state().outcome().isOver()) {
            if (series.isComputersTurn()) {
                if (personHasMoved) {
                    draw(terminal);
                }
                long start = System.nanoTime();
                M move = series.computersMove();
                terminal.pauseFrom(start);
                series.play(move);
                terminal.say(view.computerName() + " plays " + view.name(move) + ".");
            } else {
                draw(terminal);
                Optional<M> move = person.ask(series.state());
                if (move.isEmpty()) {
                    return false;
                }
                series.play(move.get());
                personHasMoved = true;
            }
        }
        return true;
    }

    private void draw(Terminal terminal) {
        terminal.skipLine();
        terminal.say(view.draw(series.state(), series.person(), terminal.hasColour()));
        terminal.skipLine();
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
}
