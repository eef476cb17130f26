package io.github.gametoolbox.ai.tabletop;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Puzzles} found: the moves that solve a puzzle, or a proof that none do. If it is neither found nor impossible, a
 * limit came first.
 *
 * @param <M> the type of a move
 */
public final class Solution<M> {
    private final @Nullable List<M> moves;
    private final boolean isImpossible;

    Solution(@Nullable List<M> moves, boolean isImpossible) {
        this.moves = moves == null ? null : List.copyOf(moves);
        this.isImpossible = isImpossible;
    }

    /** {@return whether moves were found that solve the puzzle} */
    public boolean isFound() {
        return moves != null;
    }

    /** {@return whether it is proven that no moves solve the puzzle} */
    public boolean isImpossible() {
        return isImpossible;
    }

    /**
     * {@return the moves, as an unmodifiable list} It is empty if the start was solved already, and also if none were
     * {@linkplain #isFound found}.
     */
    public List<M> moves() {
        return moves == null ? List.of() : moves;
    }

    /** {@return words such as "solved in 2 moves: [UP, LEFT]", "impossible" or "not found within the limits"} */
    @Override
    public String toString() {
        if (moves == null) {
            return isImpossible ? "impossible" : "not found within the limits";
        }
        return "solved in " + moves.size() + (moves.size() == 1 ? " move: " : " moves: ") + moves;
    }
}
