package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PiecesTest {
    private static final Predicate<String> BLANK = "."::equals;

    @Provide
    Arbitrary<Grid2D<Integer>> boards() {
        return Boards.digits();
    }

    @Test
    void thePiecesBlanksEraseNothingAndMayHangOverTheWall() {
        Grid2D<String> well = GridText.parse("....\n.#..\n....");
        Grid2D<String> piece = GridText.parse(".L.\n.L.\n.LL");
        assertThat(Grids.fits(well, at(-1, 0), piece, BLANK)).isTrue();
        assertThat(Grids.stamp(well, at(-1, 0), piece, BLANK)).isEqualTo(GridText.parse("L...\nL#..\nLL.."));
        assertThat(well.count("L"::equals)).isZero();
        assertThat(Stream.of(at(0, 0), at(-2, 0), at(2, 0), at(1, 1), at(1, -1), at(Integer.MAX_VALUE, 0)))
                .noneMatch(place -> Grids.fits(well, place, piece, BLANK));
        assertThatThrownBy(() -> Grids.stamp(well, at(2, 0), piece, BLANK))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessage("Cell (2, 2) of the piece at (2, 0) is outside the 4x3 grid");
    }

    @ParameterizedTest
    @CsvSource({"#./#./##, 8, 4", ".##/##., 4, 2", "###/.#., 4, 4", "####, 2, 2", "##/##, 1, 1"})
    void aTetrominoHasItsKnownOrientations(String rows, int orientations, int rotations) {
        Grid2D<String> piece = GridText.parse(rows.replace('/', '\n'));
        assertThat(Symmetry.orientations(piece)).hasSize(orientations).doesNotHaveDuplicates();
        List<Grid2D<String>> turns = Symmetry.rotations(piece);
        assertThat(turns).hasSize(rotations).first().isEqualTo(piece);
        assertThat(turns.get(1 % rotations)).isEqualTo(Symmetry.ROTATE_RIGHT.apply(piece));
    }

    @Test
    void swappingLeavesTheOriginal() {
        Grid2D<String> gems = GridText.parse("abc\ndef");
        assertThat(Grids.swap(gems, at(2, 0), at(0, 1))).isEqualTo(GridText.parse("abd\ncef"));
        assertThat(gems).isEqualTo(GridText.parse("abc\ndef"));
    }

    @Property(seed = "51", tries = 200)
    void slidingIsSteppingIntoBlanksUntilNothingMoves(
            @ForAll("boards") Grid2D<Integer> grid, @ForAll Direction toward) {
        Grid2D<Integer> expected = grid;
        for (int round = 0; round < 20; round++) {
            for (GridPosition cell : Boards.everywhere(grid)) {
                if (grid.isInside(cell.step(toward)) && expected.get(cell.step(toward)) == 0) {
                    expected = Grids.swap(expected, cell, cell.step(toward));
                }
            }
        }
        assertThat(Grids.slide(grid, toward, 0)).isEqualTo(expected);
    }

    @Test
    void aTileOf2048MergesOnceFromTheFront() {
        Grid2D<Integer> before = GridText.parse("2224\n2222\n2024\n4022\n2424", Integer::valueOf);
        Grid2D<Integer> after = GridText.parse("4240\n4400\n4400\n4400\n2424", Integer::valueOf);
        for (Symmetry way : Symmetry.values()) {
            assertThat(Grids.slide(way.apply(before), way.apply(Direction.LEFT), 0, n -> 2 * n))
                    .isEqualTo(way.apply(after));
        }
        assertThat(Grids.slide(before, Direction.LEFT, 0, n -> 0).row(0)).containsExactly(2, 4, 0, 0);
    }

    @Property(seed = "52", tries = 200)
    void linesInChosenDirectionsAreThoseOfAllLinesThatRunSo(
            @ForAll("boards") Grid2D<Integer> grid,
            @ForAll Direction one,
            @ForAll Direction other,
            @ForAll byte number) {
        int length = number % 5;
        List<Direction> both = List.of(one, other, one.opposite(), other.opposite());
        List<GridLine> expected = grid.lines(length).stream()
                .filter(line ->
                        length == 1 || both.stream().map(line.start()::step).anyMatch(line.get(1)::equals))
                .toList();
        List<GridLine> lines = grid.lines(length, List.of(one, other));
        assertThat(new ArrayList<>(lines)).isEqualTo(expected);
        assertThat(IntStream.range(0, lines.size()).mapToObj(lines::get).toList())
                .isEqualTo(expected);
        assertThat(lines)
                .allMatch(line ->
                        length == 1 || line.start().step(line.direction()).equals(line.get(1)));
        assertThat(grid.lines(length, List.of())).isEmpty();
    }
}
