package io.github.gametoolbox.gallery.reversi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Side;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void aPersonSeesTheirMovesGetsHintsAndIsAnswered() {
        StringWriter screen = new StringWriter();

        Main.game(1, 1).play(new StringReader("a1\nh\nD3\nq\n"), screen);

        assertThat(screen.toString().replace("\r", ""))
                .containsSubsequence(
                        """
                            a  b  c  d  e  f  g  h
                          +------------------------+
                        1 | .  .  .  .  .  .  .  . |
                        2 | .  .  .  .  .  .  .  . |
                        3 | .  .  .  *  .  .  .  . |
                        4 | .  .  *  O  X  .  .  . |
                        5 | .  .  .  X  O  *  .  . |
                        6 | .  .  .  .  *  .  .  . |
                        """, "\"a1\" is not a legal move.", "d3: about", "X 4, O 1", "O plays ", "X 3, O 3");
    }

    @Test
    void aPassIsTypedAsAWord() {
        assertThat(new BoardView().parse(Reversi.of(0b10, 0b01, Side.FIRST), "Pass"))
                .isEqualTo(Reversi.PASS);
    }
}
