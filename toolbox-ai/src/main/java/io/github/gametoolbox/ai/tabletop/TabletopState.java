package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Dice;

/**
 * The rules of a game with dice, secrets or any number of seats, as an immutable position. Usually a record.
 *
 * <p>Equal states must have the same turn and lead to equal states, since positions are recognised by {@code equals}.
 *
 * @param <S> the implementing type itself
 * @param <M> the type of a move; moves compare by {@code equals}
 */
public interface TabletopState<S extends TabletopState<S, M>, M> {
    /** {@return the number of players, which is 1 or more and stays the same} Seats are counted from 0. */
    int seats();

    /** {@return what happens next: a seat chooses, chance decides, or the game is over} */
    Turn<M> turn();

    /**
     * Makes a move, leaving this state unchanged. A roll or a dealt card is an ordinary move, so nothing here is random.
     *
     * @param move one of the turn's moves
     * @return the next state
     */
    S play(M move);

    /**
     * Hides the secrets of a game that has any. The Monte Carlo planner sees the game only through this method, and
     * expectimax refuses a game with secrets.
     *
     * @param seat who is looking
     * @param dice the only source of chance to use
     * @return a state that the seat cannot tell from this one, with all that it cannot see drawn anew. It must depend only
     *     on what the seat sees and on the dice. This state, by default.
     */
    @SuppressWarnings("unchecked") // S is the implementing type itself.
    default S guess(int seat, Dice dice) {
        return (S) this;
    }
}
