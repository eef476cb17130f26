package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.Words;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.util.List;
import java.util.StringJoiner;

/**
 * How a game looks and reads in a {@link TerminalRound}. Every method has a default that relies on {@code toString}.
 *
 * <p>The state that {@link #draw draw}, {@link #choices choices} and {@link #parse parse} get is a
 * {@linkplain TabletopState#guess guess} for the person's seat. So they cannot give a secret away, but what they show of
 * one is made up. The news is for everybody at the terminal. In the state that comes with it, all that any of them cannot
 * see is made up.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public interface SeatView<S, M> {
    /**
     * Draws a position.
     *
     * @param state the position, which may be a finished game
     * @param seat who is looking
     * @param colour whether ANSI colours may be used
     * @return one or more lines
     */
    default String draw(S state, int seat, boolean colour) {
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
     * @param state a position with a person to move
     * @param moves the legal moves
     * @return a few words for the prompt; by default the names of the legal moves
     */
    default String choices(S state, List<M> moves) {
        return Words.list(moves, this::name);
    }

    /**
     * Reads a move. By default the text must be the name of a legal move, in upper or lower case.
     *
     * @param state a position with a person to move
     * @param moves the legal moves
     * @param text what the person typed: trimmed, not empty, and free of control characters
     * @return a legal move
     * @throws IllegalArgumentException with a message that tells the person what was wrong
     */
    default M parse(S state, List<M> moves, String text) {
        return Words.find(moves, this::name, text);
    }

    /**
     * Names whoever has a seat.
     *
     * @param seat the seat, counted from 0
     * @return "Player 1" for seat 0, and so on, by default
     */
    default String seatName(int seat) {
        return "Player " + (seat + 1);
    }

    /**
     * Says whether a move is made in the open. It is asked only if the seat's {@linkplain TabletopState#guess guess} of the
     * state before or after the move is not that state itself. A move is announced only if every person sees it.
     *
     * @param state the true position before the move
     * @param move a move of another seat, or of chance
     * @param seat who is looking
     * @return whether that seat sees which move it is; false by default
     */
    default boolean isSeenBy(S state, M move, int seat) {
        return false;
    }

    /**
     * Tells of a seat's move.
     *
     * @param before the position before the move
     * @param seat who moved
     * @param move the move
     * @return a sentence, or an empty text to say nothing
     */
    default String announce(S before, int seat, M move) {
        return seatName(seat) + " plays " + name(move) + ".";
    }

    /**
     * Tells of a move of chance.
     *
     * @param before the position before the move
     * @param outcome the roll or the card
     * @return a sentence, or an empty text to say nothing
     */
    default String announceChance(S before, M outcome) {
        return "Chance gives " + name(outcome) + ".";
    }

    /**
     * Tells how the game ended.
     *
     * @param end the last position
     * @param payoffs one for each seat
     * @return a sentence; by default one that lists the payoffs
     */
    default String result(S end, List<Double> payoffs) {
        StringJoiner all = new StringJoiner(", ", "The game is over. ", ".");
        for (int seat = 0; seat < payoffs.size(); seat++) {
            all.add(seatName(seat) + " gets " + Words.number(payoffs.get(seat)));
        }
        return all.toString();
    }
}
