package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SightTest {
    private static final int FAR = Integer.MAX_VALUE;

    @Provide
    Arbitrary<Grid2D<Boolean>> caves() {
        return Arbitraries.longs().map(seed -> {
            Random random = new Random(seed);
            double walls = random.nextDouble() * 0.4;
            return Grid2D.generate(random.nextInt(1, 20), random.nextInt(1, 20), (x, y) -> random.nextDouble() > walls);
        });
    }

    private static GridPosition pick(Grid2D<?> grid, int number) {
        List<GridPosition> cells = Boards.everywhere(grid);
        return cells.get(Math.floorMod(number, cells.size()));
    }

    /**
     * Sight by single rays. An open cell needs a ray that passes a hair to one side of its centre. A wall needs any ray:
     * those a hair to each side of every edge of a nearer cell cover all the cases.
     */
    private static boolean raysReach(Grid2D<Boolean> cave, boolean sealed, GridPosition eye, GridPosition cell) {
        boolean reached = eye.equals(cell);
        for (Direction ahead : Direction.ORTHOGONAL) {
            int depth = (cell.x() - eye.x()) * ahead.dx() + (cell.y() - eye.y()) * ahead.dy();
            int column = (cell.x() - eye.x()) * ahead.dy() + (cell.y() - eye.y()) * ahead.dx();
            List<Double> slopes = new ArrayList<>(List.of((double) column / depth));
            for (int row = 1; row <= depth && !cave.get(cell); row++) {
                double edge = Math.floor((double) column * row / depth) + 0.5;
                slopes.addAll(List.of((edge - 1) / row, edge / row, (edge + 1) / row));
            }
            for (double slope : depth > 0 ? slopes : List.<Double>of()) {
                for (double hair : new double[] {-1e-9, 1e-9}) {
                    reached |= Math.abs(slope + hair) < 1
                            && rayReaches(cave, sealed, eye, ahead, slope + hair, depth, cell);
                }
            }
        }
        return reached;
    }

    private static boolean rayReaches(
            Grid2D<Boolean> cave,
            boolean sealed,
            GridPosition eye,
            Direction ahead,
            double slope,
            int depth,
            GridPosition cell) {
        GridPosition last = eye;
        for (int row = 1; row <= depth; row++) {
            int column = (int) Math.round(slope * row);
            GridPosition next =
                    eye.plus(row * ahead.dx() + column * ahead.dy(), row * ahead.dy() + column * ahead.dx());
            if (!cave.isInside(next)) {
                return false;
            }
            boolean squeezed = sealed
                    && last.manhattanDistance(next) == 2
                    && !cave.get(last.x(), next.y())
                    && !cave.get(next.x(), last.y());
            if (!cave.get(next) || squeezed) {
                return next.equals(cell) && !cave.get(next);
            }
            last = next;
        }
        return last.equals(cell);
    }

    @Property(seed = "31", tries = 400)
    void shadowcastingSeesWhatSingleRaysSee(
            @ForAll("caves") Grid2D<Boolean> cave, @ForAll int number, @ForAll boolean sealed) {
        Terrain<Boolean> plain = Terrain.of(cave, open -> open);
        Terrain<Boolean> land = sealed ? plain.withSolidCorners() : plain;
        GridPosition eye = pick(cave, number);
        int radius = Math.floorMod(number, 23);
        List<GridPosition> expected = Boards.everywhere(cave).stream()
                .filter(cell -> Math.pow(cell.x() - eye.x(), 2) + Math.pow(cell.y() - eye.y(), 2) <= radius * radius)
                .filter(cell -> raysReach(cave, sealed, eye, cell))
                .toList();
        assertView(cave, land, eye, radius, expected);
    }

    private static void assertView(
            Grid2D<Boolean> cave, Terrain<Boolean> land, GridPosition eye, int radius, List<GridPosition> expected) {
        assertThat(List.copyOf(land.visibleFrom(eye, radius))).isEqualTo(expected);
        assertThat(Boards.everywhere(cave).stream()
                        .filter(cell -> land.isVisible(eye, cell, radius))
                        .toList())
                .isEqualTo(expected);
    }

    @Property(seed = "32", tries = 150)
    void sightBetweenOpenCellsIsMutual(
            @ForAll("caves") Grid2D<Boolean> cave, @ForAll int number, @ForAll HexLayout layout) {
        GridPosition eye = pick(cave, number);
        Terrain<Boolean> plain = Terrain.of(cave.with(eye, true), open -> open);
        for (Terrain<Boolean> land : List.of(plain, plain.withoutSqueezing(), plain.withHexes(layout))) {
            Set<GridPosition> view = land.visibleFrom(eye, 9);
            assertThat(cave.positions(open -> open))
                    .allMatch(cell -> view.contains(cell) == land.isVisible(cell, eye, 9));
        }
    }

    /** The walls that are hit by rays a hair to each side of every edge in the rings round the eye. */
    private static Set<GridPosition> wallsHit(Grid2D<Boolean> cave, HexLayout layout, GridPosition eye, int radius) {
        List<List<GridPosition>> rings = IntStream.rangeClosed(1, radius)
                .mapToObj(n -> layout.ring(eye, n))
                .toList();
        Set<GridPosition> hit = new HashSet<>();
        for (List<GridPosition> edges : rings) {
            for (int i = 0; i < 2 * edges.size(); i++) {
                double turn = ((i >> 1) + 0.5) / edges.size() + (i % 2 == 0 ? 1e-9 : -1e-9);
                rings.stream()
                        .map(ring -> ring.get((int) Math.round(turn * ring.size()) % ring.size()))
                        .dropWhile(hex -> cave.isInside(hex) && cave.get(hex))
                        .findFirst()
                        .ifPresent(hit::add);
            }
        }
        return hit;
    }

    @Property(seed = "33", tries = 400)
    void onHexesAViewIsTheClearLinesInRangeAndTheWallsThatAreLitOrTouchThem(
            @ForAll("caves") Grid2D<Boolean> cave, @ForAll int number, @ForAll HexLayout layout) {
        GridPosition eye = pick(cave, number);
        int radius = Math.floorMod(number, 13);
        Terrain<Boolean> land =
                Terrain.of(cave, open -> open).withSolidCorners().withHexes(layout);
        List<GridPosition> inRange =
                layout.range(eye, radius).stream().filter(cave::isInside).toList();
        List<GridPosition> clear =
                inRange.stream().filter(cell -> land.canSee(eye, cell)).toList();
        Set<GridPosition> walls = wallsHit(cave, layout, eye, radius);
        clear.stream().filter(cave::get).forEach(floor -> walls.addAll(layout.neighbours(floor)));
        List<GridPosition> expected = inRange.stream()
                .filter(cell -> clear.contains(cell) || (!cave.get(cell) && walls.contains(cell)))
                .toList();
        assertView(cave, land, eye, radius, expected);
    }

    @Test
    void onHexesARoomShowsItsOwnWallsAndNothingBehindThem() {
        Grid2D<Boolean> map = Grid2D.generate(15, 13, (x, y) -> x != 2 && x != 12 && y != 2 && y != 10);
        for (HexLayout layout : HexLayout.values()) {
            Terrain<Boolean> land = Terrain.of(map, floor -> floor).withHexes(layout);
            Set<GridPosition> floor = land.floodFill(at(7, 6));
            Set<GridPosition> room = new HashSet<>();
            floor.forEach(hex -> room.addAll(layout.neighbours(hex)));
            for (GridPosition eye : floor) {
                assertThat(land.visibleFrom(eye, FAR)).isEqualTo(room);
            }
        }
    }

    @Test
    void onHexesALineAlongAnEdgeNeedsOneOpenSide() {
        Grid2D<String> map = GridText.parse(".#.\n...");
        Terrain<String> land = Terrain.of(map, "."::equals).withHexes(HexLayout.AXIAL);
        assertThat(land.canSee(at(0, 0), at(2, 0))).isFalse();
        assertThat(land.canSee(at(0, 0), at(1, 1))).isTrue();
        map.set(0, 1, "#");
        assertThat(land.canSee(at(0, 0), at(1, 1))).isFalse();
        map.set(1, 0, ".");
        assertThat(land.canSee(at(0, 0), at(1, 1))).isTrue();
    }

    @Test
    void everyWallOfARoomIsSeenFromAnywhereInIt() {
        Grid2D<Boolean> room = Grid2D.generate(11, 5, (x, y) -> x % 10 != 0 && y % 4 != 0);
        Terrain<Boolean> land = Terrain.of(room, floor -> floor);
        for (GridPosition eye : room.positions(floor -> floor)) {
            assertThat(land.visibleFrom(eye, FAR)).hasSize(55);
            assertThat(land.withSolidCorners().visibleFrom(eye, FAR)).hasSize(55);
        }
    }

    @Test
    void withSolidCornersNothingIsSeenBehindADiagonalWall() {
        Grid2D<Boolean> map = Grid2D.generate(9, 9, (x, y) -> x + y != 8);
        Terrain<Boolean> land = Terrain.of(map, open -> open);
        assertThat(land.visibleFrom(at(3, 4), FAR)).contains(at(4, 5));
        for (GridPosition eye : Boards.everywhere(map)) {
            if (eye.x() + eye.y() < 8) {
                assertThat(land.withSolidCorners().visibleFrom(eye, FAR)).allMatch(cell -> cell.x() + cell.y() <= 8);
                assertThat(Boards.everywhere(map))
                        .noneMatch(cell -> cell.x() + cell.y() > 8
                                && land.withSolidCorners().canSee(eye, cell));
            }
        }
    }

    /** Tries every chain of cells that takes a nearest one in each column, or each row if the line is steep. */
    private static boolean chainReaches(
            Grid2D<Boolean> cave, boolean sealed, GridPosition from, GridPosition to, GridPosition last) {
        int length = from.chebyshevDistance(to);
        int step = from.chebyshevDistance(last) + 1;
        return last.equals(to)
                || cave.neighbours(last, true).stream()
                        .filter(next ->
                                2 * Math.abs((next.x() - from.x()) * length - (to.x() - from.x()) * step) <= length)
                        .filter(next ->
                                2 * Math.abs((next.y() - from.y()) * length - (to.y() - from.y()) * step) <= length)
                        .filter(next -> next.value() || step == length)
                        .filter(next -> !sealed
                                || last.manhattanDistance(next.position()) == 1
                                || cave.get(last.x(), next.y())
                                || cave.get(next.x(), last.y()))
                        .anyMatch(next -> chainReaches(cave, sealed, from, to, next.position()));
    }

    @Property(seed = "34", tries = 200)
    void aLineOfFireIsAChainOfOpenCellsThatSqueezesOnlyIfItMay(
            @ForAll("caves") Grid2D<Boolean> cave, @ForAll int number, @ForAll boolean sealed) {
        Terrain<Boolean> plain = Terrain.of(cave, open -> open);
        Terrain<Boolean> land = sealed ? plain.withoutSqueezing() : plain;
        GridPosition eye = pick(cave, number);
        assertThat(Boards.everywhere(cave))
                .allMatch(cell -> land.canSee(eye, cell) == chainReaches(cave, sealed, eye, cell, eye))
                .allMatch(cell -> land.canSee(eye, cell) == land.canSee(cell, eye));
    }

    @Test
    void whatBlocksSightCanDifferFromWhatBlocksWalking() {
        Terrain<String> land =
                Terrain.of(GridText.parse(".~.*."), tile -> !tile.equals("~")).withSight(tile -> !tile.equals("*"));
        assertThat(land.visibleFrom(at(0, 0), 9)).containsExactly(at(0, 0), at(1, 0), at(2, 0), at(3, 0));
        assertThat(land.canSee(at(0, 0), at(2, 0))).isTrue();
        assertThat(land.canSee(at(2, 0), at(4, 0))).isFalse();
        assertThat(land.floodFill(at(4, 0))).containsExactly(at(2, 0), at(3, 0), at(4, 0));
    }

    @Test
    void aLongViewNeedsNoStackAndANegativeRadiusIsRefused() {
        Terrain<Integer> corridor = Terrain.of(new Grid2D<>(100_000, 1, 0));
        assertThat(corridor.visibleFrom(at(0, 0), FAR).size()).isEqualTo(100_000);
        assertThat(corridor.withHexes(HexLayout.ODD_ROWS)
                        .visibleFrom(at(0, 0), FAR)
                        .size())
                .isEqualTo(100_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> corridor.visibleFrom(at(0, 0), -1))
                .withMessage("A radius must be 0 or more, not -1");
    }
}
