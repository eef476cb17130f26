package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.internal.seats.TurnView;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/**
 * What happens next in a {@link TabletopState}: a seat chooses a move, chance picks one, or the game is over.
 *
 * <p>The factories refuse only null. A planner, a round or the checker reports any other fault, with the state.
 *
 * @param <M> the type of a move
 */
public final class Turn<M> {
    private final TurnView<M> view;

    private Turn(TurnView<M> view) {
        this.view = view;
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
        return new Turn<>(TurnView.of(seat, Objects.requireNonNull(moves, "moves")));
    }

    /**
     * Chance picks one of some equally likely outcomes.
     *
     * @param outcomes at least one outcome; the list is not copied, and must not change
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> chance(List<M> outcomes) {
        return new Turn<>(TurnView.chance(Objects.requireNonNull(outcomes, "outcomes")));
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
        return new Turn<>(TurnView.chance(
                Objects.requireNonNull(outcomes, "outcomes"), Objects.requireNonNull(weight, "weight")));
    }

    /**
     * The game is over.
     *
     * @param payoffs one finite number for each seat; a seat plays for its own expected payoff
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> over(double... payoffs) {
        return new Turn<>(TurnView.over(payoffs.clone()));
    }

    /** {@return whether the game has ended} */
    public boolean isOver() {
        return view.isOver();
    }

    /** {@return whether chance picks the move} */
    public boolean isChance() {
        return view.isChance();
    }

    /**
     * {@return the seat that chooses}
     *
     * @throws IllegalStateException if it is chance's turn or the game is over
     */
    public int seat() {
        require(!isOver() && !isChance(), "No seat is to move");
        return view.seat();
    }

    /** {@return the moves to choose from, or the outcomes of chance; none if the game is over} */
    public List<M> moves() {
        return view.moves();
    }

    /**
     * How likely an outcome of chance is, in proportion to the others.
     *
     * @param outcome one of {@link #moves()}
     * @return its weight; 1 if all are equally likely
     * @throws IllegalStateException if it is not chance's turn
     */
    public int weight(M outcome) {
        require(isChance(), "Only chance has weights");
        return view.weight(outcome);
    }

    /**
     * What a seat gets at the end.
     *
     * @param seat the seat, counted from 0
     * @return its payoff
     * @throws IllegalStateException if the game is still on
     * @throws IllegalArgumentException if there is no payoff for that seat
     */
    public double payoff(int seat) {
        require(isOver(), "There are no payoffs yet");
        if (seat < 0 || seat >= view.payoffCount()) {
            throw new IllegalArgumentException("There is no payoff for seat " + seat + ": " + this);
        }
        return view.payoff(seat);
    }

    /**
     * {@return a copy of all the payoffs, in the order of the seats}
     *
     * @throws IllegalStateException if the game is still on
     */
    public double[] payoffs() {
        require(isOver(), "There are no payoffs yet");
        return view.payoffs();
    }

    TurnView<M> view() {
        return view;
    }

    private void require(boolean applies, String problem) {
        if (!applies) {
            throw new IllegalStateException(problem + ": " + this);
        }
    }

    @Override
    public String toString() {
        if (isOver()) {
            return "over, with the payoffs " + Arrays.toString(payoffs());
        }
        return (isChance() ? "chance picks from " : "seat " + seat() + " chooses from ") + moves();
    }
}
