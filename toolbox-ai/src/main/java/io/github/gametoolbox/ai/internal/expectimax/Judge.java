package io.github.gametoolbox.ai.internal.expectimax;

/** The user's evaluation, with its answers checked. */
public interface Judge<S> {
    double payoff(S state, int seat);
}
