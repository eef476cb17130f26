package io.github.gametoolbox.ai.internal;

import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Who repeats the descents of a search. It hides the threads from a program that asks for none, as the browser needs. */
public interface Crew {
    /** The caller's thread alone. */
    Crew ALONE = (budget, end, leader, helper) -> {
        boolean goesOn = true;
        while (goesOn) {
            goesOn = budget.nodes() <= end && leader.getAsBoolean();
        }
    };

    /**
     * Repeats the leader's step on this thread until it gives false, or the count of nodes has passed {@code end}. A crew may
     * go on for longer, to make up for starting its threads.
     *
     * @param helper makes the step that another thread repeats meanwhile, paid from a budget of its own
     */
    void work(Budget budget, long end, BooleanSupplier leader, Function<Budget, Runnable> helper);
}
