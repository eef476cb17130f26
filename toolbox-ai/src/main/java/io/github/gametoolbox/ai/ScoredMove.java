package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A move and what it is worth.
 *
 * @param move the move
 * @param score the score of the state that the move is played in, for the side that plays it
 * @param <M> the type of a move
 */
public record ScoredMove<M>(M move, Score score) {
    /**
     * Pairs a move with its score.
     *
     * @param move the move
     * @param score its score
     */
    public ScoredMove {
        Objects.requireNonNull(move, "move");
        Objects.requireNonNull(score, "score");
    }

    static <M> List<ScoredMove<M>> of(List<Answer<M>> answers) {
        List<ScoredMove<M>> scored = new ArrayList<>();
        answers.forEach(answer -> scored.add(new ScoredMove<>(answer.move(), Score.of(answer))));
        return List.copyOf(scored);
    }

    /** {@return words such as "2: win in 3"} */
    @Override
    public String toString() {
        return move + ": " + score;
    }
}
