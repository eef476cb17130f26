package io.github.gametoolbox.ai.internal;

import java.util.List;
import java.util.Optional;

/**
 * A game for two sides as the searches see it: the rules and the knowledge together, with sides as 0 and 1 and scores as
 * the ints of {@link Scores}. Every answer has been checked, so a search can trust it.
 */
public interface Game<S, M> {
    /** The {@link #result} of a game that is still on. */
    int ONGOING = Integer.MIN_VALUE;

    /** A book's best move, with the exact score of the position. */
    record BookMove<M>(M move, int score) {}

    /** The side to move. */
    int side(S state);

    List<M> moves(S state);

    S play(S state, M move);

    /** The score for {@code side} of a game that has ended {@code ply} plies from the root, or {@link #ONGOING}. */
    int result(S state, int side, int ply);

    /** The moves worth searching. A best move is always among them. */
    List<M> candidates(S state);

    /** The moves to search past the depth limit. */
    List<M> noisyMoves(S state);

    /** An estimate for the side to move. */
    int evaluate(S state);

    /** A proven lower bound for the side to move, in a state that lies {@code ply} plies from the root. */
    int atLeast(S state, int ply);

    /** A proven upper bound, as for {@link #atLeast}. */
    int atMost(S state, int ply);

    /** The error for a state whose lower bound lies above its upper bound. */
    RuntimeException crossedBounds(S state);

    Optional<BookMove<M>> bookMove(S state);

    default boolean isOver(S state) {
        return result(state, 0, 0) != ONGOING;
    }

    default boolean reachesTheEnd(S state, List<M> line) {
        S current = state;
        for (M move : line) {
            current = play(current, move);
        }
        return isOver(current);
    }
}
