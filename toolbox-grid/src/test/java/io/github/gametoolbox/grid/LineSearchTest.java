package io.github.gametoolbox.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineSearchTest {
    @Provide
    Arbitrary<Grid2D<Integer>> boards() {
        return Boards.digits(14);
    }

    @Property(seed = "1", tries = 600)
    void theLineFoundIsTheFirstInTheListThatMatches(@ForAll("boards") Grid2D<Integer> grid) {
        for (Predicate<Integer> match : List.<Predicate<Integer>>of(n -> n == 0, n -> n != 0, n -> n % 2 == 0)) {
            for (int length : new int[] {Integer.MIN_VALUE, 0, 1, 2, 3, 4, 5, 9, Integer.MAX_VALUE}) {
                assertThat(grid.findLine(length, match)).isEqualTo(first(grid, grid.lines(length), match));
            }
        }
    }

    @Property(seed = "2", tries = 300)
    void theLineFoundThroughACellIsTheFirstThroughItThatMatches(
            @ForAll("boards") Grid2D<Integer> grid, @ForAll @IntRange(min = 0, max = 5) int length) {
        for (GridPosition cell : Boards.everywhere(grid)) {
            assertThat(grid.findLineThrough(cell, length, n -> n != 0))
                    .isEqualTo(first(grid, grid.linesThrough(cell, length), n -> n != 0));
        }
    }

    /** Boards on both sides of what fits a long. */
    @ParameterizedTest
    @CsvSource({"8, 8", "13, 5", "9, 11", "32, 2", "62, 1", "63, 1", "64, 1", "1, 64"})
    void everyLineIsFoundWhenItIsTheOnlyOne(int width, int height) {
        for (int length = 1; length <= 6; length++) {
            for (GridLine line : new Grid2D<>(width, height, 0).lines(length)) {
                Grid2D<Boolean> grid = Grid2D.generate(width, height, (x, y) -> line.contains(new GridPosition(x, y)));
                assertThat(grid.findLine(length, held -> held)).contains(line);
                assertThat(grid.findLine(length + 1, held -> held)).isEmpty();
            }
        }
    }

    private static Optional<GridLine> first(Grid2D<Integer> grid, List<GridLine> lines, Predicate<Integer> match) {
        return lines.stream()
                .filter(line -> line.stream().map(grid::get).allMatch(match))
                .findFirst();
    }
}
