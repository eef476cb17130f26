package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Spread;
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
    /** The playouts in which a move was made later weigh at most the square of the number of moves, divided by this. */
    private static final double LATER_DOUBT = 4;

    /** The part of their weight that counts as having tried the move. */
    private static final double LATER_SHARE = 0.1;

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

    /** The two means blended, and how unsure that still is. {@link #blend} keeps them up to date. */
    double estimate;

    float uncertainty;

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

    void record(double payoff) {
        mean = Spread.moved(mean, payoff, 1.0 / ++visits);
    }

    void recordLater(double payoff) {
        laterMean = Spread.moved(laterMean, payoff, 1.0 / ++laterVisits);
    }

    /**
     * Blends the move's own playouts with those in which it was made later. Those say much where there are many moves, as in
     * a game of placing stones, and little where a few moves come up again and again in changed circumstances. So the most
     * that they can weigh grows with the square of {@code width}, the number of moves to choose from.
     */
    void blend(int width) {
        double most = (double) width * width / LATER_DOUBT;
        double later = laterVisits * most / (most + laterVisits);
        estimate = Spread.moved(mean, laterMean, later / ((double) visits + later));
        uncertainty = (float) (1 / Math.sqrt((double) visits + 0.5 + LATER_SHARE * later));
    }
}
