package io.github.gametoolbox.ai;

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

    @Override
    public String toString() {
        return move + ": " + score;
    }
}
