package io.github.gametoolbox.ai.internal.turns;

import java.util.List;

/** The public {@code Turn}, for the packages below it. It has no other implementation. */
public interface TurnView<M> {
    boolean isOver();

    boolean isChance();

    int seat();

    List<M> moves();

    int weight(M outcome);

    double payoff(int seat);

    double[] payoffs();
}
