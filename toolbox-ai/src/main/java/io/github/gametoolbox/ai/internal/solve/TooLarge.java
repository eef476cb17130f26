package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.alphabeta.EndlessLine;

/** The game is beyond the solver's limits. A limited search still has its estimate to give; others tell the user. */
public final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final IllegalStateException forUser;

    private TooLarge(IllegalStateException forUser) {
        super(null, null, false, false);
        this.forUser = forUser;
    }

    static TooLarge tooDeep() {
        return new TooLarge(Contract.tooDeep());
    }

    /** A search met an endless line, and the states are too many to list. */
    static TooLarge toList(EndlessLine cause, int maxStates) {
        if (!cause.repeats) {
            return tooDeep();
        }
        return new TooLarge(new IllegalStateException("Positions repeat in this game, and more states can be reached"
                + " than fit in the heap or in the limit for solving such a game, " + maxStates + ". Use search() with"
                + " Limits, raise tableMegabytes() to raise the limit, or end long games in outcome()."));
    }

    public IllegalStateException forUser() {
        return forUser;
    }
}
