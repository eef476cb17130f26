package io.github.gametoolbox.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.TerminalGame;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class BoardViewTest {
    private final BoardView view = new BoardView();

    @Test
    void aWinningLineIsStruckThroughAndFreeCellsShowTheirNumbers() {
        assertThat(view.draw(TicTacToeTest.board("XO.OX...X"), Side.FIRST, false))
                .isEqualTo("""
                -X-| O | 3\s
                ---+---+---
                 O |-X-| 6\s
                ---+---+---
                 7 | 8 |-X-""");
    }

    @Test
    void thePersonIsXEvenWhenTheComputerOpens() {
        assertThat(view.draw(TicTacToeTest.board("XO......."), Side.SECOND, false))
                .startsWith(" O | X | 3");
    }

    @Test
    void badInputIsExplainedAndTheGameGoesOn() {
        StringWriter out = new StringWriter();
        new TerminalGame<>(Computer.series(1), view).play(new StringReader("0\nten\n1\n1\n5\n2\n4\nq\n"), out);
        assertThat(out.toString())
                .containsSubsequence(
                        "\"0\" is not a cell. Cells are 1 to 9.",
                        "\"ten\" is not a cell.",
                        "O plays 5.",
                        "Cell 1 is taken.",
                        "Cell 5 is taken.",
                        "O plays 3.",
                        "-O-",
                        "O wins.",
                        "Round 2: O opens.",
                        "Score: X 0, O 1, draws 0")
                .doesNotContain("\u001B");
    }
}
