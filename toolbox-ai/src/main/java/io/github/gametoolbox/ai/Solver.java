package io.github.gametoolbox.ai;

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
 * <p>It narrows a {@link Bracket} with null-window probes. Nobody knows beforehand which of the bracket's two ways will
 * finish first, so they take turns, with allowances that double; the table keeps what an abandoned probe has done. If the
 * search finds no bottom, {@link Retrograde} takes over.
 */
final class Solver<S extends GameState<S, M>, M> {
    /** The game is beyond the solver's limits. A limited search still has its estimate to give. */
    static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;

        final IllegalStateException forUser;

        TooLarge(IllegalStateException forUser) {
            super(null, null, false, false);
            this.forUser = forUser;
        }
    }

    private static final long FIRST_ALLOWANCE = 1 << 10;

    /** A bottomless game with no more states than this is listed at once. */
    private static final int SMALL_GRAPH = 5_000;

    /** In a larger one, the nodes to spend on finding a quick win before and after trying to list its states. */
    private static final long QUICK_WIN_NODES = 100_000;

    private static final long LAST_RESORT_NODES = 10_000_000;

    /** A probe this shallow ends before the search first looks for a repeat. */
    private static final int QUICK_WIN_PLIES = 26;

    private final Knowledge<S, M> knowledge;
    private final AlphaBeta<S, M> search;
    private final Budget budget;
    private final int maxStates;
    private @Nullable Retrograde<S, M> graph;

    Solver(Knowledge<S, M> knowledge, AlphaBeta<S, M> search, Budget budget, int maxStates) {
        this.knowledge = knowledge;
        this.search = search;
        this.budget = budget;
        this.maxStates = maxStates;
    }

    int score(S state) {
        return withinReach(narrow(state, Bracket::isExact));
    }

    private static int withinReach(int score) {
        if (Scores.isTooFar(score)) {
            throw new TooLarge(Rules.tooDeep());
        }
        return score;
    }

    /** Whether a search found no bottom, so that the states had to be listed. */
    boolean hasListedStates() {
        return graph != null;
    }

    /** Positive, zero or negative, as the exact score is. */
    int sign(S state) {
        return narrow(state, Bracket::hasSign);
    }

    /** The exact score of {@code state} if {@code move} is played. */
    int scoreAfter(S state, M move) {
        budget.spend();
        S next = Rules.play(state, move);
        Outcome outcome = Rules.outcome(next);
        if (outcome.isOver()) {
            return outcome.score(Rules.turn(state), 1);
        }
        int score = withinReach(Scores.delay(score(next), 1));
        return Rules.turn(next) == Rules.turn(state) ? score : -score;
    }

    /**
     * A best move, or the whole line that starts with it.
     *
     * @param score the exact score of the state
     * @param moves the moves to choose from, in order of preference; null for any
     */
    List<M> line(S state, int score, @Nullable List<M> moves, boolean whole) {
        List<M> line = new ArrayList<>();
        Set<S> seen = new HashSet<>();
        S current = state;
        Optional<ScoredMove<M>> book = Rules.bookMove(knowledge, current);
        while (book.isPresent() && seen.add(current)) {
            line.add(book.get().move());
            current = Rules.play(current, book.get().move());
            if (!whole || Rules.outcome(current).isOver()) {
                return line;
            }
            book = Rules.bookMove(knowledge, current);
        }
        if (line.isEmpty()) {
            return searchLine(state, score, moves, whole);
        }
        if (book.isEmpty()) {
            int rest = Scores.delay(score, -line.size());
            line.addAll(searchLine(current, Rules.turn(current) == Rules.turn(state) ? rest : -rest, null, true));
        }
        return line;
    }

    private List<M> searchLine(S state, int score, @Nullable List<M> moves, boolean whole) {
        if (graph == null || !graph.contains(state)) {
            try {
                Answer<M> answer = search.answer(Probe.earning(state, moves, score, whole));
                if (answer == null || answer.line().isEmpty()) {
                    throw Rules.broken(
                            "No move earns the score that the knowledge or the table gave, " + Score.proven(score)
                                    + ". A bound, the key, the book or equals() must be wrong",
                            state);
                }
                return answer.line();
            } catch (Bottomless cause) {
                return graphOf(state, cause).line(state, moves);
            }
        }
        return graph.line(state, moves);
    }

    private int narrow(S state, Predicate<Bracket> enough) {
        Optional<ScoredMove<M>> book = Rules.bookMove(knowledge, state);
        if (book.isPresent()) {
            return book.get().score().value();
        }
        if (graph != null && graph.contains(state)) {
            return graph.score(state);
        }
        Node<S> root = search.ongoing(state, 0);
        Bracket bracket = new Bracket(root.low, root.high);
        boolean bounded = !bracket.isOpen();
        try {
            for (long allowance = FIRST_ALLOWANCE; !enough.test(bracket); allowance *= 2) {
                probeEnds(state, bracket, enough, Score.MAX_PLIES / 2, forTheEnds(allowance, bounded));
                long end = budget.nodes() + allowance;
                boolean answered = true;
                while (answered && !enough.test(bracket)) {
                    answered = probe(state, bracket, bracket.fromTheMiddle(), end);
                }
            }
            return bracket.value();
        } catch (Bottomless cause) {
            return narrowBottomless(state, bracket, enough, cause);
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

    private int narrowBottomless(S state, Bracket bracket, Predicate<Bracket> enough, Bottomless cause) {
        graph = Retrograde.of(state, budget, SMALL_GRAPH);
        if (graph != null) {
            return graph.score(state);
        }
        if (probeEnds(state, bracket, enough, QUICK_WIN_PLIES, QUICK_WIN_NODES)) {
            return bracket.value();
        }
        try {
            return graphOf(state, cause).score(state);
        } catch (TooLarge tooLarge) {
            if (probeEnds(state, bracket, enough, QUICK_WIN_PLIES, LAST_RESORT_NODES)) {
                return bracket.value();
            }
            throw tooLarge;
        }
    }

    private boolean probeEnds(S state, Bracket bracket, Predicate<Bracket> enough, int maxPlies, long allowance) {
        long end = budget.nodes() + allowance;
        boolean answered = true;
        while (answered && !enough.test(bracket) && bracket.nearestEnd() <= maxPlies) {
            answered = probe(state, bracket, bracket.fromTheEnds(), end);
        }
        return enough.test(bracket);
    }

    /** Narrows the bracket, unless the node count passes {@code end} first. */
    private boolean probe(S state, Bracket bracket, int guess, long end) {
        Answer<M> answer = search.answer(Probe.atLeast(state, guess, end - budget.nodes()));
        if (answer != null) {
            bracket.narrow(guess, answer.value());
        }
        return answer != null;
    }

    private Retrograde<S, M> graphOf(S state, Bottomless cause) {
        graph = null; // Two graphs at once would take twice the memory.
        graph = Retrograde.of(state, budget, maxStates);
        if (graph != null) {
            return graph;
        }
        if (!cause.repeats) {
            throw new TooLarge(Rules.tooDeep());
        }
        throw new TooLarge(new IllegalStateException("Positions repeat in this game, and more than " + maxStates
                + " states can be reached, which is the limit for solving such a game. Use search() with Limits,"
                + " raise tableMegabytes() to raise the limit, or end long games in outcome()."));
    }
}
