package io.github.gametoolbox.ai.internal.seats;

/** The user's evaluation, with its answers checked. */
public interface Judge<S> {
    /** Fills in a payoff for each seat. */
    void judge(S state, double[] payoffs);

    double judge(S state, int seat);
}
