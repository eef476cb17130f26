package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Holds the grid's own lists, its shared positions and its running hash code against plain ones. */
class FastPathsTest {
    private static final List<@Nullable Object> VALUES = Arrays.asList(null, Direction.UP, 'c', 1, 2, "s", true);

    @Provide
    Arbitrary<Grid2D<Integer>> boards() {
        return Boards.digits(40);
    }

    /** Reads a list in each way that has code of its own. */
    private static void assertIsLike(List<?> list, List<?> plain) {
        List<Object> walked = new ArrayList<>();
        Iterator<?> iterator = list.iterator();
        iterator.forEachRemaining(walked::add);
        assertThatThrownBy(iterator::next).isInstanceOf(NoSuchElementException.class);
        List<Object> visited = new ArrayList<>();
        list.forEach(visited::add);
        Arrays.fill(list.toArray(), "The array is the caller's own.");
        List<?> indexed = IntStream.range(0, list.size()).mapToObj(list::get).toList();
        assertThat(List.of(walked, visited, Arrays.asList(list.toArray()), indexed))
                .allMatch(plain::equals);
        assertThat(list.containsAll(plain) && !list.contains(null)).isTrue();
        assertThat(list).isEqualTo(plain).hasSameHashCodeAs(plain).isUnmodifiable();
        assertThat(list.subList(list.size() / 2, list.size()))
                .isEqualTo(plain.subList(list.size() / 2, list.size()))
                .isUnmodifiable();
        assertThatThrownBy(() -> list.get(-1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.get(list.size())).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Property(seed = "61", tries = 150)
    void listsHoldWhatPlainLoopsFoundBeforeTheGridChanged(
            @ForAll("boards") Grid2D<Integer> board, @ForAll long seed, @ForAll Direction way) {
        Random random = new Random(seed);
        GridPosition from = at(random.nextInt(board.width()), random.nextInt(board.height()));
        List<GridCell<Integer>> cells = board.stream().toList();
        List<GridPosition> passed = new ArrayList<>();
        for (GridPosition to = from.step(way); board.isInside(to) && board.get(to) != 0; to = to.step(way)) {
            passed.add(to);
        }
        List<GridPosition> ones = board.positions(n -> n == 1);
        List<GridCell<Integer>> neighbours = board.neighbours(from, true);
        GridRay<Integer> ray = board.ray(from, way, n -> n != 0);
        List<Integer> row = board.row(from.y());
        List<Integer> column = board.column(from.x());
        board.fill(9);

        assertIsLike(
                ones,
                cells.stream()
                        .filter(cell -> cell.value() == 1)
                        .map(GridCell::position)
                        .toList());
        assertIsLike(
                neighbours,
                cells.stream()
                        .filter(cell -> cell.position().chebyshevDistance(from) == 1)
                        .toList());
        assertIsLike(ray.passed(), passed);
        assertIsLike(
                row,
                cells.stream()
                        .filter(cell -> cell.y() == from.y())
                        .map(GridCell::value)
                        .toList());
        assertIsLike(
                column,
                cells.stream()
                        .filter(cell -> cell.x() == from.x())
                        .map(GridCell::value)
                        .toList());
    }

    @Test
    void everyShapeUpToThreeWordsListsItsPositionsAndAsksEachCellOnce() {
        for (int width = 1; width <= 130; width++) {
            for (int height = 1; width * height <= 130; height++) {
                Grid2D<GridPosition> grid = Grid2D.generate(width, height, GridPosition::new);
                List<GridPosition> asked = new ArrayList<>();
                assertThat(grid.positions(asked::add))
                        .isEqualTo(asked)
                        .isEqualTo(grid.stream().map(GridCell::value).toList());
            }
        }
    }

    @Test
    void aPositionIsRightWhetherOrNotItIsShared() {
        int[] coordinates = IntStream.concat(
                        IntStream.range(-40, 40), IntStream.of(Integer.MIN_VALUE, Integer.MAX_VALUE))
                .toArray();
        for (int x : coordinates) {
            for (int y : coordinates) {
                assertThat(Positions.at(x, y)).isEqualTo(at(x, y));
            }
        }
    }

    @Property(seed = "62", tries = 200)
    void afterAnyChangesTheHashCodeIsThatOfANewGrid(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> changeable = new ArrayList<>();
        Grid2D<@Nullable Object> grid = new Grid2D<>(4, 3, 1);
        for (int i = 0; i < 60; i++) {
            GridPosition cell = at(random.nextInt(4), random.nextInt(3));
            Object value = random.nextInt(12) == 0 ? changeable : VALUES.get(random.nextInt(VALUES.size()));
            switch (random.nextInt(7)) {
                case 0 -> grid.fill(value);
                case 1 -> grid = grid.clone();
                case 2 -> changeable.add(i);
                case 3 -> grid = Grids.slide(grid, Direction.ORTHOGONAL.get(i % 4), value, merged -> 2);
                case 4 -> grid.set(cell, value);
                default -> grid = grid.with(cell, value);
            }
            if (random.nextBoolean()) {
                assertThat(grid).hasSameHashCodeAs(grid.map((same, x, y) -> same));
            }
        }
    }

    /** The hash code of a string is the same in every run. */
    @Test
    void constantsHashAsTheirNamesDo() {
        Grid2D<Direction> grid = Grid2D.generate(4, 2, (x, y) -> Direction.ALL.get(4 * y + x));
        assertThat(grid).hasSameHashCodeAs(grid.map((direction, x, y) -> direction.name()));
    }

    /** By chance, about five of so many would share a code. */
    @Test
    void boardsWithTheSamePiecesHashApart() {
        Set<Integer> hashes = new HashSet<>();
        int[] boards = IntStream.range(0, 1 << 20)
                .filter(bits -> Integer.bitCount(bits) == 10)
                .toArray();
        for (int bits : boards) {
            hashes.add(Grid2D.generate(5, 4, (x, y) -> (bits >> (5 * y + x)) & 1)
                    .hashCode());
        }
        assertThat(hashes.size()).isGreaterThan(boards.length - 20);
    }
}
