package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.internal.Words;
import java.util.Objects;

/**
 * A move and what a {@link Planner} expects of it.
 *
 * @param move the move
 * @param payoff what the seat that plays it gets in the end, on average
 * @param isExact whether nothing was sampled, guessed or cut off on the way to that payoff
 * @param error how far the luck of a sample may have put the payoff off, in 19 searches of 20. It is 0 if nothing was sampled, and
 *     infinite if too little was to tell. It does not cover an evaluation that is wrong, or that real players do not move at random.
 * @param <M> the type of a move
 */
public record Estimate<M>(M move, double payoff, boolean isExact, double error) {
    /**
     * Pairs a move with its payoff.
     *
     * @param move the move
     * @param payoff its expected payoff
     * @param isExact whether the payoff is exact
     * @param error 0 or more
     */
    public Estimate {
        Objects.requireNonNull(move, "move");
        if (error < 0 || Double.isNaN(error)) {
            throw new IllegalArgumentException("An error must be 0 or more, but was " + error);
        }
    }

    /**
     * Pairs a move with a payoff that is no sample.
     *
     * @param move the move
     * @param payoff its expected payoff
     * @param isExact whether the payoff is exact
     */
    public Estimate(M move, double payoff, boolean isExact) {
        this(move, payoff, isExact, 0);
    }

    /** {@return words such as "ROLL: about 0.64, give or take 0.05"} */
    @Override
    public String toString() {
        return move + ": " + (isExact ? "" : "about ") + (error > 0 ? Words.sample(payoff, error) : (float) payoff);
    }
}
