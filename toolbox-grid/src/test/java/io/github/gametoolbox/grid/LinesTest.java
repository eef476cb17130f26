package io.github.gametoolbox.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
    @ParameterizedTest
    @CsvSource({"3, 3, 3, 8", "7, 6, 4, 69", "15, 15, 5, 572"})
    void ticTacToeHas8LinesConnectFour69AndGomoku572(int width, int height, int length, int count) {
        assertThat(blank(width, height).lines(length)).hasSize(count);
    }

    @Property(seed = "1")
    void countFollowsTheClosedFormula(
            @ForAll @IntRange(min = 1, max = 60) int width,
            @ForAll @IntRange(min = 1, max = 60) int height,
            @ForAll @IntRange(min = -2, max = 62) int length) {
        assertThat((long) blank(width, height).lines(length).size()).isEqualTo(formula(width, height, length));
    }

    @Property(seed = "2", tries = 200)
    void linesAreStraightInsideAndDistinct(
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll @IntRange(min = -1, max = 10) int length) {
        Grid2D<Integer> grid = blank(width, height);
        Set<Set<GridPosition>> seen = new HashSet<>();
        for (GridLine line : grid.lines(length)) {
            assertThat(line).hasSize(length).allMatch(p -> grid.isInside(p.x(), p.y()));
            assertThat(seen.add(Set.copyOf(line))).isTrue();
            int dx = Integer.signum(line.end().x() - line.start().x());
            int dy = Integer.signum(line.end().y() - line.start().y());
            for (int i = 1; i < length; i++) {
                assertThat(line.get(i))
                        .isEqualTo(at(line.get(i - 1).x() + dx, line.get(i - 1).y() + dy));
            }
        }
    }

    @Property(seed = "3")
    void iterationAndIndexingAgreeWithPlainEnumeration(
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll @IntRange(min = -1, max = 10) int length) {
        Grid2D<Integer> grid = blank(width, height);
        List<List<GridPosition>> expected = plainLines(grid, length);
        List<GridLine> lines = grid.lines(length);
        List<List<GridPosition>> iterated = new ArrayList<>();
        lines.iterator().forEachRemaining(iterated::add);
        assertThat(iterated).isEqualTo(expected).hasSameHashCodeAs(expected);
        for (int i = 0; i < expected.size(); i++) {
            assertThat(lines.get(i)).isEqualTo(expected.get(i));
        }
    }

    @Property(seed = "4", tries = 300)
    void linesThroughACellAreTheLinesThatContainIt(
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll @IntRange(min = -1, max = 10) int length) {
        Grid2D<Integer> grid = blank(width, height);
        for (GridCell<Integer> cell : grid.cells()) {
            assertThat(grid.linesThrough(cell.x(), cell.y(), length))
                    .isEqualTo(grid.lines(length).stream()
                            .filter(line -> line.contains(cell.position()))
                            .toList());
        }
    }

    @Property(seed = "5", tries = 3000)
    void findLineGivesTheFirstLineThatMatches(
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll @IntRange(min = 0, max = 6) int length,
            @ForAll @IntRange(min = 0, max = 10) int density,
            @ForAll long seed) {
        Random random = new Random(seed);
        Grid2D<Boolean> grid = Grid2D.generate(width, height, (x, y) -> random.nextInt(10) < density);
        Optional<GridLine> expected = grid.lines(length).stream()
                .filter(line -> line.stream().allMatch(grid::get))
                .findFirst();
        assertThat(grid.findLine(length, marked -> marked)).isEqualTo(expected);
    }

    @Test
    void everyLineIsFoundWhenItIsTheOnlyOne() {
        for (GridLine line : blank(7, 6).lines(4)) {
            Grid2D<Boolean> grid = Grid2D.generate(7, 6, (x, y) -> line.contains(at(x, y)));
            assertThat(grid.findLine(4, marked -> marked)).contains(line);
        }
    }

    @Test
    void ticTacToeEndsWithItsTwoDiagonals() {
        List<GridLine> lines = blank(3, 3).lines(3);
        assertThat(lines.get(6)).containsExactly(at(0, 0), at(1, 1), at(2, 2));
        assertThat(lines.get(7)).containsExactly(at(0, 2), at(1, 1), at(2, 0));
        assertThat(lines.get(7).start()).isEqualTo(at(0, 2));
        assertThat(lines.get(7).end()).isEqualTo(at(2, 0));
    }

    @ParameterizedTest
    @ValueSource(
            ints = {Integer.MIN_VALUE, Integer.MIN_VALUE + 1, -1, 0, 8, 65_536, Integer.MAX_VALUE - 1, Integer.MAX_VALUE
            })
    void impossibleLengthsGiveNoLines(int length) {
        Grid2D<Integer> grid = blank(7, 6);
        assertThat(grid.lines(length).size()).isZero();
        assertThat(grid.lines(length).iterator()).isExhausted();
        assertThat(grid.linesThrough(0, 0, length)).isEmpty();
        assertThat(grid.linesThrough(6, 5, length)).isEmpty();
        assertThat(grid.findLine(length, value -> true)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5, 22_360, Grid2D.MAX_CELLS / 2})
    void countsDoNotOverflowAtTheCellLimit(int width) {
        int height = Grid2D.MAX_CELLS / width;
        for (int length : new int[] {1, 2, 3, width, height, Integer.MAX_VALUE}) {
            assertThat((long) new Lines(width, height, length).size()).isEqualTo(formula(width, height, length));
        }
        Lines pairs = new Lines(width, height, 2);
        assertThat(pairs.get(pairs.size() - 1)).containsExactly(at(width - 2, height - 1), at(width - 1, height - 2));
        assertThat(pairs.through(width - 1, height - 1)).hasSize(3);
    }

    @Test
    void readingPastEitherEndFails() {
        List<GridLine> lines = blank(3, 3).lines(3);
        for (List<?> list : List.of(lines, lines.get(0), blank(3, 2).cells())) {
            assertThatThrownBy(() -> list.get(-1)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> list.get(list.size())).isInstanceOf(IndexOutOfBoundsException.class);
            Iterator<?> iterator = list.iterator();
            iterator.forEachRemaining(element -> {});
            assertThatThrownBy(iterator::next).isInstanceOf(NoSuchElementException.class);
        }
    }

    private static long formula(long width, long height, long length) {
        if (length <= 1) {
            return length == 1 ? width * height : 0;
        }
        long across = Math.max(0, width - length + 1);
        long down = Math.max(0, height - length + 1);
        return across * height + width * down + 2 * across * down;
    }

    private static List<List<GridPosition>> plainLines(Grid2D<Integer> grid, int length) {
        List<List<GridPosition>> lines = new ArrayList<>();
        for (GridPosition step : List.of(at(1, 0), at(0, 1), at(1, 1), at(1, -1))) {
            for (GridCell<Integer> start : grid.cells()) {
                List<GridPosition> line = new ArrayList<>();
                for (int i = 0; i < length; i++) {
                    line.add(at(start.x() + i * step.x(), start.y() + i * step.y()));
                }
                if (!line.isEmpty()
                        && line.stream().allMatch(p -> grid.isInside(p.x(), p.y()))
                        && !lines.contains(line)) {
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    private static Grid2D<Integer> blank(int width, int height) {
        return new Grid2D<>(width, height, 0);
    }

    private static GridPosition at(int x, int y) {
        return new GridPosition(x, y);
    }
}
