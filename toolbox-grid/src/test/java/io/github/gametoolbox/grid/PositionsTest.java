package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PositionsTest {
    private final Grid2D<String> board = GridText.parse("""
            R..p
            .x..
            """);

    @Test
    void directionsGoRowByRowAndEachHasAnOpposite() {
        assertThat(Direction.ALL.stream().map(at(1, 1)::step))
                .containsExactly(at(0, 0), at(1, 0), at(2, 0), at(0, 1), at(2, 1), at(0, 2), at(1, 2), at(2, 2));
        for (Direction direction : Direction.ALL) {
            assertThat(at(4, 7).step(direction).step(direction.opposite())).isEqualTo(at(4, 7));
            int steps = at(4, 7).step(direction).manhattanDistance(at(4, 7));
            assertThat(Direction.ORTHOGONAL.contains(direction)).isEqualTo(steps == 1);
            assertThat(Direction.DIAGONAL.contains(direction)).isEqualTo(steps == 2);
        }
    }

    @Test
    void distancesCountStepsAndNeverOverflowSilently() {
        assertThat(at(1, 5).plus(3, -7)).isEqualTo(at(4, -2)).hasToString("(4, -2)");
        assertThat(at(1, 5).manhattanDistance(at(4, -2))).isEqualTo(10);
        assertThat(at(1, 5).chebyshevDistance(at(4, -2))).isEqualTo(7);
        assertThatThrownBy(() -> at(Integer.MIN_VALUE, 0).chebyshevDistance(at(0, 0)))
                .isInstanceOf(ArithmeticException.class);
        assertThatThrownBy(() -> at(Integer.MAX_VALUE, 0).step(Direction.RIGHT))
                .isInstanceOf(ArithmeticException.class);
    }

    @Test
    void thePositionsOfALargeGridHaveDifferentHashCodes() {
        assertThat(Boards.everywhere(new Grid2D<>(300, 300, 0)).stream()
                        .mapToInt(GridPosition::hashCode)
                        .distinct()
                        .count())
                .isEqualTo(90_000);
    }

    @Test
    void aRayStopsAtTheFirstCellThatDoesNotMatchOrAtTheEdge() {
        GridRay<String> right = board.ray(at(0, 0), Direction.RIGHT, "."::equals);
        assertThat(right.passed()).containsExactly(at(1, 0), at(2, 0));
        assertThat(right.stop()).contains(new GridCell<>(3, 0, "p"));
        assertThat(right.stopsAt("p"::equals)).isTrue();
        assertThat(right.stopsAt("x"::equals)).isFalse();

        GridRay<String> down = board.ray(at(0, 0), Direction.DOWN, "."::equals);
        assertThat(down).isEqualTo(new GridRay<String>(List.of(at(0, 1)), Optional.empty()));
        assertThat(down.stopsAt(value -> true)).isFalse();
        assertThat(board.ray(at(3, 0), Direction.RIGHT, "."::equals).passed()).isEmpty();
    }

    @Test
    void onlyWrappedNeighboursCrossAnEdge() {
        Grid2D<String> letters = GridText.parse("abcd\nefgh\nijkl");
        assertThat(letters.neighbours(at(3, 0))).extracting(GridCell::value).containsExactly("c", "h");
        assertThat(letters.wrappedNeighbours(at(3, 0), false))
                .extracting(GridCell::value)
                .containsExactly("l", "c", "a", "h");
        assertThat(letters.wrappedNeighbours(at(0, 0), true))
                .extracting(GridCell::value)
                .containsExactly("l", "i", "j", "d", "b", "h", "e", "f");
        assertThat(letters.wrap(at(-5, 7))).isEqualTo(at(3, 1));
        assertThat(new Grid2D<>(1, 1, 0).wrappedNeighbours(at(0, 0), true)).hasSize(8);
    }

    @Test
    void iteratingReadsTheGridAsItIsButListsKeepWhatTheySaw() {
        assertThat(board).containsExactlyElementsOf(board.cells());
        assertThat(board.stream()).containsExactlyElementsOf(board.cells());
        List<GridPosition> pieces = board.positions(value -> !value.equals("."));
        Iterator<GridCell<String>> cells = board.iterator();
        board.fill("z");
        assertThat(cells.next().value()).isEqualTo("z");
        assertThat(pieces).containsExactly(at(0, 0), at(3, 0), at(1, 1)).isUnmodifiable();
    }

    @Test
    void everyQuestionAboutACellOutsideNamesItAndTheSize() {
        GridPosition in = at(0, 0);
        Terrain<String> land = Terrain.of(board);
        List<Consumer<GridPosition>> questions = List.of(
                out -> board.ray(out, Direction.LEFT, "."::equals),
                out -> board.findLineThrough(out, 2, "."::equals),
                out -> board.linesThrough(out, 2),
                board::neighbours,
                out -> board.wrappedNeighbours(out, true),
                out -> Symmetry.TRANSPOSE.apply(board, out),
                out -> Grids.subGrid(board, out, 1, 1),
                out -> Grids.paste(board, out, board),
                land::floodFill,
                land::distancesFrom,
                out -> land.findPath(in, out),
                out -> land.findPath(out, in),
                out -> land.canSee(in, out),
                land.distancesFrom(in)::distanceTo,
                land.distancesFrom(in)::pathTo);
        for (Consumer<GridPosition> question : questions) {
            for (GridPosition out : List.of(at(4, 0), at(-1, 1), at(0, 2), at(0, -1))) {
                assertThatThrownBy(() -> question.accept(out))
                        .isInstanceOf(IndexOutOfBoundsException.class)
                        .hasMessageContaining(out + " is outside the 4x2 grid");
            }
        }
    }

    @Test
    void setsOfPositionsHaveDifferentHashCodes() {
        List<GridPosition> cells = Boards.everywhere(new Grid2D<>(9, 9, 0));
        Set<Integer> codes = new HashSet<>();
        for (int a = 0; a < cells.size(); a++) {
            for (int b = 0; b < a; b++) {
                for (int c = 0; c < b; c++) {
                    codes.add(Set.of(cells.get(a), cells.get(b), cells.get(c)).hashCode());
                }
            }
        }
        assertThat(codes.size()).as("of 85,320 sets").isGreaterThan(85_000);
    }
}
