package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the guesses of a selective search into proofs. When that search believes that it sees the end of the game, an
 * exact search takes turns with it. The answers of a search without guesses pass through unchanged.
 */
final class Confirmation<S, M> {
    private static final long LEAST_ALLOWANCE = 256;

    private final SearchCall<S, M> call;
    private final S state;
    private @Nullable ProofAttempt<S, M> attempt;

    /** There are no guesses, the solver has its turns anyway, or the game is too large for it. */
    private boolean idle;

    private long spent;

    Confirmation(SearchCall<S, M> call, S state) {
        this.call = call;
        this.state = state;
        this.idle = call.heuristics() == null || call.budget().isUnlimited();
    }

    /** Gives the answer with as much proven as its turn allows. */
    Answer<M> takeTurn(Answer<M> guess) {
        boolean decisive = Scores.isDecisive(guess.value());
        if (idle || guess.isExact() || !(decisive || call.game().reachesTheEnd(state, guess.line()))) {
            return guess;
        }
        long before = call.budget().nodes();
        long allowance = LEAST_ALLOWANCE + (before - spent) / 4;
        try {
            return decisive && !guess.isProven() ? confirm(guess, allowance) : solve(guess, allowance);
        } catch (TooLarge tooLarge) {
            idle = true;
            return guess;
        } finally {
            spent += call.budget().nodes() - before;
        }
    }

    /** Asks only whether the guessed win or loss is real, which is far less work than finding the fastest one. */
    private Answer<M> confirm(Answer<M> guess, long allowance) {
        int value = guess.value();
        boolean win = Scores.isWin(value);
        Answer<M> found = call.search()
                .answer(
                        win
                                ? Probe.winsBy(state, List.of(guess.move()), value, allowance)
                                : Probe.quickResult(state, value + 1, allowance));
        boolean holds = found != null && (win ? found.value() >= value : found.value() <= value);
        return holds ? new Answer<>(value, win ? Proof.LOWER : Proof.UPPER, guess.line()) : guess;
    }

    private Answer<M> solve(Answer<M> guess, long allowance) {
        if (attempt == null) {
            boolean decisive = Scores.isDecisive(guess.value());
            attempt = call.solver().attempt(state, decisive ? ProofAttempt.Goal.FASTEST_WIN : ProofAttempt.Goal.SCORE);
        }
        if (!call.solver().advance(attempt, Scores.isDecisive(guess.value()) ? allowance / 4 : allowance)) {
            return guess;
        }
        List<M> moves = new ArrayList<>(List.of(guess.move()));
        moves.addAll(call.game().candidates(state));
        int score = ExactSolver.withinReach(attempt.value());
        return new Answer<>(score, Proof.EXACT, call.solver().line(state, score, moves, false));
    }
}
