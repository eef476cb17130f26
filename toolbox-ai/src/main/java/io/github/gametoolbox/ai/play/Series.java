package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.internal.save.Save;
import io.github.gametoolbox.ai.internal.save.SaveFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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
    private final Round<S, M> start;
    private final Player<S, M> opening;
    private final Player<S, M> computer;
    private Round<S, M> current;
    private int round = 1;
    private ScoreCard earlierRounds = new ScoreCard(0, 0, 0);

    /** A lone round that was already over when it was loaded. It was not played in this series, and does not count. */
    private @Nullable Round<S, M> borrowed;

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
        this.start = Round.of(start);
        this.opening = Objects.requireNonNull(opening, "opening");
        this.computer = Objects.requireNonNull(computer, "computer");
        this.current = this.start;
    }

    /** {@return the position in this round} */
    public S state() {
        return current.state();
    }

    /** {@return the moves of this round so far, as an unmodifiable list} */
    public List<M> moves() {
        return current.moves();
    }

    /** {@return the number of this round, from 1} */
    public int round() {
        return round;
    }

    /** {@return the side that the person has in this round} */
    public Side person() {
        Side opener = start.state().turn();
        return round % 2 == 1 ? opener : opener.other();
    }

    /** {@return the finished rounds, from the person's point of view} */
    public ScoreCard scoreCard() {
        return current.turn().isOver() && counts() ? earlierRounds.after(state().outcome(), person()) : earlierRounds;
    }

    private boolean counts() {
        return borrowed == null || !borrowed.equals(current);
    }

    /** {@return whether the round is still on and the computer is to move} */
    public boolean isComputersTurn() {
        return !current.turn().isOver() && !isPerson(current.turn().seat());
    }

    /**
     * Lets the computer think. The move is not played, so that a user interface can delay it or drop it.
     *
     * @return the move to pass to {@link #play}
     * @throws IllegalStateException if it is not the computer's turn
     */
    public M computersMove() {
        if (!isComputersTurn()) {
            throw new IllegalStateException("It is not the computer's turn in: " + state());
        }
        return (current.hasMoved(seat -> !isPerson(seat)) ? computer : opening).choose(state());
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
        if (current.turn().isOver()) {
            throw new IllegalStateException("The round is over. Call nextRound() before playing " + move);
        }
        current = current.play(move);
    }

    /** {@return whether the person has moved in this round} */
    public boolean canUndo() {
        return current.hasMoved(this::isPerson);
    }

    /**
     * Takes back the person's last move, and the computer's moves after it. If they ended the round, its result leaves the
     * score card.
     *
     * @throws IllegalStateException if the person has not moved in this round
     */
    public void undo() {
        current = current.undo(this::isPerson);
    }

    /** Clears the board and swaps who opens. An unfinished round does not count. */
    public void nextRound() {
        earlierRounds = scoreCard();
        round++;
        borrowed = null;
        current = start;
    }

    /**
     * Writes this round as {@link Round#save} does, along with its number and the score card.
     *
     * @return the text
     * @throws IllegalStateException as {@link Round#save} does
     */
    public String save() {
        return current.save(
                new Save.Place(round, earlierRounds.wins(), earlierRounds.draws(), earlierRounds.losses(), counts()));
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
        Save save = Save.read(text);
        Round<S, M> loaded = start.load(save);
        Save.Place place = save.place();
        if (place == null) {
            earlierRounds = scoreCard();
        } else {
            earlierRounds = new ScoreCard(place.wins(), place.draws(), place.losses());
            round = place.round();
        }
        current = loaded;
        borrowed = loaded.turn().isOver() && (place == null || !place.counts()) ? loaded : null;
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

    Round<S, M> current() {
        return current;
    }

    void goOnWith(Round<S, M> next) {
        current = next;
    }

    boolean isPerson(int seat) {
        return (seat == 0) == (person() == Side.FIRST);
    }
}
