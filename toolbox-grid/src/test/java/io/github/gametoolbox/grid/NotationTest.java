package io.github.gametoolbox.grid;

import static io.github.gametoolbox.grid.Boards.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private final Grid2D<Integer> board = new Grid2D<>(10, 8, 0);

    @Test
    void eachNotationCountsItsOwnWay() {
        assertThat(Notation.FROM_BOTTOM.name(board, at(4, 4))).isEqualTo("e4");
        assertThat(Notation.FROM_TOP.name(board, at(8, 4))).isEqualTo("i5");
        assertThat(Notation.GO.name(board, at(8, 0))).isEqualTo("j8");
        assertThat(Notation.FROM_TOP.name(new Grid2D<>(30, 1, 0), at(27, 0))).isEqualTo("ab1");
        assertThat(Notation.FROM_BOTTOM.parse(board, " E 4\n")).isEqualTo(at(4, 4));
    }

    @ParameterizedTest
    @EnumSource(Notation.class)
    void parseUndoesName(Notation notation) {
        Grid2D<Integer> wide = new Grid2D<>(750, 11, 0);
        assertThat(Boards.everywhere(wide))
                .allMatch(
                        cell -> notation.parse(wide, notation.name(wide, cell)).equals(cell));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "e", "4", "4e", "a0", "a9", "k1", "e4x", "e-1", "a4294967297", "zzzzzzzzzzzzzzz1"})
    void aNameOfNoCellIsRefusedWithTheRange(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Notation.FROM_BOTTOM.parse(board, name))
                .withMessage("There is no cell \"" + name + "\". The cells go from a1 to j8.");
    }

    @Test
    void goSaysThatItHasNoColumnI() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Notation.GO.parse(board, "i3"))
                .withMessageEndingWith("from a1 to k8, without the letter i.");
    }
}
