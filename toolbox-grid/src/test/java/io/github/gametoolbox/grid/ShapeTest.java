package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTest {
    private final Grid2D<String> letters = picture("abc/def");

    private static Grid2D<String> picture(String rows) {
        return GridText.parse(rows.replace('/', '\n'));
    }

    @Provide
    Arbitrary<Grid2D<Integer>> boards() {
        return Boards.digits();
    }

    @ParameterizedTest
    @CsvSource({
        "IDENTITY, abc/def", "ROTATE_RIGHT, da/eb/fc", "ROTATE_HALF, fed/cba", "ROTATE_LEFT, cf/be/ad",
        "FLIP_LEFT_RIGHT, cba/fed", "FLIP_TOP_BOTTOM, def/abc", "TRANSPOSE, ad/be/cf", "ANTI_TRANSPOSE, fc/eb/da"
    })
    void eachSymmetryDoesWhatItsNameSays(Symmetry symmetry, String expected) {
        assertThat(symmetry.apply(letters)).isEqualTo(picture(expected));
        assertThat(Symmetry.of(letters).contains(symmetry))
                .isEqualTo(picture(expected).width() == 3);
        assertThat(Symmetry.of(new Grid2D<>(2, 2, 0))).hasSize(8).contains(symmetry);
    }

    @Property(seed = "3", tries = 100)
    void fourRotationsAreTheIdentity(@ForAll("boards") Grid2D<Integer> grid) {
        Symmetry turn = Symmetry.ROTATE_RIGHT;
        assertThat(turn.apply(turn.apply(grid))).isEqualTo(Symmetry.ROTATE_HALF.apply(grid));
        assertThat(turn.apply(turn.apply(turn.apply(turn.apply(grid))))).isEqualTo(grid);
    }

    @Property(seed = "4", tries = 100)
    void positionsAndDirectionsMoveWithTheGridAndTheInverseUndoesIt(
            @ForAll("boards") Grid2D<Integer> board, @ForAll Symmetry symmetry, @ForAll Direction direction) {
        Grid2D<GridPosition> grid = board.map((value, x, y) -> at(x, y));
        Grid2D<GridPosition> image = symmetry.apply(grid);
        assertThat(symmetry.inverse().apply(image)).isEqualTo(grid);
        for (GridPosition cell : Boards.everywhere(grid)) {
            GridPosition moved = symmetry.apply(grid, cell);
            assertThat(image.get(moved)).isEqualTo(cell);
            if (grid.isInside(cell.step(direction))) {
                assertThat(image.get(moved.step(symmetry.apply(direction)))).isEqualTo(cell.step(direction));
            }
        }
    }

    @Property(seed = "5", tries = 200)
    void allImagesOfAGridHaveTheLeastOfThemAsTheirCanonicalForm(@ForAll("boards") Grid2D<Integer> grid) {
        List<Grid2D<Integer>> images =
                Symmetry.of(grid).stream().map(symmetry -> symmetry.apply(grid)).toList();
        Grid2D<Integer> least = Collections.min(images, Comparator.comparing(image -> GridText.print(image)));
        for (Grid2D<Integer> image : images) {
            assertThat(Symmetry.canonical(image, Comparator.naturalOrder())).isEqualTo(least);
        }
    }

    @Test
    void aRectangleCanBeCutOutPastedAndResized() {
        assertThat(Grids.subGrid(letters, at(1, 0), 2, 1)).isEqualTo(picture("bc"));
        assertThat(Grids.paste(letters, at(2, 0), picture("X/Y"))).isEqualTo(picture("abX/deY"));
        assertThat(Grids.resize(letters, 2, 3, ".")).isEqualTo(picture("ab/de/.."));
        assertThat(letters).isEqualTo(picture("abc/def"));
    }

    @Test
    void aRectangleThatDoesNotFitIsRefused() {
        assertThatThrownBy(() -> Grids.subGrid(letters, at(1, 1), Integer.MAX_VALUE, 1))
                .isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> Grids.paste(letters, at(2, 1), picture("X/Y")))
                .hasMessage("Some of the 1x2 rectangle at (2, 1) is outside the 3x2 grid");
        assertThatIllegalArgumentException().isThrownBy(() -> Grids.subGrid(letters, at(1, 1), 0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Grids.resize(letters, 65_536, 65_536, "."));
    }

    @Test
    void noResultSharesStorageWithItsSource() {
        List.of(
                        Symmetry.IDENTITY.apply(letters),
                        Symmetry.canonical(letters, Comparator.naturalOrder()),
                        Grids.subGrid(letters, at(0, 0), 3, 2),
                        Grids.paste(letters, at(0, 0), letters),
                        Grids.resize(letters, 3, 2, "."),
                        Grids.fromRows(Grids.toRows(letters)))
                .forEach(copy -> copy.fill("?"));
        assertThat(letters).isEqualTo(picture("abc/def"));
    }

    @Test
    void nestedListsAreRowsAndMayHoldNull() {
        List<List<String>> rows = List.of(List.of("a", "b", "c"), Arrays.asList("d", null, "f"));
        assertThat(Grids.fromRows(rows)).isEqualTo(letters.with(1, 1, null));
        assertThat(Grids.toRows(letters.with(1, 1, null))).isEqualTo(rows).isUnmodifiable();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grids.fromRows(List.of(List.of(1, 2), List.of(3, 4), List.of(5))))
                .withMessage("Row 2 has length 1, but row 0 has length 2");
        assertThatIllegalArgumentException().isThrownBy(() -> Grids.fromRows(List.of()));
    }

    @Test
    void ofEquallyGoodSymmetriesTheFirstIsCanonical() {
        assertThat(Symmetry.toCanonical(new Grid2D<>(3, 3, 0), Comparator.naturalOrder()))
                .isEqualTo(Symmetry.IDENTITY);
    }

    @ParameterizedTest
    @CsvSource({"3, 1", "1, 3"})
    void aPieceThatJutsOutIsNamedAsARectangle(int width, int height) {
        assertThatThrownBy(() -> Grids.subGrid(new Grid2D<>(3, 3, 0), new GridPosition(1, 1), width, height))
                .isInstanceOf(IndexOutOfBoundsException.class)
                .hasMessageContaining(width + "x" + height + " rectangle");
    }
}
