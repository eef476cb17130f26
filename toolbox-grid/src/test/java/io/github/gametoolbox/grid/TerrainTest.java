package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TerrainTest {

    /** A terrain on which 0 is a wall, with its rules written out a second time in the plainest way. */
    record Land(
            Grid2D<Integer> grid, boolean diagonal, boolean solid, boolean wrapping, boolean oneWay, boolean costs) {
        Terrain<Integer> terrain() {
            Terrain<Integer> terrain = Terrain.of(grid, n -> n != 0);
            terrain = solid ? terrain.withSolidCorners() : terrain;
            terrain = costs ? terrain.withCosts(n -> 3 * (n - 1)) : terrain;
            terrain = oneWay ? terrain.withSteps((from, to) -> to <= from) : terrain;
            terrain = wrapping ? terrain.withWrapping() : terrain;
            return diagonal ? terrain.withDiagonals() : terrain;
        }

        boolean isOpen(GridPosition cell) {
            return grid.get(cell) != 0;
        }

        long cost(GridPosition cell) {
            return costs ? 3L * (grid.get(cell) - 1) : 1;
        }

        List<GridPosition> next(GridPosition from) {
            return (wrapping ? grid.wrappedNeighbours(from, diagonal) : grid.neighbours(from, diagonal))
                    .stream()
                            .map(GridCell::position)
                            .filter(to -> isOpen(from) && isOpen(to))
                            .filter(to -> !oneWay || grid.get(to) <= grid.get(from))
                            .filter(to -> !solid || (isOpen(at(from.x(), to.y())) && isOpen(at(to.x(), from.y()))))
                            .toList();
        }

        /** Breadth-first search, which takes a cell up again whenever it finds a cheaper way there. */
        Map<GridPosition, Long> distances(List<GridPosition> starts) {
            Map<GridPosition, Long> best = new HashMap<>();
            starts.stream().filter(this::isOpen).forEach(start -> best.put(start, 0L));
            Deque<GridPosition> queue = new ArrayDeque<>(best.keySet());
            while (!queue.isEmpty()) {
                GridPosition from = queue.remove();
                for (GridPosition to : next(from)) {
                    if (best.get(from) + cost(to) < best.getOrDefault(to, Long.MAX_VALUE)) {
                        best.put(to, best.get(from) + cost(to));
                        queue.add(to);
                    }
                }
            }
            return best;
        }

        /** Checks every step of a path, and adds up its cost. */
        long walk(List<GridPosition> path, List<GridPosition> starts, GridPosition end) {
            assertThat(path).endsWith(end).doesNotHaveDuplicates();
            assertThat(starts).contains(path.get(0));
            long total = 0;
            for (int i = 1; i < path.size(); i++) {
                assertThat(next(path.get(i - 1))).contains(path.get(i));
                total += cost(path.get(i));
            }
            return total;
        }

        GridPosition pick(int number) {
            return grid.cells().get(Math.floorMod(number, grid.cells().size())).position();
        }
    }

    @Provide
    Arbitrary<Land> lands() {
        Arbitrary<Boolean> flag = Arbitraries.of(false, true);
        return Combinators.combine(Boards.digits(), flag, flag, flag, flag, flag)
                .as(Land::new);
    }

    @Property(seed = "7", tries = 300)
    void aPathIsAsShortAsBreadthFirstSearchSays(@ForAll("lands") Land land, @ForAll int number) {
        List<GridPosition> start = List.of(land.pick(number));
        Map<GridPosition, Long> expected = land.distances(start);
        for (GridPosition end : Boards.everywhere(land.grid())) {
            assertThat(land.terrain().findPath(start.get(0), end).map(path -> land.walk(path, start, end)))
                    .isEqualTo(Optional.ofNullable(expected.get(end)));
        }
        assertThat(land.terrain().floodFill(start.get(0))).isEqualTo(expected.keySet());
    }

    @Property(seed = "8", tries = 300)
    void aDistanceIsThatFromTheNearestStart(@ForAll("lands") Land land, @ForAll int first, @ForAll int second) {
        List<GridPosition> starts = List.of(land.pick(first), land.pick(second), land.pick(first));
        Map<GridPosition, Long> expected = land.distances(starts);
        Distances distances = land.terrain().distancesFrom(starts);
        for (GridPosition end : Boards.everywhere(land.grid())) {
            Optional<Long> distance = Optional.ofNullable(expected.get(end));
            assertThat(distances.distanceTo(end))
                    .isEqualTo(distance.map(OptionalLong::of).orElse(OptionalLong.empty()));
            assertThat(distances.pathTo(end).map(path -> land.walk(path, starts, end)))
                    .isEqualTo(distance);
            assertThat(distances.within(3).contains(end)).isEqualTo(distance.orElse(4L) <= 3);
        }
    }

    @Property(seed = "9", tries = 300)
    void regionsPartitionTheOpenCellsIntoThoseThatAreJoined(@ForAll("lands") Land land) {
        List<GridPosition> left = new ArrayList<>(land.grid().positions(n -> n != 0));
        for (Set<GridPosition> region : land.terrain().regions()) {
            Set<GridPosition> joined = new HashSet<>(Set.of(left.get(0)));
            for (int size = 0; size < joined.size(); ) {
                size = joined.size();
                for (GridPosition cell : left) {
                    if (joined.contains(cell) || !Collections.disjoint(land.next(cell), joined)) {
                        joined.add(cell);
                        joined.addAll(land.next(cell));
                    }
                }
            }
            assertThat(region)
                    .containsExactlyElementsOf(
                            left.stream().filter(joined::contains).toList());
            left.removeAll(region);
        }
        assertThat(left).isEmpty();
    }

    @Property(seed = "10", tries = 200)
    void sightIsSymmetric(@ForAll("lands") Land land, @ForAll int number, @ForAll Symmetry symmetry) {
        Grid2D<Integer> grid = land.grid();
        Terrain<Integer> plain = Terrain.of(symmetry.apply(grid), n -> n != 0);
        Terrain<Integer> image = land.solid() ? plain.withSolidCorners() : plain;
        GridPosition eye = land.pick(number);
        for (GridPosition cell : Boards.everywhere(grid)) {
            assertThat(land.terrain().canSee(eye, cell))
                    .isEqualTo(land.terrain().canSee(cell, eye))
                    .isEqualTo(image.canSee(symmetry.apply(grid, eye), symmetry.apply(grid, cell)));
        }
    }

    @Test
    void aWallIsSeenAndHidesWhatIsBehindIt() {
        Grid2D<String> room = GridText.parse("""
                .......
                ..#....
                .......
                """);
        Terrain<String> land = Terrain.of(room, "."::equals);
        assertThat(GridText.print(room.map((tile, x, y) -> land.canSee(at(0, 1), at(x, y)) ? tile : "?")))
                .isEqualTo("""
                .....??
                ..#????
                .....??
                """);
    }

    @Test
    void aMillionCellsNeedNoStack() {
        Grid2D<Boolean> snake = Grid2D.generate(1000, 1000, (x, y) -> y % 2 == 0 || x == (y % 4 == 1 ? 999 : 0));
        Terrain<Boolean> corridor = Terrain.of(snake, open -> open);
        assertThat(corridor.findPath(at(0, 0), at(0, 999)).orElseThrow().size()).isEqualTo(500_500);
        assertThat(corridor.regions().size()).isEqualTo(1);
        assertThat(Terrain.of(snake).floodFill(at(500, 500)).size()).isEqualTo(1_000_000);
    }

    @Test
    void aPathAcrossOpenGroundIsStraight() {
        Terrain<Integer> field = Terrain.of(new Grid2D<>(30, 30, 2)).withDiagonals();
        for (Terrain<Integer> land : List.of(field, field.withCosts(n -> n))) {
            assertThat(land.findPath(at(2, 15), at(28, 15)).orElseThrow())
                    .hasSize(27)
                    .allMatch(cell -> cell.y() == 15);
        }
    }

    @Test
    void hugeCostsAddUpAndNegativeOnesAreNamed() {
        Grid2D<Integer> grid = new Grid2D<>(4, 1, Integer.MAX_VALUE);
        Terrain<Integer> land = Terrain.of(grid).withCosts(n -> n);
        Distances before = land.distancesFrom(at(0, 0));
        grid.set(2, 0, -1);
        assertThat(before.distanceTo(at(3, 0))).hasValue(3L * Integer.MAX_VALUE);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> land.findPath(at(0, 0), at(3, 0)))
                .withMessage("The cost of (2, 0) is -1, and must be 0 or more");
    }

    @Test
    void anAreaIsAnUnmodifiableSetThatHoldsNoPositionOutsideTheGrid() {
        Set<GridPosition> area = Terrain.of(new Grid2D<>(4, 2, null)).floodFill(at(0, 0));
        assertThat(Stream.of(at(4, 0), at(-1, 1), at(0, 2), at(0, 1 << 30)).filter(area::contains))
                .isEmpty();
        assertThatThrownBy(area::clear).isInstanceOf(UnsupportedOperationException.class);
        assertThat(area).hasSize(8);
    }
}
