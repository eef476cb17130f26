package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Holds A*, jump point search and the ranges against a search that has no estimate, no heap and no table. */
class WaysTest {
    private static final int[][] STEP_COSTS = {{1, 1}, {2, 3}, {1000, 1414}, {1, 2}, {1, 3}, {3, 2}, {3, 1}};
    private static final Comparator<Length> BEST =
            Comparator.comparingLong(Length::cost).thenComparingInt(Length::diagonals);

    private record Length(long cost, int diagonals) {}

    /** A random map on which 0 is a wall, with random rules, and those rules written out in the plainest way. */
    private static final class Land {
        final Random random;
        final Grid2D<Integer> grid;
        final Set<GridPosition> taken = new HashSet<>();
        final int[] stepCosts;
        final int wallsBeside;
        final boolean diagonals;
        final boolean wrapping;
        final boolean cellCosts;
        final Optional<HexLayout> hexes;
        int leastCost;
        int unitSize = 1;
        boolean extraCosts;
        boolean cliffs;
        Terrain<Integer> terrain;

        /** A plain land has only the rules that jump point search serves. */
        Land(long seed, boolean plain) {
            random = new Random(seed);
            int side = plain ? 40 : 14;
            double walls = random.nextDouble() * random.nextDouble() * 0.6;
            hexes = !plain && random.nextInt(3) == 0
                    ? Optional.of(List.of(HexLayout.values()).get(random.nextInt(5)))
                    : Optional.empty();
            wrapping = !plain && random.nextInt(3) == 0;
            int unit = wrapping && hexes.isPresent() ? 2 : 1;
            int least = wrapping ? 3 : 1;
            grid = Grid2D.generate(
                    unit * random.nextInt(least, side / unit),
                    unit * random.nextInt(least, side / unit),
                    (x, y) -> random.nextDouble() < walls ? 0 : random.nextInt(1, 4));
            diagonals = plain || random.nextBoolean();
            stepCosts = STEP_COSTS[diagonals ? random.nextInt(plain ? 3 : STEP_COSTS.length) : 0];
            wallsBeside = random.nextInt(3);
            cellCosts = !plain && random.nextInt(3) == 0;
            terrain = Terrain.of(grid, n -> n != 0);
            terrain = hexes.map(terrain::withHexes).orElse(terrain);
            terrain = diagonals ? terrain.withStepCosts(stepCosts[0], stepCosts[1]) : terrain;
            terrain = wallsBeside == 0 ? terrain.withSolidCorners() : terrain;
            terrain = wallsBeside <= 1 ? terrain.withoutSqueezing() : terrain;
            terrain = wrapping ? terrain.withWrapping() : terrain;
            terrain = cellCosts ? terrain.withCosts(n -> n - 1) : terrain;
            if (!plain && random.nextBoolean()) {
                taken.addAll(Stream.generate(this::anywhere).limit(grid.width()).toList());
                terrain = terrain.withBlocked(taken::contains);
            }
        }

        /** Adds some of: a least cost, extra costs, a rule for steps and a large unit. */
        Land enriched(boolean plain) {
            if (cellCosts) {
                leastCost = random.nextInt(3);
                terrain = terrain.withCosts(leastCost, n -> n - 1 + leastCost);
            }
            extraCosts = !plain && random.nextBoolean();
            terrain = extraCosts ? terrain.withExtraCosts(Land::extra) : terrain;
            cliffs = !plain && random.nextInt(4) == 0;
            terrain = cliffs ? terrain.withSteps((from, to) -> to <= from + 1) : terrain;
            unitSize = Math.min(1 + random.nextInt(5) / 2, Math.min(grid.width(), grid.height()));
            terrain = terrain.withUnitSize(unitSize);
            for (GridPosition wall : grid.positions(n -> n == 0)) {
                grid.set(wall, random.nextInt(unitSize * unitSize) == 0 ? 0 : 2);
            }
            return this;
        }

        static int extra(GridPosition from, GridPosition to) {
            return Math.max(0, (3 * from.x() + 5 * from.y() + 7 * to.x() + to.y()) % 11 - 6);
        }

        /** The cells under the unit, in the same order wherever it is. They may be outside the grid. */
        List<GridPosition> covered(GridPosition position) {
            return hexes.map(layout -> IntStream.range(0, unitSize)
                            .boxed()
                            .flatMap(radius -> layout.ring(position, radius).stream()))
                    .orElseGet(() -> IntStream.range(0, unitSize * unitSize)
                            .mapToObj(i -> position.plus(i % unitSize, i / unitSize)))
                    .map(cell -> wrapping ? grid.wrap(cell) : cell)
                    .toList();
        }

        boolean isTaken(GridPosition position, GridPosition start) {
            return covered(position).stream()
                    .anyMatch(cell -> taken.contains(cell) && !covered(start).contains(cell));
        }

        GridPosition anywhere() {
            return at(random.nextInt(grid.width()), random.nextInt(grid.height()));
        }

        int wallsAt(int x, int y) {
            return covered(at(x, y)).stream().allMatch(cell -> grid.isInside(cell) && grid.get(cell) != 0) ? 0 : 1;
        }

        Map<GridPosition, Length> steps(GridPosition from) {
            Map<GridPosition, Length> steps = new HashMap<>();
            for (GridPosition near : hexes.map(layout -> layout.neighbours(from))
                    .orElseGet(() -> (diagonals ? Direction.ALL : Direction.ORTHOGONAL)
                            .stream().map(from::step).toList())) {
                GridPosition to = wrapping ? grid.wrap(near) : near;
                boolean diagonal = hexes.isEmpty() && near.manhattanDistance(from) == 2;
                if (grid.isInside(to)
                        && wallsAt(to.x(), to.y()) == 0
                        && (!diagonal || wallsAt(from.x(), to.y()) + wallsAt(to.x(), from.y()) <= wallsBeside)) {
                    cost(covered(from), covered(to), stepCosts[diagonal ? 1 : 0])
                            .ifPresent(cost -> steps.put(to, new Length(cost, diagonal ? 1 : 0)));
                }
            }
            return steps;
        }

        /** Empty if a cliff is in the way. */
        OptionalLong cost(List<GridPosition> from, List<GridPosition> to, long step) {
            return IntStream.range(0, to.size())
                            .anyMatch(i -> cliffs && grid.get(to.get(i)) > grid.get(from.get(i)) + 1)
                    ? OptionalLong.empty()
                    : IntStream.range(0, to.size())
                            .mapToLong(i -> step * (cellCosts ? grid.get(to.get(i)) - 1 + leastCost : 1)
                                    + (extraCosts ? extra(from.get(i), to.get(i)) : 0))
                            .max();
        }

        /** Takes a cell up again whenever it finds a better way there. */
        Map<GridPosition, Length> best(GridPosition start) {
            Map<GridPosition, Length> best =
                    new HashMap<>(wallsAt(start.x(), start.y()) > 0 ? Map.of() : Map.of(start, sum()));
            for (Deque<GridPosition> queue = new ArrayDeque<>(best.keySet()); !queue.isEmpty(); ) {
                GridPosition from = queue.remove();
                if (!isTaken(from, start)) {
                    steps(from).forEach((to, step) -> {
                        Length way = sum(best.get(from), step);
                        if (!best.containsKey(to) || BEST.compare(way, best.get(to)) < 0) {
                            best.put(to, way);
                            queue.add(to);
                        }
                    });
                }
            }
            return best;
        }

        /** Checks every step of a path, and adds them up. */
        Length walk(List<GridPosition> path, GridPosition from, GridPosition to) {
            assertThat(List.of(path.get(0), path.get(path.size() - 1))).isEqualTo(List.of(from, to));
            Length total = sum();
            for (int i = 1; i < path.size(); i++) {
                Length step = steps(path.get(i - 1)).get(path.get(i));
                if (step == null || isTaken(path.get(i - 1), from)) {
                    throw new AssertionError("Step " + i + " of " + path + " is not allowed");
                }
                total = sum(total, step);
            }
            return total;
        }

        long separation(GridPosition position, GridPosition goal) {
            return covered(position).stream()
                    .mapToLong(cell -> apart(cell, goal))
                    .min()
                    .orElseThrow();
        }

        long apart(GridPosition cell, GridPosition goal) {
            return Stream.concat(
                            Stream.of(goal),
                            Direction.ALL.stream()
                                    .filter(way -> wrapping)
                                    .map(way -> goal.plus(way.dx() * grid.width(), way.dy() * grid.height())))
                    .mapToLong(image -> hexes.map(layout -> (long) layout.distance(cell, image))
                            .orElse((long) (Math.pow(cell.x() - image.x(), 2) + Math.pow(cell.y() - image.y(), 2))))
                    .min()
                    .orElseThrow();
        }

        static Length sum(Length... parts) {
            Length total = new Length(0, 0);
            for (Length part : parts) {
                total = new Length(total.cost + part.cost, total.diagonals + part.diagonals);
            }
            return total;
        }
    }

    @Property(seed = "21", tries = 700)
    void aPathIsTheCheapestAndThenHasTheFewestDiagonals(@ForAll long seed, @ForAll boolean plain) {
        Land land = new Land(seed, plain);
        GridPosition from = land.anywhere();
        Map<GridPosition, Length> best = land.best(from);
        for (int i = 0; i < 20; i++) {
            GridPosition to = land.anywhere();
            assertThat(land.terrain.findPath(from, to).map(path -> land.walk(path, from, to)))
                    .isEqualTo(Optional.ofNullable(best.get(to)));
        }
        assertThat(land.terrain.floodFill(from)).isEqualTo(best.keySet());
    }

    @Property(seed = "22", tries = 300)
    void aRangeHoldsTheCellsUpToItsLimitAndNoOthers(@ForAll long seed, @ForAll boolean plain) {
        Land land = new Land(seed, plain);
        GridPosition from = land.anywhere();
        long limit = land.random.nextInt(-1, 12) * (long) land.stepCosts[0];
        Map<GridPosition, Length> best = land.best(from);
        best.values().removeIf(way -> way.cost() > limit);
        Distances range = land.terrain.distancesFrom(from, limit);
        assertThat(List.copyOf(range.within(Long.MAX_VALUE)))
                .isEqualTo(Boards.everywhere(land.grid).stream()
                        .filter(best::containsKey)
                        .toList());
        best.forEach((to, way) -> {
            assertThat(range.distanceTo(to)).hasValue(way.cost());
            assertThat(land.walk(range.pathTo(to).orElseThrow(), from, to)).isEqualTo(way);
        });
    }

    @Property(seed = "23", tries = 400)
    void aPathTowardEndsAtTheNearestFreeCellAndThenTheCheapest(@ForAll long seed, @ForAll boolean plain) {
        Land land = new Land(seed, plain);
        GridPosition from = land.anywhere();
        GridPosition goal = land.anywhere();
        assertApproaches(land, land.best(from), land.terrain.findPathToward(from, goal), from, goal);
    }

    @Property(seed = "24", tries = 600)
    void limitsExtraCostsAndLargeUnitsKeepEveryAnswerRight(@ForAll long seed) {
        boolean plain = Math.floorMod(seed, 8) == 0;
        Land land = new Land(seed, plain).enriched(plain);
        GridPosition from = land.anywhere();
        Map<GridPosition, Length> best = land.best(from);
        assertThat(land.terrain.floodFill(from)).isEqualTo(best.keySet());
        for (int i = 0; i < 8; i++) {
            GridPosition to = land.anywhere();
            long cost = best.containsKey(to) ? best.get(to).cost() : 5L * land.stepCosts[0];
            long limit = i == 0 ? Long.MAX_VALUE : cost + land.random.nextInt(-1, 2);
            Map<GridPosition, Length> near = new HashMap<>(best);
            near.values().removeIf(way -> way.cost() > limit);
            assertThat(land.terrain.findPath(from, to, limit).map(path -> land.walk(path, from, to)))
                    .isEqualTo(Optional.ofNullable(near.get(to)));
            assertThat(land.terrain.distancesFrom(from, limit).within(limit)).isEqualTo(near.keySet());
            assertApproaches(land, near, land.terrain.findPathToward(from, to, limit), from, to);
        }
    }

    private static void assertApproaches(
            Land land, Map<GridPosition, Length> best, List<GridPosition> path, GridPosition from, GridPosition goal) {
        best.keySet()
                .removeIf(
                        cell -> land.isTaken(cell, from) && !land.covered(cell).contains(goal));
        assertThat(path.isEmpty()).isEqualTo(best.isEmpty());
        if (!path.isEmpty()) {
            GridPosition end = path.get(path.size() - 1);
            Comparator<GridPosition> nearest = Comparator.<GridPosition>comparingLong(
                            cell -> land.separation(cell, goal))
                    .thenComparingLong(cell -> best.get(cell).cost());
            assertThat(land.walk(path, from, end)).isEqualTo(best.get(end));
            assertThat(nearest.compare(end, Collections.min(best.keySet(), nearest)))
                    .isZero();
        }
    }

    @Test
    void aPathOnOpenGroundTurnsAtMostOnce() {
        Terrain<Integer> four = Terrain.of(new Grid2D<>(23, 17, 1));
        GridPosition from = at(13, 7);
        for (Terrain<Integer> plain :
                List.of(four, four.withDiagonals(), four.withStepCosts(2, 3), four.withHexes(HexLayout.AXIAL))) {
            for (Terrain<Integer> land : List.of(
                    plain,
                    plain.withCosts(n -> n),
                    plain.withCosts(1, n -> n),
                    plain.withExtraCosts((a, b) -> 0),
                    plain.withBlocked(cell -> false))) {
                Distances all = land.distancesFrom(from);
                for (GridPosition to : all.within(Long.MAX_VALUE)) {
                    assertThat(turns(land.findPath(from, to).orElseThrow())).isLessThan(2);
                    assertThat(turns(all.pathTo(to).orElseThrow())).isLessThan(2);
                }
            }
        }
    }

    private static long turns(List<GridPosition> path) {
        return IntStream.range(2, path.size())
                .filter(i -> path.get(i).x() + path.get(i - 2).x()
                                != 2 * path.get(i - 1).x()
                        || path.get(i).y() + path.get(i - 2).y()
                                != 2 * path.get(i - 1).y())
                .count();
    }

    @Test
    void aPathHasNoNeedlessZigZag() {
        Terrain<String> plain =
                Terrain.of(GridText.parse("....\n..#.\n...."), "."::equals).withDiagonals();
        for (Terrain<String> land : List.of(plain, plain.withCosts(tile -> 1), plain.withBlocked(cell -> false))) {
            assertThat(land.findPath(at(3, 1), at(0, 2))).contains(List.of(at(3, 1), at(2, 2), at(1, 2), at(0, 2)));
        }
    }

    @Test
    void aUnitDoesNotBlockItsOwnWay() {
        Grid2D<String> level = GridText.parse("M...@");
        Terrain<String> land =
                Terrain.of(level).withBlocked(cell -> !level.get(cell).equals("."));
        assertThat(land.findPath(at(0, 0), at(4, 0))).contains(Boards.everywhere(level));
        level.set(2, 0, "M");
        assertThat(land.findPath(at(0, 0), at(4, 0))).isEmpty();
        assertThat(land.findPathToward(at(0, 0), at(4, 0))).containsExactly(at(0, 0), at(1, 0));
        assertThat(land.regions()).hasSize(1);
    }

    @Test
    void aTargetThatCannotBeReachedIsApproached() {
        Terrain<String> land = Terrain.of(GridText.parse("@.#.$"), tile -> !tile.equals("#"));
        assertThat(land.findPath(at(0, 0), at(4, 0))).isEmpty();
        assertThat(land.findPathToward(at(0, 0), at(4, 0))).containsExactly(at(0, 0), at(1, 0));
    }

    @Test
    void aNearQuestionReadsNoMoreOfALargeMapThanOfASmallOne() {
        assertThat(cellsRead(600)).isEqualTo(cellsRead(100)).isBetween(100, 10_000);
    }

    /** Each cell holds an object of its own, so that no answer of the test can be reused. */
    private static int cellsRead(int side) {
        AtomicInteger reads = new AtomicInteger();
        Terrain<GridPosition> land = Terrain.of(Grid2D.generate(side, side, GridPosition::new), cell -> {
            reads.incrementAndGet();
            return cell.x() != 54 || Math.abs(cell.y() - 50) > 3;
        });
        for (Terrain<GridPosition> rules : List.of(land, land.withDiagonals())) {
            rules.findPath(at(50, 50), at(58, 52));
            rules.findPathToward(at(50, 50), at(54, 50));
            rules.distancesFrom(at(50, 50), 6);
            rules.visibleFrom(at(50, 50), 8);
        }
        return reads.get();
    }

    @Test
    void threadsShareATerrain() {
        Land land = new Land(5, true);
        GridPosition from = land.grid.positions(n -> n != 0).get(0);
        List<GridPosition> cells = Boards.everywhere(land.grid);
        Function<GridPosition, List<Object>> ask =
                to -> List.of(land.terrain.findPathToward(from, to), land.terrain.visibleFrom(to, 5));
        assertThat(cells.parallelStream().map(ask).toList())
                .isEqualTo(cells.stream().map(ask).toList());
    }

    @Test
    void impossibleRulesAreNamed() {
        Terrain<Integer> land = Terrain.of(new Grid2D<>(6, 1, Integer.MAX_VALUE));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> land.withStepCosts(1, 0))
                .withMessage("The costs of steps must be at least 1, not 1 and 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> land.withWrapping().withHexes(HexLayout.ODD_ROWS))
                .withMessage("Hexes in ODD_ROWS cannot wrap on a 6x1 grid: the number of rows must be even");
        assertThatThrownBy(() -> land.withStepCosts(Integer.MAX_VALUE, 1)
                        .withCosts(n -> n)
                        .distancesFrom(at(0, 0)))
                .isInstanceOf(ArithmeticException.class);
    }
}
