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
 * @param mayBeEndless whether neither the depth nor the window limits the lines, so that a repeat must end the search
 * @param heuristics what makes the search selective; null to search every move to the full depth
 */
public record Probe<S, M>(
        S state,
        @Nullable List<M> moves,
        boolean needsMove,
        int alpha,
        int beta,
        int depth,
        long allowance,
        boolean mayBeEndless,
        @Nullable AlphaBetaHeuristics<S, M> heuristics) {

    /** Asks with a null window whether the true score is at least {@code guess}. */
    public static <S, M> Probe<S, M> atLeast(S state, int guess, long allowance) {
        return new Probe<>(state, null, false, guess - 1, guess, Budget.ANY_DEPTH, allowance, true, null);
    }

    /** The same for a quick win or loss. No line is followed further than that result could lie. */
    public static <S, M> Probe<S, M> quickResult(S state, int guess, long allowance) {
        return new Probe<>(state, null, false, guess - 1, guess, Budget.ANY_DEPTH, allowance, false, null);
    }

    /** Asks whether one of the moves wins as soon as the score says. */
    public static <S, M> Probe<S, M> winsBy(S state, @Nullable List<M> moves, int win, long allowance) {
        return new Probe<>(state, moves, true, win - 1, win, Budget.ANY_DEPTH, allowance, false, null);
    }

    /** Asks for a move that earns a score that is known to be true, or for the whole line to it. */
    public static <S, M> Probe<S, M> earning(S state, @Nullable List<M> moves, int score, boolean wholeLine) {
        int beta = wholeLine ? score + 1 : score;
        return new Probe<>(
                state, moves, true, score - 1, beta, Budget.ANY_DEPTH, Budget.ANY, !Scores.isDecisive(score), null);
    }

    /** Asks for the line after a move with a proven score. A win or loss may come sooner than that score says. */
    public static <S, M> Probe<S, M> lineAfter(S state, M move, int score, long allowance) {
        int alpha = Scores.isLoss(score) ? -Scores.INFINITY : score - 1;
        int beta = Scores.isWin(score) ? Scores.INFINITY : score + 1;
        return new Probe<>(state, List.of(move), true, alpha, beta, Budget.ANY_DEPTH, allowance, true, null);
    }

    /** Asks for the best of some moves at a depth. */
    public static <S, M> Probe<S, M> bestOf(S state, List<M> moves, int depth, long allowance) {
        return new Probe<>(
                state,
                moves,
                true,
                -Scores.INFINITY,
                Scores.INFINITY,
                depth,
                allowance,
                depth == Budget.ANY_DEPTH,
                null);
    }

    /** The same question for a selective search, if there are any guesses. */
    public Probe<S, M> guessing(@Nullable AlphaBetaHeuristics<S, M> with) {
        return new Probe<>(state, moves, needsMove, alpha, beta, depth, allowance, mayBeEndless, with);
    }

    public Probe<S, M> within(int low, int high) {
        return new Probe<>(state, moves, needsMove, low, high, depth, allowance, mayBeEndless, heuristics);
    }
}
