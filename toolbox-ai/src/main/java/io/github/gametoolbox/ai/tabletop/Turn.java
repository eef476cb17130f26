package io.github.gametoolbox.ai.tabletop;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What happens next in a {@link TabletopState}: a seat chooses a move, chance picks one, or the game is over.
 *
 * <p>The factories but {@link #dice} refuse only null. A planner, a round or the checker reports any other fault, with the state.
 *
 * @param <M> the type of a move
 */
public final class Turn<M> {
    private enum Kind {
        CHOICE,
        CHANCE,
        OVER,
        NOT_KNOWN_YET
    }

    private static final double[] NO_PAYOFFS = {};

    private final Kind kind;
    private final int seat;
    private final List<M> moves;
    private final ToIntFunction<? super M> weight;
    private final double[] payoffs;

    /** Gives the whole turn, if {@link #ongoing} has put a part off. Threads may each ask it, and get equal answers. */
    private final @Nullable Supplier<Turn<M>> later;

    private @Nullable Turn<M> whole;

    private Turn(Kind kind, int seat, List<M> moves, ToIntFunction<? super M> weight, double[] payoffs) {
        this.kind = kind;
        this.seat = seat;
        this.moves = moves;
        this.weight = weight;
        this.payoffs = payoffs;
        this.later = null;
    }

    private Turn(Kind kind, int seat, Supplier<Turn<M>> later) {
        this.kind = kind;
        this.seat = seat;
        this.moves = List.of();
        this.weight = Turn::even;
        this.payoffs = NO_PAYOFFS;
        this.later = later;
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
        return new Turn<>(Kind.CHOICE, seat, Objects.requireNonNull(moves, "moves"), Turn::even, NO_PAYOFFS);
    }

    /**
     * Chance picks one of some equally likely outcomes.
     *
     * @param outcomes at least one outcome; the list is not copied, and must not change
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> chance(List<M> outcomes) {
        return chance(outcomes, Turn::even);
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
        return new Turn<>(
                Kind.CHANCE,
                0,
                Objects.requireNonNull(outcomes, "outcomes"),
                Objects.requireNonNull(weight, "weight"),
                NO_PAYOFFS);
    }

    /**
     * Chance rolls several dice at once. It lists every roll, so keep the turn in a constant.
     *
     * <pre>{@code
     * static final Turn<Move> ROLL = Turn.dice(5, 6, Roll::new);
     * static final Turn<Integer> SUM = Turn.dice(2, 6, faces -> faces.get(0) + faces.get(1));
     * }</pre>
     *
     * @param count how many dice, from 0 to 30
     * @param sides each shows a number from 1 to this
     * @param outcome makes a move from the faces, which it gets in rising order. Rolls that give equal moves are one outcome.
     * @param <M> the type of a move
     * @return the turn, with each outcome's true weight
     * @throws IllegalArgumentException if a number is out of range, or the dice can fall in more than 2<sup>31</sup> - 1 ways or
     *     show more than 100,000 rolls. Eleven ordinary dice fit.
     */
    public static <M> Turn<M> dice(int count, int sides, Function<List<Integer>, ? extends M> outcome) {
        Map<M, Integer> weights = Rolls.of(count, sides, Objects.requireNonNull(outcome, "outcome"));
        return chance(List.copyOf(weights.keySet()), roll -> weights.getOrDefault(roll, 0));
    }

    /**
     * The game is on, and the rest of the turn is worked out only when somebody needs it. Most states that a planner sees are
     * at the end of its search, where it asks only whether the game is over. So this saves listing their moves.
     *
     * <pre>{@code
     * return isWon() ? Turn.over(1) : Turn.ongoing(() -> Turn.of(seat, legalMoves()));
     * }</pre>
     *
     * @param turn gives {@link #of} or {@link #chance}. If it gives anything else, whoever asks gets an {@link
     *     IllegalStateException}.
     * @param <M> the type of a move
     * @return a turn that is not over, and otherwise answers as the given one does
     */
    public static <M> Turn<M> ongoing(Supplier<Turn<M>> turn) {
        return new Turn<>(Kind.NOT_KNOWN_YET, 0, Objects.requireNonNull(turn, "turn"));
    }

    /**
     * A seat chooses, and its moves are listed only when somebody needs them. A learnt model asks every state whose turn it
     * is, so this saves more than {@link #ongoing(Supplier)} there.
     *
     * @param seat who chooses, counted from 0
     * @param moves gives at least one move; the list is not copied, and must not change
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> ongoing(int seat, Supplier<List<M>> moves) {
        Objects.requireNonNull(moves, "moves");
        return new Turn<>(Kind.CHOICE, seat, () -> of(seat, moves.get()));
    }

    /**
     * The game is over.
     *
     * @param payoffs one finite number for each seat; a seat plays for its own expected payoff
     * @param <M> the type of a move
     * @return the turn
     */
    public static <M> Turn<M> over(double... payoffs) {
        return new Turn<>(Kind.OVER, 0, List.of(), Turn::even, payoffs.clone());
    }

    /** {@return whether the game has ended} */
    public boolean isOver() {
        return kind == Kind.OVER;
    }

    /** {@return whether chance picks the move} */
    public boolean isChance() {
        return kind == Kind.NOT_KNOWN_YET ? whole().isChance() : kind == Kind.CHANCE;
    }

    /**
     * {@return the seat that chooses}
     *
     * @throws IllegalStateException if it is chance's turn or the game is over
     */
    public int seat() {
        require(!isOver() && !isChance(), "No seat is to move");
        return kind == Kind.NOT_KNOWN_YET ? whole().seat : seat;
    }

    /** {@return the moves to choose from, or the outcomes of chance; none if the game is over} */
    public List<M> moves() {
        return whole().moves;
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
        return whole().weight.applyAsInt(outcome);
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
    public double[] payoffs() {
        require(isOver(), "There are no payoffs yet");
        return payoffs.clone();
    }

    private Turn<M> whole() {
        Turn<M> turn = later == null ? this : whole;
        if (turn == null) {
            Turn<M> given = Objects.requireNonNull(later).get();
            if (given == null || given.isOver()) {
                throw new IllegalStateException(
                        "Turn.ongoing promised that the game is on, so it must give Turn.of or Turn.chance.");
            }
            turn = given.whole();
            whole = turn;
        }
        return turn;
    }

    private static int even(Object unused) {
        return 1;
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
