package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What the units of a game need on their turn. {@link WaysTest} holds the same rules against a plain search. */
class UnitsTest {
    private final Set<GridPosition> read = new HashSet<>();

    /** Each cell holds its position, so that {@link #read} learns of it. The corner (199, 199) is walled in. */
    private final Terrain<GridPosition> plain = Terrain.of(Grid2D.generate(200, 200, GridPosition::new), cell -> {
        read.add(cell);
        return cell.chebyshevDistance(at(199, 199)) != 1;
    });

    @Test
    void aChaserComesRoundByTheCorridorAndWaitsBehindItsAlly() {
        Grid2D<String> cave = GridText.parse("""
                ############
                #@#...M....#
                #M#........#
                #.#######.##
                #..........#
                ############
                """);
        Terrain<String> crowded = Terrain.of(cave, tile -> !tile.equals("#"))
                .withExtraCosts((from, to) -> cave.get(to).equals("M") ? 5 : 0);
        for (int turn = 0; turn < 20; turn++) {
            for (GridPosition monster : cave.positions("M"::equals)) {
                GridPosition next =
                        crowded.findPath(monster, at(1, 1)).orElseThrow().get(1);
                if (cave.get(next).equals(".")) {
                    cave.set(monster, ".");
                    cave.set(next, "M");
                }
            }
        }
        assertThat(cave.positions("M"::equals)).containsExactly(at(1, 2), at(1, 3));
    }

    @Test
    void aRiverBetweenHexesIsCrossedAtTheBridge() {
        Terrain<Integer> land = Terrain.of(new Grid2D<>(2, 3, 0))
                .withHexes(HexLayout.AXIAL)
                .withExtraCosts((from, to) -> from.x() != to.x() && from.y() + to.y() != 4 ? 9 : 0);
        assertThat(land.findPath(at(0, 0), at(1, 0)))
                .contains(List.of(at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(1, 1), at(1, 0)));
    }

    @Test
    void aSearchWithCostsHeadsForItsGoal() {
        for (Terrain<GridPosition> land : List.of(plain.withCosts(3, cell -> 3), plain.withExtraCosts((a, b) -> 0))) {
            read.clear();
            assertThat(land.findPath(at(50, 50), at(150, 100)).orElseThrow()).hasSize(151);
            assertThat(read).hasSizeLessThan(500);
        }
    }

    @Test
    void aSearchWithALimitStaysNear() {
        GridPosition from = at(190, 190);
        for (Terrain<GridPosition> land : List.of(plain, plain.withDiagonals(), plain.withCosts(cell -> 1))) {
            assertThat(land.findPath(from, at(199, 199), 20)).isEmpty();
            assertThat(land.findPathToward(from, at(199, 199), 20)).hasSizeBetween(2, 21);
        }
        assertThat(read).allMatch(cell -> cell.chebyshevDistance(from) <= 22);
    }

    @Test
    void aLargeUnitTakesTheWideGateAndDoesNotBlockItself() {
        Grid2D<String> yard = GridText.parse("""
                OO...
                OO#..
                .....
                .....
                """);
        Terrain<String> ogre = Terrain.of(yard, tile -> !tile.equals("#"))
                .withUnitSize(2)
                .withBlocked(cell -> yard.get(cell).equals("O"));
        assertThat(ogre.findPath(at(0, 0), at(3, 1)))
                .contains(List.of(at(0, 0), at(0, 1), at(0, 2), at(1, 2), at(2, 2), at(3, 2), at(3, 1)));
        yard.set(2, 3, "O");
        assertThat(ogre.findPath(at(0, 0), at(3, 1))).isEmpty();
    }

    @Test
    void aLargeUnitThatTouchesAClosedTargetStays() {
        Grid2D<Boolean> yard = new Grid2D<>(9, 7, true).with(4, 3, false);
        Terrain<Boolean> ogre = Terrain.of(yard, open -> open).withUnitSize(2);
        for (GridPosition from : List.of(at(2, 2), at(2, 3), at(5, 2), at(5, 3), at(3, 1), at(4, 1), at(3, 4))) {
            assertThat(ogre.findPathToward(from, at(4, 3))).containsExactly(from);
        }
    }

    @Property(seed = "25", tries = 300)
    void onAMirroredMapALargeUnitWalksAsFarTowardItsTarget(@ForAll long seed, @ForAll Symmetry symmetry) {
        Random random = new Random(seed);
        int size = random.nextInt(2, 4);
        Grid2D<Integer> map = Grid2D.generate(12, 9, (x, y) -> random.nextInt(25));
        GridPosition from = at(random.nextInt(13 - size), random.nextInt(10 - size));
        GridPosition target = at(random.nextInt(12), random.nextInt(9));
        map.set(target, random.nextInt(3));
        GridPosition corner = symmetry.apply(map, from);
        GridPosition opposite = symmetry.apply(map, from.plus(size - 1, size - 1));
        GridPosition image = at(Math.min(corner.x(), opposite.x()), Math.min(corner.y(), opposite.y()));
        assertThat(crowd(symmetry.apply(map), size).findPathToward(image, symmetry.apply(map, target)))
                .hasSameSizeAs(crowd(map, size).findPathToward(from, target));
    }

    /** 0 is a wall, and somebody stands on 1. */
    private static Terrain<Integer> crowd(Grid2D<Integer> map, int size) {
        return Terrain.of(map, n -> n != 0)
                .withBlocked(cell -> map.get(cell) == 1)
                .withUnitSize(size);
    }

    @Test
    void hugeCostsDoNotOverflowTheEstimate() {
        int most = Integer.MAX_VALUE;
        Terrain<GridPosition> land = plain.withStepCosts(most, most).withCosts(most, cell -> most);
        assertThat(land.findPath(at(0, 0), at(1, 0), Long.MAX_VALUE - 1)).contains(List.of(at(0, 0), at(1, 0)));
        assertThat(land.findPath(at(0, 0), at(9, 0), Long.MAX_VALUE - 1)).isEmpty();
    }

    @Test
    void badCostsAndSizesAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.withCosts(-1, cell -> 1))
                .withMessage("The least cost must be 0 or more, not -1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.withCosts(2, cell -> 1).findPath(at(0, 0), at(5, 0)))
                .withMessage("The cost of (1, 0) is 1, and must be 2 or more");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.withExtraCosts((from, to) -> -1).findPath(at(0, 0), at(5, 0)))
                .withMessage("The extra cost from (0, 0) to (1, 0) is -1, and must be 0 or more");
        for (int size : new int[] {0, 201}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> plain.withUnitSize(size))
                    .withMessage("On a 200x200 grid, a unit's size must be from 1 to 200, not " + size);
        }
    }
}
