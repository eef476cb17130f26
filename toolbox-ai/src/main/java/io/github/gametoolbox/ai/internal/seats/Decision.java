package io.github.gametoolbox.ai.internal.seats;

import java.util.List;

/** What every public {@code Turn} is to the packages below it. Its methods are described there. */
public interface Decision<M> {
    boolean isOver();

    boolean isChance();

    int seat();

    List<M> moves();

    int weight(M outcome);

    double[] payoffs();

    /** The turn that {@code Turn.ongoing} has put off, or else this one. */
    Decision<M> spelledOut();
}
