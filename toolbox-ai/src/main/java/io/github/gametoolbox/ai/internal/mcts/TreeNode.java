package io.github.gametoolbox.ai.internal.mcts;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A move in the Monte Carlo tree, with what its playouts paid the seat that makes it.
 *
 * <p>Threads share the statistics without a lock. A lost update costs one playout's worth of knowledge, and no proof
 * depends on them. That is why they are kept as means: a sum that had lost step with its count would be far off.
 *
 * @param <N> the kind of node, which adds what can be proven in its kind of game
 */
abstract class TreeNode<M, N extends TreeNode<M, N>> {
    /** The mover when it is chance's turn. */
    static final int CHANCE = -1;

    private final @Nullable M move;

    /** Who makes the move: a seat, or {@link #CHANCE}. */
    final int seat;

    /** The number of this seat's move in {@link MoveSlots}. */
    final int slot;

    /** The replies, once the node has been expanded. Where threads share the tree, the list is replaced, never changed. */
    volatile List<N> children = List.of();

    /** Nothing below is left to expand within the depth limit. */
    boolean complete;

    long visits;
    double mean;

    /** The playouts through the parent in which the seat made this move at any time: "all moves as first". */
    float laterVisits;

    double laterMean;

    /** How promising the user's heuristics find the move: 1 at most, and 0 if they say nothing. */
    float prior;

    TreeNode(@Nullable M move, int seat, int slot) {
        this.move = move;
        this.seat = seat;
        this.slot = slot;
    }

    M move() {
        return Objects.requireNonNull(move);
    }

    abstract boolean isExact();

    /** How many times the move could have been chosen, when its parent has had {@code parentVisits}. */
    long offers(long parentVisits) {
        return parentVisits;
    }

    void record(double payoff) {
        mean = Spread.moved(mean, payoff, 1.0 / ++visits);
    }

    void recordLater(double payoff) {
        laterMean = Spread.moved(laterMean, payoff, 1.0 / ++laterVisits);
    }
}
