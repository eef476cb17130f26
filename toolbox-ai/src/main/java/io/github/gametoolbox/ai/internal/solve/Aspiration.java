package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBetaHeuristics;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import io.github.gametoolbox.ai.internal.alphabeta.SelectiveMemory;
import org.jspecify.annotations.Nullable;

/**
 * Aspiration windows for a selective search. A narrow window around the last depth's score prunes more. If the score
 * falls outside it, the depth is searched again with a wider one. A search without guesses always gets the whole window.
 */
final class Aspiration<S, M> {
    private static final int LEAST_WIDTH = 4;

    private final @Nullable SelectiveMemory<S, M> memory;
    private @Nullable Answer<M> last;

    Aspiration(@Nullable AlphaBetaHeuristics<S, M> heuristics) {
        this.memory = heuristics == null ? null : heuristics.memory();
    }

    Probe<S, M> narrowed(Probe<S, M> whole) {
        int swing = memory == null ? 0 : memory.swing();
        if (last == null || swing == 0 || Scores.isDecisive(last.value())) {
            return whole;
        }
        int width = Math.max(LEAST_WIDTH, 3 * swing / 4);
        return whole.within(last.value() - width, last.value() + width);
    }

    /** The window to try after a score has fallen outside the last. It opens on that side, by twice its width. */
    Probe<S, M> widened(Probe<S, M> failed, int score) {
        int step = 2 * (failed.beta() - failed.alpha());
        if (Scores.isDecisive(score) || step > Scores.MAX_MARGIN) {
            return failed.within(-Scores.INFINITY, Scores.INFINITY);
        }
        return score >= failed.beta()
                ? failed.within(failed.alpha(), score + step)
                : failed.within(score - step, failed.beta());
    }

    void finished(Answer<M> answer) {
        if (memory != null && last != null && !Scores.isDecisive(last.value()) && !Scores.isDecisive(answer.value())) {
            memory.noteSwing(Math.abs(answer.value() - last.value()));
        }
        last = answer;
    }
}
