package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.EndlessLine;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import io.github.gametoolbox.ai.internal.graph.StateGraph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds exact scores and the lines that earn them, for the length of one call to the engine. */
public final class ExactSolver<S, M> {
    private static final int SMALLEST_ROUND = 8;

    private final Game<S, M> game;
    private final AlphaBeta<S, M> search;
    private final Budget budget;
    private final int maxStates;

    /** If positions repeat, all states that could be reached from the last one asked about, solved. */
    private @Nullable Retrograde<S, M> graph;

    private boolean metARepeat;

    /** The attempt that {@link #resume} works on, what it has had so far, and how it ended. */
    private @Nullable ProofAttempt<S, M> resumed;

    private final List<M> preferred = new ArrayList<>();
    private long used;
    private boolean over;
    private @Nullable Answer<M> found;

    public ExactSolver(Game<S, M> game, AlphaBeta<S, M> search, Budget budget, int maxStates) {
        this.game = game;
        this.search = search;
        this.budget = budget;
        this.maxStates = maxStates;
    }

    public int score(S state) {
        return withinReach(solve(state, ProofAttempt.Goal.SCORE));
    }

    /** Positive, zero or negative, as the exact score is. */
    public int sign(S state) {
        return solve(state, ProofAttempt.Goal.SIGN);
    }

    /** The exact score of {@code state} if {@code move} is played. */
    int scoreAfter(S state, M move) {
        budget.spend();
        S next = game.play(state, move);
        int result = game.result(next, game.side(state), 1);
        if (result != Game.ONGOING) {
            return result;
        }
        return withinReach(Scores.ofParent(score(next), game.side(next) == game.side(state)));
    }

    static int withinReach(int score) {
        if (Scores.isTooFar(score)) {
            throw TooLarge.tooDeep();
        }
        return score;
    }

    boolean hasMetARepeat() {
        return metARepeat;
    }

    private int solve(S state, ProofAttempt.Goal goal) {
        Optional<Game.BookMove<M>> book = game.bookMove(state);
        if (book.isPresent()) {
            return book.get().score();
        }
        if (graph != null && graph.contains(state)) {
            return graph.score(state);
        }
        return finish(attempt(state, goal), ProofAttempt.FIRST_ALLOWANCE);
    }

    ProofAttempt<S, M> attempt(S state, ProofAttempt.Goal goal) {
        graph = null; // Two graphs at once would take twice the memory.
        return new ProofAttempt<>(game, search, budget, maxStates, state, goal);
    }

    /** Gives an attempt one round, and says whether it is done. */
    boolean advance(ProofAttempt<S, M> attempt, long allowance) {
        boolean done = attempt.isDone() || attempt.advance(allowance);
        graph = attempt.solvedGraph();
        metARepeat |= attempt.hasMetARepeat();
        return done;
    }

    /**
     * Works on one state's score and best move, in rounds that grow, and goes on from there the next time. Gives null until
     * they are known, and for good once it has thrown. Of equally good moves it takes the first call's favourite.
     */
    @Nullable
    Answer<M> resume(S state, ProofAttempt.Goal goal, M favourite, long allowance) {
        for (long start = budget.nodes(); !over && budget.nodes() - start < allowance; ) {
            if (resumed == null) {
                resumed = attempt(state, goal);
                preferred.add(favourite);
                preferred.addAll(game.candidates(state));
            }
            long before = budget.nodes();
            over = true; // A round that throws may leave the attempt half changed.
            over = advance(resumed, SMALLEST_ROUND + used / 8);
            used += 1 + budget.nodes() - before;
            if (over) {
                int score = withinReach(resumed.value());
                found = new Answer<>(score, Proof.EXACT, line(state, score, preferred, false));
            }
        }
        return found;
    }

    /** Gives an attempt rounds that double, until it has the answer. */
    int finish(ProofAttempt<S, M> attempt, long firstAllowance) {
        long allowance = firstAllowance;
        while (!advance(attempt, allowance)) {
            allowance *= 2;
        }
        return attempt.value();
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
        if (!book.isPresent()) {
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
                metARepeat |= cause.repeats;
                graph = null;
                graph = solveBackwards(state, cause);
            }
        }
        return graph.line(state, moves);
    }

    private Retrograde<S, M> solveBackwards(S state, EndlessLine cause) {
        StateGraph<S> listing = Retrograde.graphOf(game, state, maxStates);
        if (!listing.extend(budget, Budget.ANY)) {
            throw TooLarge.toList(cause, maxStates);
        }
        return new Retrograde<>(game, listing, search.wins(), budget);
    }
}
