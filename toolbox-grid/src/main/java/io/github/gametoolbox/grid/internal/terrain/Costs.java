package io.github.gametoolbox.grid.internal.terrain;

import java.util.function.IntBinaryOperator;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A step costs {@code straight} or {@code diagonal}, times what it costs to enter its cell, plus its extra cost. No cell
 * costs less than {@code least} to enter.
 */
public record Costs<T extends @Nullable Object>(
        int straight,
        int diagonal,
        int least,
        @Nullable ToIntFunction<? super T> entering,
        @Nullable IntBinaryOperator extra) {

    public static <T extends @Nullable Object> Costs<T> ofOne() {
        return new Costs<>(1, 1, 1, null, null);
    }

    public Costs<T> withSteps(int newStraight, int newDiagonal) {
        return new Costs<>(newStraight, newDiagonal, least, entering, extra);
    }

    public Costs<T> withEntering(int newLeast, ToIntFunction<? super T> cost) {
        return new Costs<>(straight, diagonal, newLeast, cost, extra);
    }

    public Costs<T> withExtra(IntBinaryOperator cost) {
        return new Costs<>(straight, diagonal, least, entering, cost);
    }

    /** The cost of some steps into cells that cost 1. */
    long of(long straightSteps, long diagonalSteps) {
        return straight * straightSteps + diagonal * diagonalSteps;
    }

    /** What an estimate may count for each cell: the least cost, or less if the estimate could overflow. */
    int estimateForCell() {
        return Math.min(least, Integer.MAX_VALUE / Math.max(straight, diagonal));
    }

    boolean areSameEverywhere() {
        return entering == null && extra == null;
    }

    boolean areAllEqual() {
        return areSameEverywhere() && straight == diagonal;
    }

    /** Whether one diagonal step is cheaper than two straight ones. */
    boolean diagonalsPay() {
        return diagonal < 2L * straight;
    }

    /** A large unit pays for the part whose step costs most. */
    long ofStep(Steps<T> steps, int from, int to, boolean isDiagonal) {
        long plain = isDiagonal ? diagonal : straight;
        if (areSameEverywhere()) {
            return plain;
        }
        Footprint unit = steps.unit();
        long most = 0;
        for (int part = 0; part < unit.parts(); part++) {
            int entered = unit.cell(to, part);
            most = Math.max(most, plain * toEnter(steps, entered) + extraFor(steps, unit.cell(from, part), entered));
        }
        return most;
    }

    private int toEnter(Steps<T> steps, int cell) {
        int cost = entering == null ? 1 : entering.applyAsInt(steps.walls().valueAt(cell));
        if (cost < least) {
            throw tooLow("The cost of " + name(steps, cell), cost, least);
        }
        return cost;
    }

    private int extraFor(Steps<T> steps, int from, int to) {
        int cost = extra == null ? 0 : extra.applyAsInt(from, to);
        if (cost < 0) {
            throw tooLow("The extra cost from " + name(steps, from) + " to " + name(steps, to), cost, 0);
        }
        return cost;
    }

    private static IllegalArgumentException tooLow(String what, int cost, int least) {
        return new IllegalArgumentException(what + " is " + cost + ", and must be " + least + " or more");
    }

    private static String name(Steps<?> steps, int cell) {
        int width = steps.surface().width();
        return "(" + cell % width + ", " + cell / width + ")";
    }
}
