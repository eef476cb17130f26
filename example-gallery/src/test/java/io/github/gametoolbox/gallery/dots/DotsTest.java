package io.github.gametoolbox.gallery.dots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;
import org.junit.jupiter.api.Test;

class DotsTest {

    @Test
    void itKeepsTheContract() {
        assertThat(Dots.START.moves()).hasSize(40);
        Checker.check(Dots.START);
    }

    @Test
    void oneLineCanWinTwoBoxesAndAnotherMove() {
        Dots game = Dots.START;
        for (int[] line : new int[][] {{1, 0}, {3, 0}, {0, 1}, {4, 1}, {1, 2}, {3, 2}, {2, 1}}) {
            game = game.play(new GridPosition(line[0], line[1]));
        }
        assertThat(List.of(game.first(), game.second(), game.turn())).containsExactly(2, 0, Side.FIRST);
    }
}
