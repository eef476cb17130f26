package io.github.gametoolbox.ai.internal.seats;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;

/** What a public {@code Turn} holds, for the packages below it. It trusts its caller to ask only what applies. */
public final class TurnView<M> {
    private enum Kind {
        CHOICE,
        CHANCE,
        OVER
    }

    private static final double[] NO_PAYOFFS = {};
    private static final int HALF_BITS = 30;

    private final Kind kind;
    private final int seat;
    private final List<M> moves;
    private final ToIntFunction<? super M> weight;
    private final double[] payoffs;

    private TurnView(Kind kind, int seat, List<M> moves, ToIntFunction<? super M> weight, double[] payoffs) {
        this.kind = kind;
        this.seat = seat;
        this.moves = moves;
        this.weight = weight;
        this.payoffs = payoffs;
    }

    public static <M> TurnView<M> of(int seat, List<M> moves) {
        return new TurnView<>(Kind.CHOICE, seat, moves, TurnView::even, NO_PAYOFFS);
    }

    public static <M> TurnView<M> chance(List<M> outcomes) {
        return chance(outcomes, TurnView::even);
    }

    public static <M> TurnView<M> chance(List<M> outcomes, ToIntFunction<? super M> weight) {
        return new TurnView<>(Kind.CHANCE, 0, outcomes, weight, NO_PAYOFFS);
    }

    /** It keeps the array. */
    public static <M> TurnView<M> over(double[] payoffs) {
        return new TurnView<>(Kind.OVER, 0, List.of(), TurnView::even, payoffs);
    }

    private static int even(Object unused) {
        return 1;
    }

    public boolean isOver() {
        return kind == Kind.OVER;
    }

    public boolean isChance() {
        return kind == Kind.CHANCE;
    }

    public int seat() {
        return seat;
    }

    public List<M> moves() {
        return moves;
    }

    public int weight(M outcome) {
        return weight.applyAsInt(outcome);
    }

    public int payoffCount() {
        return payoffs.length;
    }

    public double payoff(int seat) {
        return payoffs[seat];
    }

    /** A copy. */
    public double[] payoffs() {
        return payoffs.clone();
    }

    /**
     * Draws one of the outcomes of a checked turn of chance by weight, and gives its index. Saved games may depend on
     * what a seed draws, so the method must stay as it is.
     *
     * @param dice a generator's {@code nextInt}
     */
    public int draw(IntUnaryOperator dice) {
        long total = 0;
        for (M outcome : moves) {
            total += weight(outcome);
        }
        long ticket = total <= Integer.MAX_VALUE
                ? dice.applyAsInt((int) total)
                : (((long) dice.applyAsInt(1 << HALF_BITS) << HALF_BITS) + dice.applyAsInt(1 << HALF_BITS)) % total;
        int last = moves.size() - 1;
        for (int i = 0; i < last; i++) {
            ticket -= weight(moves.get(i));
            if (ticket < 0) {
                return i;
            }
        }
        return last;
    }
}
