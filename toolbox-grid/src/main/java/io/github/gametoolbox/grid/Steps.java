package io.github.gametoolbox.grid;

import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where one step can lead on a terrain. Cells are indexes into the grid. */
record Steps<T extends @Nullable Object>(
        Grid2D<T> grid,
        Predicate<? super T> open,
        @Nullable BiPredicate<? super T, ? super T> rule,
        boolean diagonals,
        boolean solidCorners,
        boolean wrapping) {
    static final int NOWHERE = -1;

    /** Straight steps come first, so that of equally short paths the straight one is found, and not a zigzag. */
    private static final Direction[] DIRECTIONS = {
        Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN,
        Direction.UP_LEFT, Direction.UP_RIGHT, Direction.DOWN_LEFT, Direction.DOWN_RIGHT
    };

    static Direction direction(int number) {
        return DIRECTIONS[number];
    }

    Steps<T> withDiagonals() {
        return new Steps<>(grid, open, rule, true, solidCorners, wrapping);
    }

    Steps<T> withSolidCorners() {
        return new Steps<>(grid, open, rule, diagonals, true, wrapping);
    }

    Steps<T> withWrapping() {
        return new Steps<>(grid, open, rule, diagonals, solidCorners, true);
    }

    Steps<T> withRule(BiPredicate<? super T, ? super T> allowed) {
        return new Steps<>(grid, open, allowed, diagonals, solidCorners, wrapping);
    }

    int directionCount() {
        return diagonals ? 8 : 4;
    }

    boolean isOpen(int cell) {
        return open.test(grid.at(cell));
    }

    /** The cell next to (x, y), whatever it holds, or {@link #NOWHERE}. */
    int neighbour(int x, int y, Direction direction) {
        int nx = x + direction.dx();
        int ny = y + direction.dy();
        if (grid.isInside(nx, ny)) {
            return grid.indexOf(nx, ny);
        }
        return wrapping ? grid.indexOf(Math.floorMod(nx, grid.width()), Math.floorMod(ny, grid.height())) : NOWHERE;
    }

    /** Whether one can step from an open cell to its neighbour. */
    boolean allows(int from, int to) {
        return isOpen(to)
                && (rule == null || rule.test(grid.at(from), grid.at(to)))
                && (!solidCorners || cornersAreOpen(from, to));
    }

    /** For a straight step, these two cells are the step's own ends. */
    private boolean cornersAreOpen(int from, int to) {
        int across = to % grid.width() - from % grid.width();
        return isOpen(from + across) && isOpen(to - across);
    }
}
