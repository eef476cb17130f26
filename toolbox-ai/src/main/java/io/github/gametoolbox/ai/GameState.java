package io.github.gametoolbox.ai;

import java.util.List;

/**
 * The rules of a game, as an immutable position. Usually a record.
 *
 * <p>Equal states must have the same turn, moves and outcome; the engine recognises a position by {@code equals}. A
 * state that never equals another, such as a record with an array in it, is searched correctly but slowly. Positions
 * may repeat: endless play is a draw, and any other repetition rule belongs in the state.
 *
 * @param <S> the implementing type itself
 * @param <M> the type of a move; moves compare by {@code equals}
 */
public interface GameState<S extends GameState<S, M>, M> {
    /** {@return the side to move} It may stay the same after a move. A pass is an ordinary move. */
    Side turn();

    /** {@return the legal moves} Asked only while the game is on, and then never empty. */
    List<M> moves();

    /**
     * Makes a move, leaving this state unchanged.
     *
     * @param move one of {@link #moves()}
     * @return the next state
     */
    S play(M move);

    /** {@return how the game ended, or <code>Outcome.ONGOING</code>} */
    Outcome outcome();
}
