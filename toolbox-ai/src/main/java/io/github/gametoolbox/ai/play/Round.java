package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.save.Save;
import io.github.gametoolbox.ai.internal.save.SaveFiles;
import io.github.gametoolbox.ai.internal.save.SavedMove;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One game in progress, as an immutable value that threads may share. It keeps the moves so far, refuses illegal ones and
 * rolls the dice.
 *
 * <pre>{@code
 * Round<Pig, Move> round = Round.of(Pig.to(100), 42);
 * round = round.play(Move.ROLL);   // the die is rolled too
 * String text = round.save();
 * round = round.undo();
 * round = round.load(text);
 * }</pre>
 *
 * <p>Chance moves at once, so a seat is to move or the game is over. The n-th roll depends only on the seed and on n, so
 * neither undo nor load rolls anew. A game that breaks its contract, or in which chance moves more than 100,000 times in a
 * row, gets an {@link IllegalStateException}. Rounds are equal when their starts, seeds and moves are.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Round<S, M> {

    /** A move, with who made it and the states on either side of it. */
    static final class Step<S, M> {
        final S before;
        final int seat;
        final M move;
        final S after;

        /** Counts from 1. */
        final int number;

        private final int rolls;
        private final @Nullable Step<S, M> previous;

        private Step(@Nullable Step<S, M> previous, S before, int seat, M move, S after) {
            this.previous = previous;
            this.before = before;
            this.seat = seat;
            this.move = move;
            this.after = after;
            number = previous == null ? 1 : previous.number + 1;
            rolls = (previous == null ? 0 : previous.rolls) + (seat == Rules.CHANCE ? 1 : 0);
        }
    }

    /** What all the rounds that follow from one start share. */
    private static final class Origin<S, M> {
        final Rules<S, M> rules;
        final long seed;
        final S start;
        final boolean isDealt;

        /** It costs two whole games, so it is kept. Threads may each work it out, and get equal answers. */
        private @Nullable Fingerprint fingerprint;

        Origin(Rules<S, M> rules, long seed) {
            this.rules = rules;
            this.seed = seed;
            Dice dice = new Dice(seed);
            start = rules.start(dice);
            isDealt = dice.nextInt(Integer.MAX_VALUE) != new Dice(seed).nextInt(Integer.MAX_VALUE);
        }

        Fingerprint fingerprint() {
            if (fingerprint == null) {
                fingerprint = Fingerprint.of(rules, start);
            }
            return fingerprint;
        }
    }

    private final Origin<S, M> origin;
    private final @Nullable Step<S, M> last;
    private final Turn<M> turn;

    private Round(Origin<S, M> origin, @Nullable Step<S, M> last) {
        this.origin = origin;
        this.last = last;
        turn = origin.rules.turn(last == null ? origin.start : last.after);
    }

    /**
     * Starts a game of two sides. Its seats and payoffs are those of {@link Rules}: {@code Side.FIRST} has seat 0.
     *
     * @param start where the game begins
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a round without moves
     */
    public static <S extends GameState<S, M>, M> Round<S, M> of(S start) {
        return of(Rules.<S, M>of(start), 0);
    }

    /**
     * Starts a game with dice, secrets or any number of seats.
     *
     * @param start where the game begins
     * @param seed decides all of chance's moves
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a round in which only chance has moved
     */
    public static <S extends TabletopState<S, M>, M> Round<S, M> of(S start, long seed) {
        return of(Rules.<S, M>tabletop(start), seed);
    }

    /**
     * Starts a game whose first state is itself random, such as one made from {@code dice.shuffled(deck)}.
     *
     * @param deal makes the first state from the dice alone; {@link #load} asks it again, with the saved seed
     * @param seed decides the deal and all of chance's moves
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a round in which only chance has moved
     */
    public static <S extends TabletopState<S, M>, M> Round<S, M> dealt(Function<Dice, S> deal, long seed) {
        return of(Rules.<S, M>dealt(deal), seed);
    }

    /**
     * Starts a game of either kind.
     *
     * @param rules the game
     * @param seed decides the deal and all of chance's moves
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a round in which only chance has moved
     */
    public static <S, M> Round<S, M> of(Rules<S, M> rules, long seed) {
        return new Round<>(new Origin<>(rules, seed), null).rolled();
    }

    /** {@return the position now, with all its secrets} */
    public S state() {
        return last == null ? origin.start : last.after;
    }

    /**
     * Gives the position as one seat sees it.
     *
     * @param seat who is looking
     * @return the state, with all that the seat cannot see made up
     * @throws IllegalArgumentException if there is no such seat
     */
    public S view(int seat) {
        return rules().view(state(), checkedSeat(seat));
    }

    /** {@return the seat to move with its legal moves, or the payoffs if the game is over} It is never chance's turn. */
    public Turn<M> turn() {
        return turn;
    }

    /** {@return the moves so far, those of chance too, as an unmodifiable list} */
    public List<M> moves() {
        List<M> moves = new ArrayList<>();
        steps().forEach(step -> moves.add(step.move));
        return Collections.unmodifiableList(moves);
    }

    /** {@return the seed that decides the deal and all of chance's moves} */
    public long seed() {
        return origin.seed;
    }

    /** {@return whether the round has had no deal, no roll and no secret so far} Its save then gives nothing away. */
    public boolean isOpen() {
        return !origin.isDealt
                && !hasRolled()
                && !rules().hasSecrets(state())
                && steps().stream().noneMatch(step -> rules().hasSecrets(step.before));
    }

    /**
     * Plays a move for the seat whose turn it is, and then chance's moves.
     *
     * @param move one of the moves of {@link #turn()}
     * @return the round after that
     * @throws IllegalArgumentException if the move is not legal
     * @throws IllegalStateException if the game is over
     */
    public Round<S, M> play(M move) {
        Objects.requireNonNull(move, "move");
        if (turn.isOver()) {
            throw new IllegalStateException("The game is over, so " + move + " cannot be played.");
        }
        if (!turn.moves().contains(move)) {
            throw new IllegalArgumentException(move + " is not a legal move "
                    + (rules().hasSecrets(state()) ? "for seat " + turn.seat() + " now." : "in: " + state()));
        }
        return after(move).rolled();
    }

    /** {@return whether any seat has moved} */
    public boolean canUndo() {
        return hasMoved(seat -> true);
    }

    /**
     * Takes back the last move of a seat, and what chance did after it.
     *
     * @return the round as it was before that move
     * @throws IllegalStateException if no seat has moved
     */
    public Round<S, M> undo() {
        return undo(seat -> true);
    }

    /**
     * Writes the round as plain ASCII text, which every later release can load. It holds the seed, so whoever reads it can
     * work out the secrets and the rolls to come.
     *
     * <p>A move is saved by its {@code toString}, which must be the same on every run and in every version of your
     * program. The one that Java gives a record will do, even in an app that is minified.
     *
     * @return the text
     * @throws IllegalStateException if the text would not load, as when a move has no {@code toString} of its own
     */
    public String save() {
        return save(null);
    }

    /**
     * Writes the text of {@link #save} to a file. An earlier save in that file keeps its permissions, and stays whole until
     * the new one is on the disk.
     *
     * @param file a new file, or one that holds a save
     * @throws IOException if it cannot be written, holds something else, or would be larger than 16 MB. The message is fit
     *     to show.
     * @throws IllegalStateException as {@link #save} does
     */
    public void saveTo(Path file) throws IOException {
        SaveFiles.write(file, save());
    }

    /**
     * Reads a saved round of the same game, and plays its moves from the start.
     *
     * @param text what {@link #save} or {@link Session#save} gave
     * @return the saved round, with its own seed
     * @throws IllegalArgumentException if the text is damaged, cut off, of a later version, or of another game or start.
     *     The message names the move and the reason, and gives away no secret.
     */
    public Round<S, M> load(String text) {
        return load(Save.read(text));
    }

    /**
     * Reads a file, and loads its text as {@link #load} does.
     *
     * @param file what {@link #saveTo} or {@link Session#saveTo} wrote
     * @return the saved round, with its own seed
     * @throws IOException if it cannot be read, is no save, or is larger than 16 MB. The message is fit to show.
     * @throws IllegalArgumentException as {@link #load} does
     */
    public Round<S, M> loadFrom(Path file) throws IOException {
        return load(SaveFiles.read(file));
    }

    /** A text that has been seen to load. */
    String save(Save.@Nullable Place place) {
        List<SavedMove> moves = new ArrayList<>();

        for (Step<S, M> step : steps()) {
            moves.add(SavedMove.of(step.move, rules().turn(step.before).moves()));
        }
        Fingerprint game = origin.fingerprint();
        String text = new Save(game.ofTexts(), game.ofShapes(), origin.seed, place, moves, null).text();
        try {
            load(Save.read(text));
            return text;
        } catch (IllegalArgumentException refused) {
            throw new IllegalStateException(
                    "The round cannot be saved, since it would not load: " + refused.getMessage() + " The deal, the"
                            + " legal moves and their toString() must be the same every time.",
                    refused);
        }
    }

    Round<S, M> load(Save save) {
        Origin<S, M> saved = new Origin<>(rules(), save.seed());
        saved.fingerprint = saved.start.equals(origin.start) ? origin.fingerprint() : null;
        Fingerprint own = saved.fingerprint();
        boolean foreign = !own.fits(save);

        Round<S, M> round = new Round<>(saved, null);
        for (SavedMove name : save.moves()) {
            M move = own.find(name, save, round.turn.moves());
            if (move == null) {
                boolean mayBeSecret = foreign || round.turn.isChance() || rules().hasSecrets(round.state());
                throw new IllegalArgumentException("Move " + (round.length() + 1) + " of the save"
                        + (mayBeSecret ? "" : ", " + name + ",")
                        + (round.turn.isOver() ? " comes after the end of the game." : " is not legal.")
                        + (foreign ? " The save is of another game, or of another start." : ""));
            }
            round = round.after(move);
        }
        if (save.isDamaged()) {
            throw new IllegalArgumentException(
                    "The save is damaged: its seed, score or moves do not fit its checksum.");
        }
        if (foreign) {
            throw new IllegalArgumentException("The save is of another game, or of another start, from move 1 on.");
        }
        return round.rolled();
    }

    /** Asks a strategy for the move of the seat whose turn it is, and shows it only what that seat sees. */
    M choiceOf(Strategy<S, M> strategy, String who) {
        S seen = view(turn.seat());
        M move = strategy.choose(seen);
        if (move == null || !turn.moves().contains(move)) {
            throw new IllegalStateException(
                    "The " + who + " chose " + move + ", which is not a legal move in: " + seen);
        }
        return move;
    }

    Rules<S, M> rules() {
        return origin.rules;
    }

    int checkedSeat(int seat) {
        if (seat < 0 || seat >= seats()) {
            throw new IllegalArgumentException(
                    "There is no seat " + seat + ". The seats go from 0 to " + (seats() - 1) + ".");
        }
        return seat;
    }

    /** The seat that moves first, or 0 if chance alone has ended the game. */
    int opener() {
        return steps().stream()
                .mapToInt(step -> step.seat)
                .filter(seat -> seat != Rules.CHANCE)
                .findFirst()
                .orElse(turn.isOver() ? 0 : turn.seat());
    }

    int seats() {
        return rules().seats();
    }

    /** The number of moves so far. */
    int length() {
        return last == null ? 0 : last.number;
    }

    boolean hasRolled() {
        return last != null && last.rolls > 0;
    }

    List<Step<S, M>> steps() {
        return stepsFrom(null);
    }

    /** The last move of a seat, if there is one, and chance's moves since. */
    List<Step<S, M>> latestSteps() {
        return stepsSince(seat -> true);
    }

    /** The last move of one of these seats, if there is one, and all moves since. */
    List<Step<S, M>> stepsSince(IntPredicate seats) {
        return stepsFrom(lastBy(seats));
    }

    /** Oldest first; all of them if {@code first} is null. */
    private List<Step<S, M>> stepsFrom(@Nullable Step<S, M> first) {
        List<Step<S, M>> steps = new ArrayList<>();
        for (Step<S, M> step = last;
                step != null && (first == null || step.number >= first.number);
                step = step.previous) {
            steps.add(step);
        }
        Collections.reverse(steps);
        return steps;
    }

    boolean hasMoved(IntPredicate seats) {
        return lastBy(seats) != null;
    }

    /** Goes back to before the last move that one of these seats made. */
    Round<S, M> undo(IntPredicate seats) {
        Step<S, M> step = lastBy(seats);
        if (step == null) {
            throw new IllegalStateException("There is no move to undo.");
        }
        return new Round<>(origin, step.previous);
    }

    private @Nullable Step<S, M> lastBy(IntPredicate seats) {
        Step<S, M> step = last;
        while (step != null && (step.seat == Rules.CHANCE || !seats.test(step.seat))) {
            step = step.previous;
        }
        return step;
    }

    private Round<S, M> after(M move) {
        int seat = turn.isChance() ? Rules.CHANCE : turn.seat();
        return new Round<>(origin, new Step<>(last, state(), seat, move, rules().play(state(), move)));
    }

    private Round<S, M> rolled() {
        Round<S, M> round = this;
        while (round.turn.isChance()) {
            if (round.length() - length() == Scores.MAX_PLIES) {
                throw Contract.broken(
                        "Chance has moved " + Scores.MAX_PLIES + " times in a row, which is the limit", round.state());
            }
            round = round.after(roll(round.turn, round.last == null ? 0 : round.last.rolls));
        }
        return round;
    }

    private M roll(Turn<M> chance, int earlierRolls) {
        // Mixed, so that the rolls are unrelated to the deal, and to those of the next seed.
        return rules().draw(chance, new Dice(SplitMix.mix(SplitMix.mix(~origin.seed) + earlierRolls)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Round<?, ?> that
                && origin.seed == that.origin.seed
                && origin.start.equals(that.origin.start)
                && moves().equals(that.moves());
    }

    @Override
    public int hashCode() {
        return Objects.hash(origin.seed, origin.start, moves());
    }

    /** {@return words such as "12 moves; seat 1 is to move", which give away no secret} */
    @Override
    public String toString() {
        return length()
                + (length() == 1 ? " move; " : " moves; ")
                + (turn.isOver() ? turn.toString() : "seat " + turn.seat() + " is to move");
    }
}
