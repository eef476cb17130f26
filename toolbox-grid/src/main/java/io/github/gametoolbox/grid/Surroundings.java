package io.github.gametoolbox.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What lies round a cell that is inside its grid: neighbours and rays. */
final class Surroundings {
    private Surroundings() {}

    static <T extends @Nullable Object> List<GridCell<T>> neighbours(
            Grid2D<T> grid, int x, int y, boolean diagonal, boolean wrapping) {
        List<Direction> directions = diagonal ? Direction.ALL : Direction.ORTHOGONAL;
        List<GridCell<T>> neighbours = new ArrayList<>(directions.size());
        for (Direction direction : directions) {
            int nx = wrapping ? Math.floorMod(x + direction.dx(), grid.width()) : x + direction.dx();
            int ny = wrapping ? Math.floorMod(y + direction.dy(), grid.height()) : y + direction.dy();
            if (grid.isInside(nx, ny)) {
                neighbours.add(new GridCell<>(nx, ny, grid.get(nx, ny)));
            }
        }
        return Collections.unmodifiableList(neighbours);
    }

    /** Away from the edges, the neighbours lie at fixed offsets in the array. */
    static <T extends @Nullable Object> int count(
            Grid2D<T> grid, int x, int y, boolean diagonal, boolean wrapping, Predicate<? super T> match) {
        int width = grid.width();
        if (x < 1 || y < 1 || x >= width - 1 || y >= grid.height() - 1) {
            return countAtEdge(grid, x, y, diagonal, wrapping, match);
        }
        T[] cells = grid.storage();
        int cell = y * width + x;
        int count = oneIf(match, cells[cell - width])
                + oneIf(match, cells[cell - 1])
                + oneIf(match, cells[cell + 1])
                + oneIf(match, cells[cell + width]);
        if (diagonal) {
            count += oneIf(match, cells[cell - width - 1])
                    + oneIf(match, cells[cell - width + 1])
                    + oneIf(match, cells[cell + width - 1])
                    + oneIf(match, cells[cell + width + 1]);
        }
        return count;
    }

    private static <T extends @Nullable Object> int countAtEdge(
            Grid2D<T> grid, int x, int y, boolean diagonal, boolean wrapping, Predicate<? super T> match) {
        Objects.requireNonNull(match, "match");
        grid.checkInside(x, y);
        List<Direction> directions = diagonal ? Direction.ALL : Direction.ORTHOGONAL;
        int count = 0;
        for (int i = 0; i < directions.size(); i++) {
            int nx = x + directions.get(i).dx();
            int ny = y + directions.get(i).dy();
            if (wrapping || grid.isInside(nx, ny)) {
                count += oneIf(match, grid.get(Math.floorMod(nx, grid.width()), Math.floorMod(ny, grid.height())));
            }
        }
        return count;
    }

    private static <T extends @Nullable Object> int oneIf(Predicate<? super T> match, T value) {
        return match.test(value) ? 1 : 0;
    }

    static <T extends @Nullable Object> GridRay<T> ray(
            Grid2D<T> grid, GridPosition from, Direction direction, Predicate<? super T> through) {
        List<GridPosition> passed = new ArrayList<>();
        for (GridPosition at = from.step(direction); grid.isInside(at); at = at.step(direction)) {
            T value = grid.get(at);
            if (!through.test(value)) {
                return new GridRay<>(passed, Optional.of(new GridCell<>(at.x(), at.y(), value)));
            }
            passed.add(at);
        }
        return new GridRay<>(passed, Optional.empty());
    }
}
