package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.internal.Words;

/**
 * How a game looks and reads in a terminal. Every method has a default that relies on {@code toString}.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public interface TextView<S extends GameState<S, M>, M> {
    /**
     * Draws a position.
     *
     * @param state the position, which may be a finished game
     * @param person the side that the person has in this round
     * @param colour whether ANSI colours may be used
     * @return one or more lines
     */
    default String draw(S state, Side person, boolean colour) {
        return state.toString();
    }

    /**
     * Names a move.
     *
     * @param move the move
     * @return what a person would type for it
     */
    default String name(M move) {
        return String.valueOf(move);
    }

    /**
     * Says what may be typed.
     *
     * @param state a position with the person to move
     * @return a few words for the prompt; by default the names of the legal moves
     */
    default String choices(S state) {
        return Words.list(state.moves(), this::name);
    }

    /**
     * Reads a move. By default the text must be the name of a legal move, in upper or lower case.
     *
     * @param state a position with the person to move
     * @param text what the person typed: trimmed, not empty, and free of control characters
     * @return a legal move
     * @throws IllegalArgumentException with a message that tells the person what was wrong
     */
    default M parse(S state, String text) {
        return Words.find(state.moves(), this::name, text);
    }

    /** {@return what to call the person, such as the mark that they play} */
    default String personName() {
        return "Player";
    }

    /** {@return what to call the computer} */
    default String computerName() {
        return "Computer";
    }
}
