package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.EndlessLine;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best move within limits, by looking one ply further each time. Each depth orders the moves of the next, and
 * leaves an answer to give when a limit is reached.
 *
 * <p>A move takes the lead only if it is better than the one that led before. So of two moves that gain the same, the one
 * that gains it at the lesser depth is played.
 */
public final class IterativeDeepening<S, M> {
    /** A game that can be searched this deep is narrow. From here the depth doubles, or the solver takes over. */
    private static final int SINGLE_STEPS = 64;

    /** The nodes that may go into extending the line of a proven score to the end of the game. */
    private static final long LINE_ALLOWANCE = 50_000;

    private final SearchCall<S, M> call;
    private final Prover<S, M> prover;
    private final S state;
    private final List<M> candidates;
    private final Budget budget;
    private final Aspiration<S, M> aspiration;

    /** The candidates, the last best first. */
    private final List<M> moves;

    private @Nullable Answer<M> best;
    private int depthReached;

    /** A search without limits must end with a proof, so the solver takes turns with it from the start. */
    private @Nullable ProofAttempt<S, M> attempt;

    private long turn = ProofAttempt.FIRST_ALLOWANCE;
    private long endOfTurn = Budget.ANY;

    /** Chooses among {@code candidates}; of equally good ones, an early one. */
    public IterativeDeepening(SearchCall<S, M> call, S state, List<M> candidates) {
        this.call = call;
        this.prover = call.prover();
        this.state = state;
        this.candidates = candidates;
        this.budget = call.budget();
        this.aspiration = new Aspiration<>(call.heuristics());
        this.moves = new ArrayList<>(candidates);
    }

    /** The depth to search after this one, or {@link Budget#ANY_DEPTH} if it is the solver's turn. */
    static int depthAfter(int depth, int limit) {
        if (depth < SINGLE_STEPS) {
            return depth + 1;
        }
        return limit == Budget.ANY_DEPTH ? limit : Math.min(limit, 2 * depth);
    }

    public Answer<M> search() {
        try {
            return budget.isUnlimited() ? searchToTheEnd() : searchWithinLimits();
        } catch (Budget.Spent stopped) {
            // The best move so far stands.
        } catch (TooLarge tooLarge) {
            if (budget.isUnlimited()) {
                throw tooLarge;
            }
        }
        return depthReached > 0 ? Objects.requireNonNull(best) : accept(atAGlance());
    }

    /** However short the time is, each move gets one look, so that a win in one is taken. */
    private Answer<M> atAGlance() {
        budget.ignoreTheClockFor(moves.size());
        try {
            budget.spend();
            Answer<M> leader = call.glance(state, moves.get(0));
            for (M move : moves.subList(1, moves.size())) {
                budget.spend();
                Answer<M> other = call.glance(state, move);
                leader = Answer.compare(other, leader) > 0 ? other : leader;
            }
            return new Answer<>(leader.value(), leader.proof() & Proof.LOWER, leader.line());
        } catch (Budget.Spent stopped) {
            return best != null ? best : new Answer<>(call.game().evaluate(state), Proof.NONE, moves.subList(0, 1));
        }
    }

    /** Makes an answer the best so far, unless a sure win goes before it. */
    private Answer<M> accept(Answer<M> answer) {
        best = budget.isUnlimited() ? answer : prover.takeTurn(answer);
        return best;
    }

    /** The last finished depth: 0 if there is none, and the longest line if the solver gave the answer. */
    public int depthReached() {
        return depthReached;
    }

    private Answer<M> solved(int score, List<M> preferred) {
        Answer<M> answer = call.exact(state, score, preferred, true);
        depthReached = Scores.MAX_PLIES;
        return answer;
    }

    private Answer<M> searchWithinLimits() {
        for (int depth = 1; depth != Budget.ANY_DEPTH; depth = depthAfter(depth, budget.depth())) {
            Answer<M> answer = Objects.requireNonNull(deepen(depth));
            if (answer.isExact() || depth == budget.depth()) {
                return withWholeLine(prover.finish(answer));
            }
        }
        best = prover.finish(Objects.requireNonNull(best));
        if (call.heuristics() != null) {
            moves.addAll(call.game().candidates(state));
        }
        return solved(call.solver().score(state), moves);
    }

    private Answer<M> searchToTheEnd() {
        attempt = call.solver().attempt(state, ProofAttempt.Goal.SCORE);
        endOfTurn = turn;
        for (int depth = 1; depth != Budget.ANY_DEPTH; depth = depthAfter(depth, Budget.ANY_DEPTH)) {
            Answer<M> answer = deepen(depth);
            if (answer == null) {
                break;
            }
            if (answer.isExact()) {
                return call.withBestLine(state, answer.value(), candidates, true);
            }
        }
        int score = ExactSolver.withinReach(call.solver().finish(attempt, turn));
        return solved(score, candidates);
    }

    /** Searches one depth. Gives null if the solver finishes first. */
    private @Nullable Answer<M> deepen(int depth) {
        Answer<M> answer = ask(depth);
        while (answer == null) {
            if (solverFinishesInItsTurn()) {
                return null;
            }
            answer = ask(depth);
        }
        Answer<M> accepted = accept(answer);
        depthReached = depth;
        putFirst(answer.move());
        if (call.heuristics() != null && !budget.isUnlimited()) {
            accepted = accept(prover.confirm(accepted));
        }
        call.listener().depthFinished(depth, accepted);
        return accepted;
    }

    private boolean solverFinishesInItsTurn() {
        try {
            if (call.solver().advance(Objects.requireNonNull(attempt), turn)) {
                return true;
            }
            turn *= 2;
            endOfTurn = budget.nodes() + turn / 2;
        } catch (TooLarge tooLarge) {
            endOfTurn = Budget.ANY; // A depth may still prove the score.
        }
        return false;
    }

    private void putFirst(M move) {
        moves.add(0, moves.remove(moves.indexOf(move)));
    }

    /** Gives null if this search's turn is over. */
    private @Nullable Answer<M> ask(int depth) {
        Probe<S, M> probe = aspiration.narrowed(call.bestOf(state, moves, depth, endOfTurn - budget.nodes()));
        Answer<M> answer = ask(probe);
        while (answer != null && (answer.value() <= probe.alpha() || answer.value() >= probe.beta())) {
            if (answer.value() >= probe.beta()) {
                accept(answer);
                putFirst(answer.move());
            }
            probe = aspiration.widened(probe, answer.value());
            answer = ask(probe);
        }
        if (answer != null) {
            aspiration.finished(answer);
        }
        return answer;
    }

    /** At a limit, the unfinished depth counts if it has found something better than the move that it tried first. */
    private @Nullable Answer<M> ask(Probe<S, M> probe) {
        try {
            Answer<M> answer = call.answer(probe);
            return answer == null ? null : vetted(answer);
        } catch (Budget.Spent stopped) {
            Answer<M> interim = call.search().interim();
            if (interim != null && (best == null || !interim.move().equals(moves.get(0)))) {
                accept(vetted(interim));
            }
            throw stopped;
        }
    }

    /** Plausible moves may lack the best one, and then prove no upper bound for the position. */
    private Answer<M> vetted(Answer<M> answer) {
        boolean complete = call.heuristics() == null
                || !Proof.has(answer.proof(), Proof.UPPER)
                || moves.containsAll(call.game().candidates(state));
        return complete ? answer : new Answer<>(answer.value(), answer.proof() & Proof.LOWER, answer.line());
    }

    /** A proof may rest on the table or on a bound, and then its line stops short of the end. */
    private Answer<M> withWholeLine(Answer<M> answer) {
        if (!answer.isProven() || call.game().reachesTheEnd(state, answer.line())) {
            return answer;
        }
        try {
            Answer<M> whole =
                    call.search().answer(Probe.lineAfter(state, answer.move(), answer.value(), LINE_ALLOWANCE));
            return whole == null || whole.line().isEmpty() ? answer : answer.withLine(whole.line());
        } catch (Budget.Spent | EndlessLine stopped) {
            return answer;
        }
    }
}
