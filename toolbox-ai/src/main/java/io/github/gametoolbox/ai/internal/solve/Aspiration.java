package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.GuessMemory;
import io.github.gametoolbox.ai.internal.alphabeta.Guesses;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import org.jspecify.annotations.Nullable;

/**
 * Aspiration windows for a selective search. A narrow window around the last depth's score prunes more. If the score
 * falls outside it, the depth is searched again with the whole window. A search without guesses always gets that.
 */
final class Aspiration<S, M> {
    private static final int LEAST_WIDTH = 4;

    private final @Nullable GuessMemory<S, M> memory;
    private @Nullable Answer<M> last;

    Aspiration(@Nullable Guesses<S, M> guesses) {
        this.memory = guesses == null ? null : guesses.memory();
    }

    Probe<S, M> narrowed(Probe<S, M> whole) {
        int swing = memory == null ? 0 : memory.swing();
        if (last == null || swing == 0 || Scores.isDecisive(last.value())) {
            return whole;
        }
        int width = Math.max(LEAST_WIDTH, swing + swing / 2);
        return whole.within(last.value() - width, last.value() + width);
    }

    void finished(Answer<M> answer) {
        if (memory != null && last != null && !Scores.isDecisive(last.value()) && !Scores.isDecisive(answer.value())) {
            memory.noteSwing(Math.abs(answer.value() - last.value()));
        }
        last = answer;
    }
}
