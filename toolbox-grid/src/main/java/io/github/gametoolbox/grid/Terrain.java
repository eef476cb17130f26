package io.github.gametoolbox.grid;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A grid with rules for getting about on it, which answers questions about areas, paths and sight.
 *
 * <pre>{@code
 * Terrain<String> land = Terrain.of(map, tile -> !tile.equals("#")).withDiagonals();
 * land.findPath(hero, treasure);
 * }</pre>
 *
 * <p>A closed cell belongs to no area and no path, not even as its start. Unless the rules say otherwise, a step goes
 * to any of the four neighbours and costs 1.
 *
 * <p>A terrain is immutable, but does not copy its grid: each question reads the cells as they are then. The answers
 * are unmodifiable, later changes do not show in them, and they are the same on every run. Sets are walked row by row.
 *
 * <p>For n cells, a question takes O(n) time and memory, or O(n log n) time with costs. Nothing is recursive. Your
 * rules may be called for any cell, including one that holds null, and any number of times.
 *
 * @param <T> the type of the cells' values
 */
public final class Terrain<T extends @Nullable Object> {
    private final Steps<T> steps;
    private final @Nullable ToIntFunction<? super T> costs;

    private Terrain(Steps<T> steps, @Nullable ToIntFunction<? super T> costs) {
        this.steps = steps;
        this.costs = costs;
    }

    /**
     * Creates a terrain on which every cell is open.
     *
     * @param grid the cells
     * @param <T> the type of the cells' values
     * @return the terrain
     */
    public static <T extends @Nullable Object> Terrain<T> of(Grid2D<T> grid) {
        return of(grid, value -> true);
    }

    /**
     * Creates a terrain with walls.
     *
     * @param grid the cells
     * @param open whether one can stand on, and see through, a cell with this value
     * @param <T> the type of the cells' values
     * @return the terrain
     */
    public static <T extends @Nullable Object> Terrain<T> of(Grid2D<T> grid, Predicate<? super T> open) {
        Objects.requireNonNull(grid, "grid");
        Objects.requireNonNull(open, "open");
        return new Terrain<>(new Steps<>(grid, open, null, false, false, false), null);
    }

    /** {@return a terrain like this one with diagonal steps too, which cost the same as straight ones} */
    public Terrain<T> withDiagonals() {
        return new Terrain<>(steps.withDiagonals(), costs);
    }

    /**
     * {@return a terrain like this one on which a diagonal step needs both cells beside it to be open} It has no effect
     * without {@link #withDiagonals}.
     */
    public Terrain<T> withSolidCorners() {
        return new Terrain<>(steps.withSolidCorners(), costs);
    }

    /** {@return a terrain like this one on which a step over an edge comes in at the opposite edge} */
    public Terrain<T> withWrapping() {
        return new Terrain<>(steps.withWrapping(), costs);
    }

    /**
     * Allows only some steps between open cells. {@code Objects::equals} keeps to one colour, as a paint bucket or a
     * group of Go stones does, and {@code (from, to) -> to <= from + 1} cannot climb cliffs.
     *
     * @param allowed tests the value of the cell that a step leaves and that of the cell that it enters
     * @return a terrain like this one, with this test in place of any earlier one
     */
    public Terrain<T> withSteps(BiPredicate<? super T, ? super T> allowed) {
        return new Terrain<>(steps.withRule(Objects.requireNonNull(allowed, "allowed")), costs);
    }

    /**
     * Gives each cell a cost. A path is then the cheapest and not the shortest, and a distance is a total cost.
     *
     * @param cost what it costs to enter an open cell with this value: 0 or more
     * @return a terrain like this one, with these costs in place of any earlier ones
     */
    public Terrain<T> withCosts(ToIntFunction<? super T> cost) {
        return new Terrain<>(steps, Objects.requireNonNull(cost, "cost"));
    }

    /**
     * Finds every cell that can be reached from one. The grid is unchanged.
     *
     * @param start where to begin
     * @return those cells, with the start; none if the start is closed
     * @throws IndexOutOfBoundsException if the start is outside the grid
     */
    public Set<GridPosition> floodFill(GridPosition start) {
        return new Areas(steps).floodFill(index(start));
    }

    /**
     * Divides the open cells into connected regions. Two cells are joined if a step is allowed in either direction.
     *
     * @return the regions in the order of their first cells, row by row; each open cell is in exactly one
     */
    public List<Set<GridPosition>> regions() {
        return new Areas(steps).regions();
    }

    /**
     * Finds a shortest path, or with costs a cheapest one.
     *
     * @param from where to begin
     * @param to where to end
     * @return the positions in order, with both ends; empty if there is no way
     * @throws IndexOutOfBoundsException if an end is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public Optional<List<GridPosition>> findPath(GridPosition from, GridPosition to) {
        return new PathSearch<>(steps, costs).path(index(from), index(to));
    }

    /**
     * Measures the way from one cell to every other.
     *
     * @param start where to begin
     * @return the distances and the paths
     * @throws IndexOutOfBoundsException if the start is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public Distances distancesFrom(GridPosition start) {
        return distancesFrom(List.of(start));
    }

    /**
     * Measures the way to every cell from whichever of several starts is nearest to it.
     *
     * @param starts where to begin; with none, nothing is reached
     * @return the distances and the paths
     * @throws IndexOutOfBoundsException if a start is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public Distances distancesFrom(Collection<GridPosition> starts) {
        return new PathSearch<>(steps, costs)
                .distances(starts.stream().mapToInt(this::index).toArray());
    }

    /**
     * Tells whether the straight line between the centres of two cells crosses only open cells. The answer is the same
     * from both ends, and on a rotated or flipped grid.
     *
     * <p>The ends themselves may be closed, so a wall can be seen. The line takes the nearest cell in each column, or
     * in each row if it is steep. Where two cells are equally near, it is enough that one of them is open. So the line
     * can pass between walls that touch only at a corner. The {@code with} rules are about steps, and do not affect
     * sight.
     *
     * @param from one end
     * @param to the other end
     * @return whether nothing is in the way
     * @throws IndexOutOfBoundsException if an end is outside the grid
     */
    public boolean canSee(GridPosition from, GridPosition to) {
        return Sight.isClear(steps, index(from), index(to));
    }

    private int index(GridPosition position) {
        steps.grid().checkInside(position.x(), position.y());
        return steps.grid().indexOf(position.x(), position.y());
    }
}
