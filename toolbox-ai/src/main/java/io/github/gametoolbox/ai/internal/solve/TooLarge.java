package io.github.gametoolbox.ai.internal.solve;

/** The game is beyond the solver's limits. A limited search still has its estimate to give; others tell the user. */
public final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final IllegalStateException forUser;

    TooLarge(IllegalStateException forUser) {
        super(null, null, false, false);
        this.forUser = forUser;
    }

    public IllegalStateException forUser() {
        return forUser;
    }
}
