package io.github.gametoolbox.ai.tabletop;

/**
 * Judges a game that is still on, where a {@link Planner} stops looking ahead.
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
public interface Evaluation<S> {
    /**
     * Guesses what a seat will get in the end. Equal states must get the same answer.
     *
     * @param state a game that is still on; it may be any seat's turn, or chance's
     * @param seat the seat to judge for
     * @return a finite number, on the scale of the payoffs in {@link Turn#over}
     */
    double payoff(S state, int seat);
}
