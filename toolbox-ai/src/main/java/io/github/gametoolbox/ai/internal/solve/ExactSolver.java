package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.EndlessLine;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds exact scores, for the length of one call to the engine.
 *
 * <p>It narrows a {@link ScoreRange} with null-window probes. Nobody knows beforehand which of the range's two ways will
 * finish first, so they take turns, with allowances that double; the table keeps what an abandoned probe has done. If the
 * search finds no bottom, {@link Retrograde} takes over.
 */
public final class ExactSolver<S, M> {
    private static final long FIRST_ALLOWANCE = 1 << 10;

    /** A bottomless game with no more states than this is listed at once. */
    private static final int SMALL_GRAPH = 5_000;

    /** In a larger one, the nodes to spend on finding a quick win before and after trying to list its states. */
    private static final long QUICK_WIN_NODES = 100_000;

    private static final long LAST_RESORT_NODES = 10_000_000;

    /** A probe this shallow ends before the search first looks for a repeat. */
    private static final int QUICK_WIN_PLIES = 26;

    private final Game<S, M> game;
    private final AlphaBeta<S, M> search;
    private final Budget budget;
    private final int maxStates;
    private @Nullable Retrograde<S, M> graph;

    public ExactSolver(Game<S, M> game, AlphaBeta<S, M> search, Budget budget, int maxStates) {
        this.game = game;
        this.search = search;
        this.budget = budget;
        this.maxStates = maxStates;
    }

    public int score(S state) {
        return withinReach(narrow(state, ScoreRange::isExact));
    }

    private static int withinReach(int score) {
        if (Scores.isTooFar(score)) {
            throw new TooLarge(Contract.tooDeep());
        }
        return score;
    }

    /** Whether a search found no bottom, so that the states had to be listed. */
    public boolean hasListedStates() {
        return graph != null;
    }

    /** Positive, zero or negative, as the exact score is. */
    public int sign(S state) {
        return narrow(state, ScoreRange::hasSign);
    }

    /** The exact score of {@code state} if {@code move} is played. */
    public int scoreAfter(S state, M move) {
        budget.spend();
        S next = game.play(state, move);
        int result = game.result(next, game.side(state), 1);
        if (result != Game.ONGOING) {
            return result;
        }
        return withinReach(Scores.ofParent(score(next), game.side(next) == game.side(state)));
    }

    /**
     * A best move, or the whole line that starts with it.
     *
     * @param score the exact score of the state
     * @param moves the moves to choose from, in order of preference; null for any
     */
    public List<M> line(S state, int score, @Nullable List<M> moves, boolean whole) {
        List<M> line = new ArrayList<>();
        Set<S> seen = new HashSet<>();
        S current = state;
        Optional<Game.BookMove<M>> book = game.bookMove(current);
        while (book.isPresent() && seen.add(current)) {
            line.add(book.get().move());
            current = game.play(current, book.get().move());
            if (!whole || game.isOver(current)) {
                return line;
            }
            book = game.bookMove(current);
        }
        if (line.isEmpty()) {
            return searchLine(state, score, moves, whole);
        }
        if (book.isEmpty()) {
            int rest = Scores.delay(score, -line.size());
            line.addAll(searchLine(current, game.side(current) == game.side(state) ? rest : -rest, null, true));
        }
        return line;
    }

    private List<M> searchLine(S state, int score, @Nullable List<M> moves, boolean whole) {
        if (graph == null || !graph.contains(state)) {
            try {
                Answer<M> answer = search.answer(Probe.earning(state, moves, score, whole));
                if (answer == null || answer.line().isEmpty()) {
                    throw Contract.broken(
                            "No move earns the score that the knowledge or the table gave, " + Scores.describe(score)
                                    + ". A bound, the key, the book or equals() must be wrong",
                            state);
                }
                return answer.line();
            } catch (EndlessLine cause) {
                return graphOf(state, cause).line(state, moves);
            }
        }
        return graph.line(state, moves);
    }

    private int narrow(S state, Predicate<ScoreRange> enough) {
        Optional<Game.BookMove<M>> book = game.bookMove(state);
        if (book.isPresent()) {
            return book.get().score();
        }
        if (graph != null && graph.contains(state)) {
            return graph.score(state);
        }
        ScoreRange range = new ScoreRange(game.atLeast(state, 0), game.atMost(state, 0));
        if (range.isCrossed()) {
            throw game.crossedBounds(state);
        }
        boolean bounded = !range.isOpen();
        try {
            for (long allowance = FIRST_ALLOWANCE; !enough.test(range); allowance *= 2) {
                probeEnds(state, range, enough, Scores.MAX_PLIES / 2, forTheEnds(allowance, bounded));
                long end = budget.nodes() + allowance;
                boolean answered = true;
                while (answered && !enough.test(range)) {
                    answered = probe(state, range, range.fromTheMiddle(), end);
                }
            }
            return range.value();
        } catch (EndlessLine cause) {
            return narrowBottomless(state, range, enough, cause);
        }
    }

    /**
     * The nodes for probes from the ends, in a round where those from the middle get {@code allowance}. They are of no
     * use in a game of points alone. Bounds make the middle much cheaper, so then they only get a head start.
     */
    private long forTheEnds(long allowance, boolean bounded) {
        if (bounded) {
            return Math.min(allowance / 4, 8 * (long) Math.sqrt((double) allowance)) + allowance / 64;
        }
        return search.hasSeenAnOutrightWin() ? allowance : allowance / 64;
    }

    private int narrowBottomless(S state, ScoreRange range, Predicate<ScoreRange> enough, EndlessLine cause) {
        graph = Retrograde.of(game, state, budget, SMALL_GRAPH);
        if (graph != null) {
            return graph.score(state);
        }
        if (probeEnds(state, range, enough, QUICK_WIN_PLIES, QUICK_WIN_NODES)) {
            return range.value();
        }
        try {
            return graphOf(state, cause).score(state);
        } catch (TooLarge tooLarge) {
            if (probeEnds(state, range, enough, QUICK_WIN_PLIES, LAST_RESORT_NODES)) {
                return range.value();
            }
            throw tooLarge;
        }
    }

    private boolean probeEnds(S state, ScoreRange range, Predicate<ScoreRange> enough, int maxPlies, long allowance) {
        long end = budget.nodes() + allowance;
        boolean answered = true;
        while (answered && !enough.test(range) && range.nearestEnd() <= maxPlies) {
            answered = probe(state, range, range.fromTheEnds(), end);
        }
        return enough.test(range);
    }

    /** Narrows the range, unless the node count passes {@code end} first. */
    private boolean probe(S state, ScoreRange range, int guess, long end) {
        Answer<M> answer = search.answer(Probe.atLeast(state, guess, end - budget.nodes()));
        if (answer != null) {
            range.narrow(guess, answer.value());
        }
        return answer != null;
    }

    private Retrograde<S, M> graphOf(S state, EndlessLine cause) {
        graph = null; // Two graphs at once would take twice the memory.
        graph = Retrograde.of(game, state, budget, maxStates);
        if (graph != null) {
            return graph;
        }
        if (!cause.repeats) {
            throw new TooLarge(Contract.tooDeep());
        }
        throw new TooLarge(new IllegalStateException("Positions repeat in this game, and more than " + maxStates
                + " states can be reached, which is the limit for solving such a game. Use search() with Limits,"
                + " raise tableMegabytes() to raise the limit, or end long games in outcome()."));
    }
}
