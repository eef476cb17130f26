package io.github.gametoolbox.grid;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A pair of coordinates. It belongs to no grid, so it may lie outside one.
 *
 * @param x the column, counted from 0 at the left
 * @param y the row, counted from 0 at the top
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes the tag "serial" on a record too.
public record GridPosition(int x, int y) implements Serializable {
    /** What Java writes for a record that declares none. Android makes a plain class of it, and then compares them. */
    private static final long serialVersionUID = 0;

    /**
     * Takes one step.
     *
     * @param direction the way to go
     * @return the adjacent position
     * @throws ArithmeticException if a coordinate overflows
     */
    public GridPosition step(Direction direction) {
        return plus(direction.dx(), direction.dy());
    }

    /**
     * Jumps by any offset, as a knight does.
     *
     * @param dx how far to go right, or left if negative
     * @param dy how far to go down, or up if negative
     * @return the position (x + dx, y + dy)
     * @throws ArithmeticException if a coordinate overflows
     */
    public GridPosition plus(int dx, int dy) {
        return new GridPosition(Math.addExact(x, dx), Math.addExact(y, dy));
    }

    /**
     * Counts the steps to another position, without diagonal ones.
     *
     * @param other where to go
     * @return the distance in x plus the distance in y
     * @throws ArithmeticException if that does not fit an int, which cannot happen inside a grid
     */
    public int manhattanDistance(GridPosition other) {
        return Math.addExact(gap(x, other.x), gap(y, other.y));
    }

    /**
     * Counts a king's steps to another position.
     *
     * @param other where to go
     * @return the larger of the distances in x and in y
     * @throws ArithmeticException if that does not fit an int, which cannot happen inside a grid
     */
    public int chebyshevDistance(GridPosition other) {
        return Math.max(gap(x, other.x), gap(y, other.y));
    }

    private static int gap(int a, int b) {
        return Math.subtractExact(Math.max(a, b), Math.min(a, b));
    }

    /**
     * Compares by coordinates.
     *
     * @param other the object to compare with
     * @return whether it is a position with the same x and y
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GridPosition position && x == position.x && y == position.y;
    }

    /** {@return a hash code that keeps positions, and sets of them, apart, by a formula that may change} */
    @Override
    public int hashCode() {
        // A record's default, 31 * x + y, gives only 32,000 different values for a grid of 1000x1000.
        // A set adds up its members' codes, so the shifts keep the sum from depending only on the sums of x and y.
        int hash = (y * 0x9E3779B1 + x + 1) * 0x85EBCA6B;
        hash = (hash ^ (hash >>> 15)) * 0xC2B2AE35;
        return hash ^ (hash >>> 16);
    }

    /** {@return the coordinates, as in {@code (2, 0)}} */
    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
