package io.github.gametoolbox.ai.tabletop;

import java.util.Objects;

/**
 * A move and what a {@link Planner} expects of it.
 *
 * @param move the move
 * @param payoff what the seat that plays it gets in the end, on average
 * @param isExact whether nothing was sampled, guessed or cut off on the way to that payoff
 * @param <M> the type of a move
 */
public record Estimate<M>(M move, double payoff, boolean isExact) {
    /**
     * Pairs a move with its payoff.
     *
     * @param move the move
     * @param payoff its expected payoff
     * @param isExact whether the payoff is exact
     */
    public Estimate {
        Objects.requireNonNull(move, "move");
    }

    /** {@return words such as "ROLL: about 0.64"} */
    @Override
    public String toString() {
        return move + ": " + (isExact ? "" : "about ") + (float) payoff;
    }
}
