package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.internal.save.SaveFiles;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;

/**
 * Rounds of one game between a person and the computer, with their score card. It is a {@link Session} for two
 * sides, and does no input or output, so any user interface can drive it.
 *
 * <p>Every round starts from the same state. The person opens the first, and from then on the two swap sides.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Series<S extends GameState<S, M>, M> {
    final Session<S, M> session;

    /**
     * Starts the first round.
     *
     * @param start where each round begins
     * @param computer chooses the computer's moves
     * @throws IllegalArgumentException if the game is over at the start
     */
    public Series(S start, Player<S, M> computer) {
        this(start, always(Objects.requireNonNull(computer, "computer")), 0);
    }

    /**
     * Starts the first round, against a computer that plays each round from a seed of its own.
     *
     * @param start where each round begins
     * @param computer makes the computer's player for a round, as {@code Skill.HARD::player} does
     * @param seed decides the seeds of the rounds. A page with this seed has the same ones.
     * @throws IllegalArgumentException if the game is over at the start
     */
    public Series(S start, LongFunction<? extends Player<S, M>> computer, long seed) {
        session = new Session<>(List.of(Rules.<S, M>of(start)), seed);
        session.setComputer(1, Objects.requireNonNull(computer, "computer"));
    }

    private static <T> LongFunction<T> always(T player) {
        return seed -> player;
    }

    /** {@return the position in this round} */
    public S state() {
        return session.round().state();
    }

    /** {@return the moves of this round so far, as an unmodifiable list} */
    public List<M> moves() {
        return session.round().moves();
    }

    /** {@return the number of this round, from 1} */
    public int round() {
        return session.number();
    }

    /** {@return the side that the person has in this round} */
    public Side person() {
        return session.seatOf(0) == 0 ? Side.FIRST : Side.SECOND;
    }

    /** {@return the finished rounds, from the person's point of view} */
    public ScoreCard scoreCard() {
        return session.scoreCard(0);
    }

    /** {@return whether the round is still on and the computer is to move} */
    public boolean isComputersTurn() {
        return session.isComputersTurn();
    }

    /**
     * Lets the computer think. The move is not played, so that a user interface can delay it or drop it.
     *
     * @return the move to pass to {@link #play}
     * @throws IllegalStateException if it is not the computer's turn
     */
    public M computersMove() {
        return session.computersMove();
    }

    /**
     * Plays a move for whoever is to move. If that ends the round, the result goes on the score card.
     *
     * @param move the move
     * @throws IllegalArgumentException if the move is not legal; nothing changes then
     * @throws IllegalStateException if the round is over
     */
    public void play(M move) {
        session.play(move);
    }

    /** {@return whether the person has moved in this round} */
    public boolean canUndo() {
        return session.canUndo();
    }

    /**
     * Takes back the person's last move, and the computer's moves after it. If they ended the round, its result leaves the
     * score card.
     *
     * @throws IllegalStateException if the person has not moved in this round
     */
    public void undo() {
        session.undo();
    }

    /** Clears the board and swaps who opens. An unfinished round does not count. */
    public void nextRound() {
        session.nextRound();
    }

    /**
     * Writes this round as {@link Round#save} does, along with its number and the score card.
     *
     * @return the text
     * @throws IllegalStateException as {@link Round#save} does
     */
    public String save() {
        return session.save();
    }

    /**
     * Writes the text of {@link #save} to a file, as {@link Round#saveTo} does.
     *
     * @param file a new file, or one that holds a save
     * @throws IOException if it cannot be written. The message is fit to show.
     * @throws IllegalStateException as {@link Round#save} does
     */
    public void saveTo(Path file) throws IOException {
        SaveFiles.write(file, save());
    }

    /**
     * Resumes a saved round. The person has the side that they had in it, the score card is as it was, and the next round
     * begins at the usual start. The text of a lone {@link Round} leaves the sides and the score card as they are now,
     * even if that round is over.
     *
     * @param text what {@link #save} or {@link Round#save} gave
     * @throws IllegalArgumentException as {@link Round#load} does; nothing changes then
     */
    public void load(String text) {
        session.load(text);
    }

    /**
     * Reads a file, and resumes its round as {@link #load} does.
     *
     * @param file what {@link #saveTo} or {@link Round#saveTo} wrote
     * @throws IOException as {@link Round#loadFrom} does; nothing changes then
     * @throws IllegalArgumentException as {@link Round#load} does; nothing changes then
     */
    public void loadFrom(Path file) throws IOException {
        load(SaveFiles.read(file));
    }
}
