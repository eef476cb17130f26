package io.github.gametoolbox.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

class NeighboursTest {
    @Property(seed = "6")
    void beingNeighboursIsSymmetric(
            @ForAll @IntRange(min = 1, max = 9) int width,
            @ForAll @IntRange(min = 1, max = 9) int height,
            @ForAll boolean diagonal) {
        Grid2D<Integer> grid = numbered(width, height);
        for (GridCell<Integer> cell : grid.cells()) {
            for (GridCell<Integer> other : grid.neighbours(cell.x(), cell.y(), diagonal)) {
                assertThat(grid.neighbours(other.x(), other.y(), diagonal)).contains(cell);
            }
        }
    }

    @Property(seed = "7")
    void neighboursAreTheTouchingCellsRowByRowAndNeverWrap(
            @ForAll @IntRange(min = 1, max = 9) int width, @ForAll @IntRange(min = 1, max = 9) int height) {
        Grid2D<Integer> grid = numbered(width, height);
        for (GridCell<Integer> cell : grid.cells()) {
            assertThat(grid.neighbours(cell.x(), cell.y())).isEqualTo(within(1, cell, grid));
            assertThat(grid.neighbours(cell.x(), cell.y(), true)).isEqualTo(within(1.5, cell, grid));
        }
    }

    @Property(seed = "8")
    void aCornerHasTwoNeighboursOrThreeWithDiagonals(
            @ForAll @IntRange(min = 2, max = 9) int width, @ForAll @IntRange(min = 2, max = 9) int height) {
        Grid2D<Integer> grid = numbered(width, height);
        for (int x : new int[] {0, width - 1}) {
            for (int y : new int[] {0, height - 1}) {
                assertThat(grid.neighbours(x, y)).hasSize(2);
                assertThat(grid.neighbours(x, y, true)).hasSize(3);
            }
        }
    }

    private static List<GridCell<Integer>> within(double radius, GridCell<Integer> centre, Grid2D<Integer> grid) {
        return grid.cells().stream()
                .filter(c -> !c.equals(centre) && Math.hypot(c.x() - centre.x(), c.y() - centre.y()) <= radius)
                .toList();
    }

    private static Grid2D<Integer> numbered(int width, int height) {
        return Grid2D.generate(width, height, (x, y) -> 10 * y + x);
    }

    @Property(seed = "53", tries = 200)
    void countingAgreesWithListing(@ForAll("boards") Grid2D<Integer> board, @ForAll boolean diagonal) {
        for (GridPosition cell : Boards.everywhere(board)) {
            assertThat(board.cells().get(board.indexOf(cell)).position()).isEqualTo(cell);
            assertThat(board.countNeighbours(cell.x(), cell.y(), diagonal, n -> n == 1))
                    .isEqualTo(board.countNeighbours(cell, diagonal, n -> n == 1))
                    .isEqualTo(board.neighbours(cell, diagonal).stream()
                            .filter(near -> near.value() == 1)
                            .count());
            assertThat(board.countWrappedNeighbours(cell.x(), cell.y(), diagonal, n -> n == 1))
                    .isEqualTo(board.countWrappedNeighbours(cell, diagonal, n -> n == 1))
                    .isEqualTo(board.wrappedNeighbours(cell, diagonal).stream()
                            .filter(near -> near.value() == 1)
                            .count());
        }
        assertThatThrownBy(() -> board.countWrappedNeighbours(board.width(), 0, diagonal, n -> true))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Provide
    Arbitrary<Grid2D<Integer>> boards() {
        return Boards.digits();
    }
}
