package io.github.gametoolbox.ai.internal;

import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Who repeats the descents of a search. It hides the threads from a program that asks for none, as the browser needs. */
public interface Crew {
    /** The caller's thread alone. */
    Crew ALONE = (budget, leader, helper) -> {
        boolean goesOn = true;
        while (goesOn) {
            goesOn = leader.getAsBoolean();
        }
    };

    /**
     * Repeats the leader's step on this thread until it gives false.
     *
     * @param helper makes the step that another thread repeats meanwhile, paid from a budget of its own
     */
    void work(Budget budget, BooleanSupplier leader, Function<Budget, Runnable> helper);
}
