package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.internal.turns.TurnView;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What happens next in a {@link TabletopState}: a seat chooses a move, chance picks one, or the game is over.
 *
 * <p>The factories refuse only null. Whoever uses a turn checks the rest, so that the message can show the state.
 *
 * @param <M> the type of a move
 */
public final class Turn<M> implements TurnView<M> {
    private enum Kind {
        CHOICE,
        CHANCE,
        OVER
    }

    private static final double[] NO_PAYOFFS = {};

    private final Kind kind;
    private final int seat;
    private final List<M> moves;
    private final @Nullable ToIntFunction<? super M> weight;
    private final double[] payoffs;

    private Turn(Kind kind, int seat, List<M> moves, @Nullable ToIntFunction<? super M> weight, double[] payoffs) {
        this.kind = kind;
        this.seat = seat;
        this.moves = Objects.requireNonNull(moves, "moves");
        this.weight = weight;
        this.payoffs = payoffs;
    }

    /**
     * A seat chooses.
     *
     * @param seat who chooses, counted from 0
     * @param moves at least one move; the list is not copied, and must not change
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> of(int seat, List<M> moves) {
        return new Turn<>(Kind.CHOICE, seat, moves, null, NO_PAYOFFS);
    }

    /**
     * Chance picks one of some equally likely outcomes.
     *
     * @param outcomes at least one outcome; the list is not copied, and must not change
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> chance(List<M> outcomes) {
        return new Turn<>(Kind.CHANCE, 0, outcomes, null, NO_PAYOFFS);
    }

    /**
     * Chance picks an outcome, in proportion to its weight.
     *
     * @param outcomes at least one outcome; the list is not copied, and must not change
     * @param weight 1 or more for each outcome
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> chance(List<M> outcomes, ToIntFunction<? super M> weight) {
        return new Turn<>(Kind.CHANCE, 0, outcomes, Objects.requireNonNull(weight, "weight"), NO_PAYOFFS);
    }

    /**
     * The game is over.
     *
     * @param payoffs one finite number for each seat; a seat plays for its own expected payoff
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> over(double... payoffs) {
        return new Turn<>(Kind.OVER, 0, List.of(), null, payoffs.clone());
    }

    /** {@return whether the game has ended} */
    @Override
    public boolean isOver() {
        return kind == Kind.OVER;
    }

    /** {@return whether chance picks the move} */
    @Override
    public boolean isChance() {
        return kind == Kind.CHANCE;
    }

    /**
     * {@return the seat that chooses}
     *
     * @throws IllegalStateException if it is chance's turn or the game is over
     */
    @Override
    public int seat() {
        require(Kind.CHOICE, "No seat is to move");
        return seat;
    }

    /** {@return the moves to choose from, or the outcomes of chance; none if the game is over} */
    @Override
    public List<M> moves() {
        return moves;
    }

    /**
     * How likely an outcome of chance is, in proportion to the others.
     *
     * @param outcome one of {@link #moves()}
     * @return its weight; 1 if all are equally likely
     * @throws IllegalStateException if it is not chance's turn
     */
    @Override
    public int weight(M outcome) {
        require(Kind.CHANCE, "Only chance has weights");
        return weight == null ? 1 : weight.applyAsInt(outcome);
    }

    /**
     * What a seat gets at the end.
     *
     * @param seat the seat, counted from 0
     * @return its payoff
     * @throws IllegalStateException if the game is still on
     * @throws IllegalArgumentException if there is no payoff for that seat
     */
    @Override
    public double payoff(int seat) {
        require(Kind.OVER, "There are no payoffs yet");
        if (seat < 0 || seat >= payoffs.length) {
            throw new IllegalArgumentException("There is no payoff for seat " + seat + ": " + this);
        }
        return payoffs[seat];
    }

    /**
     * {@return a copy of all the payoffs, in the order of the seats}
     *
     * @throws IllegalStateException if the game is still on
     */
    @Override
    public double[] payoffs() {
        require(Kind.OVER, "There are no payoffs yet");
        return payoffs.clone();
    }

    private void require(Kind needed, String problem) {
        if (kind != needed) {
            throw new IllegalStateException(problem + ": " + this);
        }
    }

    @Override
    public String toString() {
        return switch (kind) {
            case CHOICE -> "seat " + seat + " chooses from " + moves;
            case CHANCE -> "chance picks from " + moves;
            case OVER -> "over, with the payoffs " + Arrays.toString(payoffs);
        };
    }
}
