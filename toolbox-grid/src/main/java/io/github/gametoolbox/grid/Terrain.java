package io.github.gametoolbox.grid;

import io.github.gametoolbox.grid.internal.geometry.Lattice;
import io.github.gametoolbox.grid.internal.geometry.Surface;
import io.github.gametoolbox.grid.internal.terrain.Areas;
import io.github.gametoolbox.grid.internal.terrain.Corners;
import io.github.gametoolbox.grid.internal.terrain.Costs;
import io.github.gametoolbox.grid.internal.terrain.PathSearch;
import io.github.gametoolbox.grid.internal.terrain.Sight;
import io.github.gametoolbox.grid.internal.terrain.Steps;
import io.github.gametoolbox.grid.internal.terrain.Walls;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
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
 * <p>A question takes time and memory for the cells that it visits, whatever the size of the grid. Nothing is recursive,
 * and threads may share a terrain. Your rules may be called for any cell, including one that holds null, and any number
 * of times. Within one question, their answers may be reused.
 *
 * @param <T> the type of the cells' values
 */
public final class Terrain<T extends @Nullable Object> {
    private final Grid2D<T> grid;
    private final Steps<T> steps;
    private final Costs<T> costs;
    private final Walls<T> toSight;

    private Terrain(Grid2D<T> grid, Steps<T> steps, Costs<T> costs, Walls<T> toSight) {
        this.grid = grid;
        this.steps = steps;
        this.costs = costs;
        this.toSight = toSight;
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
        Surface surface = new Surface(grid.width(), grid.height(), Lattice.SQUARES, false);
        Walls<T> walls = new Walls<>(grid.storage(), open);
        return new Terrain<>(grid, Steps.between(walls, surface), Costs.ofOne(), walls);
    }

    /**
     * {@return a terrain like this one with diagonal steps too} They cost the same as straight ones, unless
     * {@link #withStepCosts withStepCosts} says otherwise.
     */
    public Terrain<T> withDiagonals() {
        Surface surface = steps.surface();
        return surface.lattice().isHex() ? this : with(steps.on(surface.with(Lattice.SQUARES_WITH_DIAGONALS)));
    }

    /**
     * Makes the cells hexes. Each has six neighbours, and every step is a straight one, so the rules for diagonals and
     * corners have no effect.
     *
     * @param layout how the hexes are stored in the grid
     * @return a terrain like this one, on hexes
     * @throws IllegalArgumentException if the terrain wraps, and has an odd number of offset rows or columns
     */
    public Terrain<T> withHexes(HexLayout layout) {
        return with(steps.on(steps.surface().with(layout.lattice())));
    }

    /**
     * {@return a terrain like this one on which a diagonal step needs both cells beside it to be open} Sight
     * then does not pass between two walls that touch at a corner.
     */
    public Terrain<T> withSolidCorners() {
        return with(steps.withCorners(Corners.NEITHER));
    }

    /**
     * {@return a terrain like this one on which a diagonal step may pass one wall, but not go between two} Sight
     * does not pass between two such walls either.
     * {@link #withSolidCorners withSolidCorners} is stricter, and holds if you ask for both.
     */
    public Terrain<T> withoutSqueezing() {
        return with(steps.withCorners(Corners.ONE));
    }

    /**
     * {@return a terrain like this one on which a step over an edge comes in at the opposite edge} Sight does not wrap.
     *
     * @throws IllegalArgumentException if the cells are hexes in an odd number of offset rows or columns
     */
    public Terrain<T> withWrapping() {
        return with(steps.on(steps.surface().wrapped()));
    }

    /**
     * Allows only some steps between open cells. {@code Objects::equals} keeps to one colour, as a paint bucket or a
     * group of Go stones does, and {@code (from, to) -> to <= from + 1} cannot climb cliffs.
     *
     * @param allowed tests the value of the cell that a step leaves and that of the cell that it enters
     * @return a terrain like this one, with this test in place of any earlier one
     */
    public Terrain<T> withSteps(BiPredicate<? super T, ? super T> allowed) {
        return with(steps.withRule(Objects.requireNonNull(allowed, "allowed")));
    }

    /**
     * Marks the cells that others occupy. A way may start or end on such a cell, but not pass through it. Unlike a
     * wall, it has no corners, blocks no sight and divides no {@link #regions regions}. For units that should queue up
     * behind each other, use {@link #withExtraCosts withExtraCosts} instead.
     *
     * @param taken whether somebody stands at a position; it is asked anew for each question
     * @return a terrain like this one, with this test in place of any earlier one
     */
    public Terrain<T> withBlocked(Predicate<GridPosition> taken) {
        Objects.requireNonNull(taken, "taken");
        return with(steps.withTaken(cell -> taken.test(position(cell))));
    }

    /**
     * Moves a unit that covers several cells. On squares it covers {@code size} by {@code size}, and its position is its
     * top left cell. On hexes it covers those within {@code size - 1} steps of its position: seven for a size of 2.
     *
     * <p>Areas and paths then consist of the positions at which all of its cells are open. The rules must allow a step
     * for each of its cells, and the step costs as much as for the dearest of them. The cells that it covers at a start
     * do not count as {@linkplain #withBlocked taken}. Sight is not affected.
     *
     * @param size 1 for a unit of one cell
     * @return a terrain like this one, with this size in place of any earlier one
     * @throws IllegalArgumentException if the size is below 1, or more than the grid's width or height
     */
    public Terrain<T> withUnitSize(int size) {
        int most = Math.min(grid.width(), grid.height());
        if (size < 1 || size > most) {
            throw new IllegalArgumentException("On a " + grid.width() + "x" + grid.height()
                    + " grid, a unit's size must be from 1 to " + most + ", not " + size);
        }
        return with(steps.withUnit(size));
    }

    /**
     * Gives each cell a cost. A path is then the cheapest and not the shortest, and a distance is a total cost. Since
     * a cell may be free, a search spreads in all directions; {@link #withCosts(int, ToIntFunction)} avoids that.
     *
     * @param cost what it costs to enter an open cell with this value: 0 or more
     * @return a terrain like this one, with these costs in place of any earlier ones
     */
    public Terrain<T> withCosts(ToIntFunction<? super T> cost) {
        return withCosts(0, cost);
    }

    /**
     * Gives each cell a cost, and promises that none is below {@code least}. If that is 1 or more, a path is found by
     * A*, which heads for its goal. A search that meets a lower cost throws {@link IllegalArgumentException}.
     *
     * @param least the cost of the cheapest open cell, or less
     * @param cost what it costs to enter an open cell with this value
     * @return a terrain like this one, with these costs in place of any earlier ones
     * @throws IllegalArgumentException if {@code least} is negative
     */
    public Terrain<T> withCosts(int least, ToIntFunction<? super T> cost) {
        if (least < 0) {
            throw new IllegalArgumentException("The least cost must be 0 or more, not " + least);
        }
        return with(costs.withEntering(least, Objects.requireNonNull(cost, "cost")));
    }

    /**
     * Adds a cost that depends on where a step is taken, such as across a river between two cells, or into a crowd.
     * It is added to what the step costs by the other rules, so A* still finds the path.
     *
     * @param extra the cost, 0 or more, for the position that a step leaves and the one that it enters
     * @return a terrain like this one, with these extra costs in place of any earlier ones
     */
    public Terrain<T> withExtraCosts(ToIntBiFunction<GridPosition, GridPosition> extra) {
        Objects.requireNonNull(extra, "extra");
        return with(costs.withExtra((from, to) -> extra.applyAsInt(position(from), position(to))));
    }

    /**
     * Turns diagonals on, and gives the two kinds of step their costs. Each is multiplied by the cost of the cell that
     * the step enters. 2 and 3 suit a tactics game, and 1000 and 1414 are close to true distances. A search throws
     * {@link ArithmeticException} if a total does not fit a long.
     *
     * @param straight the cost of a step across or down
     * @param diagonal the cost of a diagonal step
     * @return a terrain like this one, with these step costs in place of any earlier ones
     * @throws IllegalArgumentException if a cost is below 1
     */
    public Terrain<T> withStepCosts(int straight, int diagonal) {
        if (straight < 1 || diagonal < 1) {
            throw new IllegalArgumentException(
                    "The costs of steps must be at least 1, not " + straight + " and " + diagonal);
        }
        return with(costs.withSteps(straight, diagonal)).withDiagonals();
    }

    /**
     * Lets sight differ from walking: one sees across a chasm but cannot enter it, and walks through smoke that one
     * cannot see through.
     *
     * @param clear whether one can see through a cell with this value
     * @return a terrain like this one, on which this test alone decides what blocks sight
     */
    public Terrain<T> withSight(Predicate<? super T> clear) {
        return new Terrain<>(grid, steps, costs, new Walls<>(grid.storage(), Objects.requireNonNull(clear, "clear")));
    }

    /**
     * Finds every cell that can be reached from one. The grid is unchanged.
     *
     * @param start where to begin
     * @return those cells, with the start; none if the start is closed
     * @throws IndexOutOfBoundsException if the start is outside the grid
     */
    public Set<GridPosition> floodFill(GridPosition start) {
        int cell = index(start);
        return PositionSet.of(new Areas<>(steps.leaving(cell)).floodFill(cell), grid.width());
    }

    /**
     * Divides the open cells into connected regions. Two cells are joined if a step is allowed in either direction.
     *
     * @return the regions in the order of their first cells, row by row; each open cell is in exactly one
     */
    public List<Set<GridPosition>> regions() {
        List<Set<GridPosition>> regions = new ArrayList<>();
        for (int[] cells : new Areas<>(steps).regions()) {
            regions.add(PositionSet.of(cells, grid.width()));
        }
        return Collections.unmodifiableList(regions);
    }

    /**
     * Finds a shortest path, or with costs a cheapest one. Of several such paths it takes a straight one: none has fewer
     * diagonal steps, and on open ground it turns at most once.
     *
     * @param from where to begin
     * @param to where to end
     * @return the positions in order, with both ends; empty if there is no way
     * @throws IndexOutOfBoundsException if an end is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public Optional<List<GridPosition>> findPath(GridPosition from, GridPosition to) {
        return findPath(from, to, Long.MAX_VALUE);
    }

    /**
     * Finds a path as {@link #findPath(GridPosition, GridPosition)} does, if one is within a limit. It looks no further,
     * so a target that is out of reach does not cost a search of the whole map.
     *
     * @param from where to begin
     * @param to where to end
     * @param limit the greatest number of steps, or with costs the greatest total
     * @return the positions in order, with both ends; empty if there is no such way
     * @throws IndexOutOfBoundsException if an end is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public Optional<List<GridPosition>> findPath(GridPosition from, GridPosition to, long limit) {
        int start = index(from);
        int[] path = PathSearch.path(steps.leaving(start), costs, start, index(to), limit);
        return path.length == 0 ? Optional.empty() : Optional.of(PositionList.of(path, grid.width()));
    }

    /**
     * Finds a path as {@link #findPath findPath} does or, if there is none, a path to the nearest cell that can be reached and
     * is not {@linkplain #withBlocked taken}. Nearness is measured as the crow flies, or in steps on hexes. Of equally
     * near cells it takes the cheapest to reach.
     *
     * <p>A {@linkplain #withUnitSize large unit} aims with all its cells. It has arrived as soon as one of them is on the
     * target, and otherwise the one nearest to the target counts.
     *
     * @param from where to begin
     * @param to where to aim, which may be closed
     * @return the positions in order, with both ends; only {@code from} if no cell is nearer. The list is empty if
     *     {@code from} is closed.
     * @throws IndexOutOfBoundsException if an end is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public List<GridPosition> findPathToward(GridPosition from, GridPosition to) {
        return findPathToward(from, to, Long.MAX_VALUE);
    }

    /**
     * Finds a path as {@link #findPathToward(GridPosition, GridPosition)} does, among the cells within a limit. It looks
     * no further.
     *
     * @param from where to begin
     * @param to where to aim, which may be closed
     * @param limit the greatest number of steps, or with costs the greatest total
     * @return the positions in order, with both ends; empty if {@code from} is closed or the limit is negative
     * @throws IndexOutOfBoundsException if an end is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public List<GridPosition> findPathToward(GridPosition from, GridPosition to, long limit) {
        int start = index(from);
        return PositionList.of(PathSearch.toward(steps.leaving(start), costs, start, index(to), limit), grid.width());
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
        return distancesFrom(start, Long.MAX_VALUE);
    }

    /**
     * Measures the way from one cell to those within a limit, such as a unit's moves in one turn. It looks no further.
     *
     * @param start where to begin
     * @param limit the greatest distance; if it is negative, nothing is reached
     * @return the distances and the paths
     * @throws IndexOutOfBoundsException if the start is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public Distances distancesFrom(GridPosition start, long limit) {
        return spread(new int[] {index(start)}, limit);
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
        return distancesFrom(starts, Long.MAX_VALUE);
    }

    /**
     * Measures the way to each cell within a limit from whichever of several starts is nearest to it.
     *
     * @param starts where to begin; with none, nothing is reached
     * @param limit the greatest distance; if it is negative, nothing is reached
     * @return the distances and the paths
     * @throws IndexOutOfBoundsException if a start is outside the grid
     * @throws IllegalArgumentException if the search meets a negative cost
     */
    public Distances distancesFrom(Collection<GridPosition> starts, long limit) {
        return spread(starts.stream().mapToInt(this::index).toArray(), limit);
    }

    /**
     * Finds the field of view, by symmetric shadowcasting. A wall is seen if light falls on any of it, so all the walls
     * of a room are. Sight between two open cells is mutual.
     *
     * <p>On hexes, the radius counts steps. An open hex is seen if {@link #canSee canSee} holds for it, and a wall is
     * also seen if it touches such a hex.
     *
     * @param eye where to look from, which is always seen
     * @param radius a cell is in range if dx² + dy² is at most radius²
     * @return the cells in view, walls too
     * @throws IndexOutOfBoundsException if the eye is outside the grid
     * @throws IllegalArgumentException if the radius is negative
     */
    public Set<GridPosition> visibleFrom(GridPosition eye, int radius) {
        return PositionSet.of(sight().view(index(eye), HexLayout.checkRadius(radius)), grid.width());
    }

    /**
     * Tells whether {@link #visibleFrom visibleFrom(eye, radius)} holds a cell, in a time proportional to its distance.
     *
     * @param eye where to look from
     * @param cell what to look at
     * @param radius as for {@code visibleFrom}
     * @return whether the cell is in view
     * @throws IndexOutOfBoundsException if the eye or the cell is outside the grid
     * @throws IllegalArgumentException if the radius is negative
     */
    public boolean isVisible(GridPosition eye, GridPosition cell, int radius) {
        return sight().isInView(index(eye), index(cell), HexLayout.checkRadius(radius));
    }

    /**
     * Tells whether the straight line between the centres of two cells crosses only cells that one can see through. The
     * answer is the same from both ends, and on a rotated or flipped grid.
     *
     * <p>The ends themselves may be closed, so a wall can be seen. The line takes the nearest cell in each column, or
     * in each row if it is steep. Where two cells are equally near, it is enough that one of them is open. The line
     * passes between walls that touch only at a corner, unless {@link #withSolidCorners withSolidCorners} or
     * {@link #withoutSqueezing withoutSqueezing} forbids that. On hexes, a line along their edges needs one of its two
     * sides to be open throughout.
     *
     * <p>This is a line of fire. To match a field of view, ask {@link #isVisible isVisible}: it also sees a wall whose centre is
     * hidden, and does not see along a line that grazes walls on both sides.
     *
     * @param from one end
     * @param to the other end
     * @return whether nothing is in the way
     * @throws IndexOutOfBoundsException if an end is outside the grid
     */
    public boolean canSee(GridPosition from, GridPosition to) {
        return sight().isLineClear(index(from), index(to));
    }

    private Terrain<T> with(Steps<T> other) {
        return new Terrain<>(grid, other, costs, toSight);
    }

    private Terrain<T> with(Costs<T> other) {
        return new Terrain<>(grid, steps, other, toSight);
    }

    private Distances spread(int[] starts, long limit) {
        return new Distances(PathSearch.spread(steps.leaving(starts), costs, starts, limit));
    }

    private Sight sight() {
        return new Sight(steps.surface(), toSight, steps.corners());
    }

    private int index(GridPosition position) {
        grid.checkInside(position.x(), position.y());
        return grid.indexOf(position.x(), position.y());
    }

    private GridPosition position(int cell) {
        return new GridPosition(cell % grid.width(), cell / grid.width());
    }
}
