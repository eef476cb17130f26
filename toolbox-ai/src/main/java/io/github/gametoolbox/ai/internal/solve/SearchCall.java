package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBetaHeuristics;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts that last for one call to the alpha-beta engine. */
public record SearchCall<S, M>(
        Game<S, M> game,
        @Nullable AlphaBetaHeuristics<S, M> heuristics,
        Budget budget,
        AlphaBeta<S, M> search,
        Prover<S, M> prover,
        Listener<M> listener) {

    /** Hears of each finished depth. */
    public interface Listener<M> {
        void depthFinished(int depth, Answer<M> answer);
    }

    public ExactSolver<S, M> solver() {
        return prover.solver();
    }

    /** The moves that a search to a depth chooses from. */
    public List<M> movesToSearch(S state) {
        return heuristics == null || budget.isUnlimited() ? game.candidates(state) : heuristics.plausibleMoves(state);
    }

    /** The question for the best of some moves at a depth: a selective one if there are guesses. */
    Probe<S, M> bestOf(S state, List<M> moves, int depth, long allowance) {
        return Probe.bestOf(state, moves, depth, allowance).guessing(heuristics);
    }

    /** Gives null if the allowance runs out. Only a search of every line is sure to have seen a faster win. */
    @Nullable
    Answer<M> answer(Probe<S, M> bestOf) {
        Answer<M> answer = search.answer(bestOf);
        return answer == null || heuristics != null ? answer : answer.sureWithin(bestOf.depth());
    }

    /** The score of a move that there was no time to search. */
    Answer<M> glance(S state, M move) {
        S next = game.play(state, move);
        int result = game.result(next, game.side(state), 1);
        if (result != Game.ONGOING) {
            return new Answer<>(result, Proof.EXACT, List.of(move));
        }
        int estimate = Scores.ofParent(game.evaluate(next), game.side(next) == game.side(state));
        return new Answer<>(estimate, Proof.NONE, List.of(move));
    }

    /** Completes an exact score as {@link #withBestLine} does, and reports it. */
    public Answer<M> exact(S state, int score, @Nullable List<M> moves, boolean wholeLine) {
        Answer<M> answer = withBestLine(state, score, moves, wholeLine);
        listener.depthFinished(Scores.MAX_PLIES, answer);
        return answer;
    }

    /**
     * Completes an exact score with a best move, or the whole line that starts with it.
     *
     * @param moves the moves to choose from, in order of preference; null for any
     */
    Answer<M> withBestLine(S state, int score, @Nullable List<M> moves, boolean wholeLine) {
        Answer<M> answer = new Answer<>(score, Proof.EXACT, solver().line(state, score, moves, wholeLine));
        if (score <= 0 || Scores.isDecisive(score) || game.bookMove(state).isPresent()) {
            return answer;
        }
        Answer<M> fastest = prover.finish(answer);
        if (budget.isUnlimited()) {
            budget.check(); // An interrupted race has left a move that may mark time.
        }
        if (fastest.move().equals(answer.move())) {
            return answer;
        }
        return answer.withLine(
                wholeLine ? solver().line(state, score, List.of(fastest.move()), true) : List.of(fastest.move()));
    }
}
