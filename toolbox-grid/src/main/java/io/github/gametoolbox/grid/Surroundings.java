package io.github.gametoolbox.grid;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What lies round a cell that is inside its grid: neighbours and rays. */
final class Surroundings {
    private Surroundings() {}

    static <T extends @Nullable Object> List<GridCell<T>> wrapped(Grid2D<T> grid, int x, int y, boolean diagonal) {
        List<Direction> directions = diagonal ? Direction.ALL : Direction.ORTHOGONAL;
        Object[] neighbours = new Object[directions.size()];
        for (int i = 0; i < neighbours.length; i++) {
            int nx = wrap(x + directions.get(i).dx(), grid.width());
            int ny = wrap(y + directions.get(i).dy(), grid.height());
            neighbours[i] = new GridCell<>(nx, ny, grid.get(nx, ny));
        }
        return new FixedList<>(neighbours);
    }

    /** For a coordinate that is at most one step outside. */
    private static int wrap(int coordinate, int side) {
        return coordinate < 0 ? side - 1 : coordinate == side ? 0 : coordinate;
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
        int count = 0;
        int set = wrapping ? Neighbours.all(diagonal) : Neighbours.inside(grid, x, y, diagonal);
        for (int rest = set; rest != 0; rest &= rest - 1) {
            Direction way = Neighbours.first(rest);
            int nx = wrapping ? wrap(x + way.dx(), grid.width()) : x + way.dx();
            int ny = wrapping ? wrap(y + way.dy(), grid.height()) : y + way.dy();
            count += oneIf(match, grid.at(grid.indexOf(nx, ny)));
        }
        return count;
    }

    private static <T extends @Nullable Object> int oneIf(Predicate<? super T> match, T value) {
        return match.test(value) ? 1 : 0;
    }

    static <T extends @Nullable Object> GridRay<T> ray(
            Grid2D<T> grid, GridPosition from, Direction direction, Predicate<? super T> through) {
        T[] cells = grid.storage();
        int width = grid.width();
        int height = grid.height();
        int dx = direction.dx();
        int dy = direction.dy();
        int x = from.x() + dx;
        int y = from.y() + dy;
        int length = 0;
        Optional<GridCell<T>> stop = Optional.empty();
        for (; x >= 0 && x < width && y >= 0 && y < height; x += dx, y += dy, length++) {
            T value = cells[y * width + x];
            if (!through.test(value)) {
                stop = Optional.of(new GridCell<>(x, y, value));
                break;
            }
        }
        return new GridRay<>(length == 0 ? Passed.NOTHING : new Passed(from.x(), from.y(), direction, length), stop);
    }
}
