package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question for {@link AlphaBeta}: what is the score of the state at this depth, if it is inside the window?
 *
 * @param moves the moves to choose from, in this order; null if any will do
 * @param needsMove whether the answer must come with a move that earns it, and not from a bound or the table
 * @param allowance the nodes after which to give up
 */
public record Probe<S, M>(
        S state, @Nullable List<M> moves, boolean needsMove, int alpha, int beta, int depth, long allowance) {

    /** Asks whether the true score is at least {@code guess}. */
    public static <S, M> Probe<S, M> atLeast(S state, int guess, long allowance) {
        return new Probe<>(state, null, false, guess - 1, guess, Budget.ANY_DEPTH, allowance);
    }

    /** Asks for a move that earns a score that is known to be true, or for the whole line to it. */
    public static <S, M> Probe<S, M> earning(S state, @Nullable List<M> moves, int score, boolean wholeLine) {
        int beta = wholeLine ? score + 1 : score;
        return new Probe<>(state, moves, true, score - 1, beta, Budget.ANY_DEPTH, Budget.ANY);
    }

    /** Asks for the best of some moves at a depth. */
    public static <S, M> Probe<S, M> bestOf(S state, List<M> moves, int depth) {
        return new Probe<>(state, moves, true, -Scores.INFINITY, Scores.INFINITY, depth, Budget.ANY);
    }
}
