package io.github.gametoolbox.grid.internal.terrain;

import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A step costs {@code straight} or {@code diagonal}, times what it costs to enter its cell. */
public record Costs<T extends @Nullable Object>(
        int straight, int diagonal, @Nullable ToIntFunction<? super T> entering) {

    long of(long straightSteps, long diagonalSteps) {
        return straight * straightSteps + diagonal * diagonalSteps;
    }

    boolean areAllEqual() {
        return entering == null && straight == diagonal;
    }

    /** Whether one diagonal step is cheaper than two straight ones. */
    boolean diagonalsPay() {
        return diagonal < 2L * straight;
    }

    int toEnter(Steps<T> steps, int cell) {
        int cost = entering == null ? 1 : entering.applyAsInt(steps.walls().valueAt(cell));
        if (cost < 0) {
            int width = steps.surface().width();
            throw new IllegalArgumentException(
                    "The cost of (" + cell % width + ", " + cell / width + ") is " + cost + ", and must be 0 or more");
        }
        return cost;
    }
}
