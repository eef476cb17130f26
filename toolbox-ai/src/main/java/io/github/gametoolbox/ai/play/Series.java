package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Side;
import java.util.Objects;

/**
 * Rounds of one game between a person and the computer, with their score card. It does no input or output, so any user
 * interface can drive it.
 *
 * <p>Every round starts from the same state. The person opens the first, and from then on the two swap sides.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Series<S extends GameState<S, M>, M> {
    private final S start;
    private final Player<S, M> opening;
    private final Player<S, M> computer;
    private S state;
    private int round = 1;
    private boolean computerHasMoved;
    private ScoreCard scoreCard = new ScoreCard(0, 0, 0);

    /**
     * Starts the first round.
     *
     * @param start where each round begins
     * @param computer chooses the computer's moves
     * @throws IllegalArgumentException if the game is over at the start
     */
    public Series(S start, Player<S, M> computer) {
        this(start, computer, computer);
    }

    /**
     * Starts the first round, with a player of its own for the computer's first move of each round. A seeded one makes the
     * rounds differ.
     *
     * @param start where each round begins
     * @param computer chooses the computer's later moves
     * @param opening chooses its first move of each round
     * @throws IllegalArgumentException if the game is over at the start
     */
    public Series(S start, Player<S, M> computer, Player<S, M> opening) {
        if (start.outcome().isOver()) {
            throw new IllegalArgumentException("The game is over before it starts: " + start);
        }
        this.start = start;
        this.opening = Objects.requireNonNull(opening, "opening");
        this.computer = Objects.requireNonNull(computer, "computer");
        this.state = start;
    }

    /** {@return the position in this round} */
    public S state() {
        return state;
    }

    /** {@return the number of this round, from 1} */
    public int round() {
        return round;
    }

    /** {@return the side that the person has in this round} */
    public Side person() {
        return round % 2 == 1 ? start.turn() : start.turn().other();
    }

    /** {@return the finished rounds, from the person's point of view} */
    public ScoreCard scoreCard() {
        return scoreCard;
    }

    /** {@return whether the round is still on and the computer is to move} */
    public boolean isComputersTurn() {
        return !state.outcome().isOver() && state.turn() != person();
    }

    /**
     * Lets the computer think. The move is not played, so that a user interface can delay it or drop it.
     *
     * @return the move to pass to {@link #play}
     * @throws IllegalStateException if it is not the computer's turn
     */
    public M computersMove() {
        if (!isComputersTurn()) {
            throw new IllegalStateException("It is not the computer's turn in: " + state);
        }
        return (computerHasMoved ? computer : opening).choose(state);
    }

    /**
     * Plays a move for whoever is to move. If that ends the round, the result goes on the score card.
     *
     * @param move the move
     * @throws IllegalArgumentException if the move is not legal; nothing changes then
     * @throws IllegalStateException if the round is over
     */
    public void play(M move) {
        Objects.requireNonNull(move, "move");
        if (state.outcome().isOver()) {
            throw new IllegalStateException("The round is over. Call nextRound() before playing " + move);
        }
        if (!state.moves().contains(move)) {
            throw new IllegalArgumentException(move + " is not a legal move in: " + state);
        }
        boolean byComputer = isComputersTurn();
        state = state.play(move);
        computerHasMoved |= byComputer;
        if (state.outcome().isOver()) {
            scoreCard = scoreCard.after(state.outcome(), person());
        }
    }

    /** Clears the board and swaps who opens. An unfinished round does not count. */
    public void nextRound() {
        round++;
        state = start;
        computerHasMoved = false;
    }
}
