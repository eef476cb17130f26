package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.save.SavePaths;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Solution;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays one {@link Round} in a terminal, with any mix of people and computers. A person has every seat that is not given
 * to a computer, and can type {@code help}, {@code undo}, {@code review}, {@code save FILE}, {@code load FILE} or {@code q} instead of a
 * move. A review goes by the hints, or by Monte Carlo search if there are none.
 *
 * <pre>{@code
 * new TerminalRound<>(Round.of(start, seed)).withComputer(1, Players.expectimax(start, limits)).play();
 * }</pre>
 *
 * <p>A person is shown only what their seat may see: the view and the hints get the seat's {@linkplain TabletopState#guess
 * guess} in place of the state. Where several people have secrets, the screen is wiped between their turns. If it
 * cannot be wiped, the game stops before the first hand-over, unless the people insist.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class TerminalRound<S, M> {
    private final Round<S, M> start;
    private final Map<Integer, Strategy<S, M>> computers;
    private final SeatView<S, M> view;
    private final String rules;
    private final @Nullable Hints<S, M> hints;
    private final @Nullable Reviewer<S, M> reviewer;
    private final @Nullable SavePaths files;

    /**
     * Sets up a game between people, which shows states and moves by their {@code toString}.
     *
     * @param round the round to play on from
     */
    public TerminalRound(Round<S, M> round) {
        this(round, new HashMap<>(), plainView(round.rules()), "", null, null, null);
    }

    private TerminalRound(
            Round<S, M> start,
            Map<Integer, Strategy<S, M>> computers,
            SeatView<S, M> view,
            String rules,
            @Nullable Hints<S, M> hints,
            @Nullable Reviewer<S, M> reviewer,
            @Nullable SavePaths files) {
        this.start = start;
        this.computers = computers;
        this.view = view;
        this.rules = rules;
        this.hints = hints;
        this.reviewer = reviewer;
        this.files = files;
    }

    private static <S, M> SeatView<S, M> plainView(Rules<S, M> rules) {
        return new SeatView<>() {
            @Override
            public String draw(S state, int seat, boolean colour) {
                return state + (rules.hidesFrom(state, seat) ? "\n(What your seat cannot see is made up.)" : "");
            }
        };
    }

    /**
     * Gives a seat to a computer.
     *
     * @param seat the seat, counted from 0
     * @param computer chooses its moves; one strategy may have several seats
     * @return a game like this one, with that computer
     * @throws IllegalArgumentException if the game has no such seat
     */
    public TerminalRound<S, M> withComputer(int seat, Strategy<S, M> computer) {
        Map<Integer, Strategy<S, M>> more = new HashMap<>(computers);
        more.put(start.checkedSeat(seat), Objects.requireNonNull(computer, "computer"));
        return new TerminalRound<>(start, more, view, rules, hints, reviewer, files);
    }

    /**
     * Gives the game a look of its own.
     *
     * @param view how to draw a state, tell of a move and read one
     * @return a game like this one, with that view
     */
    public TerminalRound<S, M> withView(SeatView<S, M> view) {
        return new TerminalRound<>(
                start, computers, Objects.requireNonNull(view, "view"), rules, hints, reviewer, files);
    }

    /**
     * Lets the command {@code help} explain the game, before it lists the commands.
     *
     * @param rules one or more lines, which are shown as they are
     * @return a game like this one, with those rules
     */
    public TerminalRound<S, M> withRules(String rules) {
        return new TerminalRound<>(
                start, computers, view, Objects.requireNonNull(rules, "rules"), hints, reviewer, files);
    }

    /**
     * Adds the command {@code h}, which shows the expected payoff of each move.
     *
     * @param hints estimates the moves of a state, best first, as {@link Planner#analyze} does
     * @return a game like this one, with those hints in place of any others
     */
    public TerminalRound<S, M> withEstimates(Function<S, List<Estimate<M>>> hints) {
        return withEstimates("your expected payoff", hints);
    }

    /**
     * Adds the command {@code h}, and says what its numbers measure.
     *
     * @param measure ends the heading "Best first, by ...", as "your chance to win" does
     * @param hints estimates the moves of a state, best first, as {@link Planner#analyze} does
     * @return a game like this one, with those hints in place of any others
     */
    public TerminalRound<S, M> withEstimates(String measure, Function<S, List<Estimate<M>>> hints) {
        return withHints(Hints.fromEstimates(measure, hints), Reviewer.byEstimates(measure, hints));
    }

    /**
     * Adds the command {@code h} to a puzzle. It shows the first move of a solution, or says that there is none.
     *
     * @param hints solves a state, as {@link Puzzles} does
     * @return a game like this one, with those hints in place of any others
     */
    public TerminalRound<S, M> withSolutions(Function<S, Solution<M>> hints) {
        return withHints(Hints.fromSolutions(hints), null);
    }

    TerminalRound<S, M> withHints(Hints<S, M> hints, @Nullable Reviewer<S, M> reviewer) {
        return new TerminalRound<>(start, computers, view, rules, hints, reviewer, files);
    }

    /**
     * Keeps saved games in one folder, and lets the commands reach no other, not even through a link.
     *
     * @param folder a folder that exists
     * @return a game like this one, which saves there
     */
    public TerminalRound<S, M> withSavesIn(Path folder) {
        return new TerminalRound<>(start, computers, view, rules, hints, reviewer, SavePaths.in(folder));
    }

    /**
     * Plays on standard input and output, with colour and pauses as {@link TerminalGame#play()} has them. A person can save
     * and load any file, unless {@link #withSavesIn withSavesIn} has chosen a folder.
     *
     * @return the round as it stood when it ended, a person quit or the input ended
     * @throws UncheckedIOException if reading fails
     */
    public Round<S, M> play() {
        return play(Terminal.standard());
    }

    /**
     * Plays on the given streams, without colour or pauses, and leaves them open. Whoever types there can save and load only
     * after {@link #withSavesIn}.
     *
     * @param in the people's lines
     * @param out where the game is shown
     * @return the round as it stood when it ended, a person quit or the input ended
     * @throws UncheckedIOException if reading fails
     */
    public Round<S, M> play(Reader in, Writer out) {
        return play(Terminal.plain(in, out));
    }

    Round<S, M> play(Terminal terminal) {
        Session<S, M> session = new Session<>(start);
        computers.forEach((seat, computer) -> session.setComputer(seat, seed -> computer));
        TerminalLoop<S, M> loop = open(terminal, session);
        if (loop.play(false)) {
            terminal.say(view.result(
                    session.audience().state(),
                    Arrays.stream(session.current().turn().payoffs()).boxed().collect(Collectors.toList())));
            loop.offerReview();
        }
        return session.current();
    }

    /** Greets the people of a session, and gives a loop with these settings. */
    TerminalLoop<S, M> open(Terminal terminal, Session<S, M> session) {
        SavePaths saves = files == null && terminal.isStandard() ? SavePaths.anywhere() : files;
        Reviewer<S, M> judge = hints == null ? Reviewer.ofRulesAlone(start.state()) : reviewer;
        TerminalLoop<S, M> loop = new TerminalLoop<>(
                terminal,
                session,
                view,
                hints,
                judge,
                new Commands(session, saves, rules, hints != null, judge != null));
        loop.introduce();
        return loop;
    }
}
