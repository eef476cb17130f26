package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.GuessMemory;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import org.jspecify.annotations.Nullable;

/**
 * Aspiration windows for a selective search. A narrow window around the last depth's score prunes more. If the score
 * falls outside it, the depth is searched again with the whole window.
 */
final class Aspiration<S, M> {
    private static final int LEAST_WIDTH = 4;

    private final GuessMemory<S, M> memory;
    private @Nullable Answer<M> last;

    Aspiration(GuessMemory<S, M> memory) {
        this.memory = memory;
    }

    Probe<S, M> narrowed(Probe<S, M> whole) {
        int swing = memory.swing();
        if (last == null || swing == 0 || Scores.isDecisive(last.value())) {
            return whole;
        }
        int width = Math.max(LEAST_WIDTH, swing + swing / 2);
        return whole.within(last.value() - width, last.value() + width);
    }

    void finished(Answer<M> answer) {
        if (last != null && !Scores.isDecisive(last.value()) && !Scores.isDecisive(answer.value())) {
            memory.noteSwing(Math.abs(answer.value() - last.value()));
        }
        last = answer;
    }
}
