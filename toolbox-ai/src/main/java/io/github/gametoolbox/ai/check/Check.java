package io.github.gametoolbox.ai.check;

import java.util.List;
import java.util.function.Supplier;

/** Looks for one family of faults in the positions that {@link GameWalk} shows it, and throws at the first. */
interface Check<S, M> {
    /**
     * A position to check.
     *
     * @param position a game that is still on
     * @param twin makes the position once more, by the same last move
     * @param moves the moves to try here: all of them in a small game, and otherwise a sample, which may be empty
     */
    record Visit<S, M>(Position<S, M> position, Supplier<Position<S, M>> twin, List<M> moves) {}

    /**
     * Called before each game, and before the positions near the start.
     *
     * @param effort the part of its usual work that the check should spend on this game: 1, or less for a large game
     */
    default void beginGame(double effort) {}

    void visit(Visit<S, M> visit);

    /** Called once, after the last game. */
    default void finish() {}
}
