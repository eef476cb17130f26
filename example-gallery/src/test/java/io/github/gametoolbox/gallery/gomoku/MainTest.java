package io.github.gametoolbox.gallery.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void badCellsAreExplainedAndAGoodOneIsAnswered() {
        StringWriter screen = new StringWriter();

        Main.game(1, 1).play(new StringReader("p1\na16\nH 8\nh8\nq\n"), screen);

        assertThat(screen.toString())
                .containsSubsequence(
                        "\"p1\" is not a cell.",
                        "\"a16\" is not a cell.",
                        " 8  .  .  .  .  .  .  . [X] .  .  .  .  .  .  .  8",
                        "O plays ",
                        "[O]",
                        "h8 is taken.");
    }

    @Test
    void everyCellIsReadAsItIsNamed() {
        BoardView view = new BoardView();

        assertThat(Gomoku.START.moves())
                .allSatisfy(cell ->
                        assertThat(view.parse(Gomoku.START, view.name(cell))).isEqualTo(cell));
    }
}
