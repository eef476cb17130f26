package io.github.gametoolbox.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
