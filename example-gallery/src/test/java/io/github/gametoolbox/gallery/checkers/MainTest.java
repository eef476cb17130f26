package io.github.gametoolbox.gallery.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Side;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    private static final Checkers CHAIN = Checkers.of(Side.FIRST, """
            ........
            ........
            .....w..
            ........
            ...w....
            ..b.....
            ........
            ........
            """);

    private final BoardView view = new BoardView();

    @Test
    void aPersonSeesTheBoardGetsHintsAndIsAnswered() {
        StringWriter screen = new StringWriter();

        Main.game(1, 1).play(new StringReader("c3-c4\nh\nc3-d4\nq\n"), screen);

        assertThat(screen.toString().replace("\r", ""))
                .containsSubsequence(
                        """
                4 |    .     .     .     . |
                3 | b     b     b     b    |
                2 |    b     b     b     b |
                1 | b     b     b     b    |
                  +------------------------+
                    a  b  c  d  e  f  g  h
                """, "\"c3-c4\" is not a legal move.", "c3-d4: about", "4 |    .     b ", "Computer plays ");
    }

    @Test
    void whiteSeesTheBoardFromTheOtherSide() {
        assertThat(view.draw(CHAIN, Side.SECOND, false)).contains("""
                3 |    .     .     b     . |
                4 | .     .     w     .    |
                5 |    .     .     .     . |
                6 | .     w     .     .    |
                """, "h  g  f  e  d  c  b  a", "You are White");
    }

    @ParameterizedTest
    @ValueSource(strings = {"c3xe5xg7", "C3XE5XG7", "c3-e5-g7", "c3 e5 g7", "c3e5g7", "c3xg7"})
    void aChainMayBeTypedInManyWays(String text) {
        assertThat(view.parse(CHAIN, text)).hasToString("c3xe5xg7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"c3-b4", "c3xe5", "c3", "x"})
    void anythingLessThanTheWholeJumpIsExplained(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view.parse(CHAIN, text))
                .withMessageContaining("You must jump");
    }

    @Test
    void twoChainsWithTheSameEndsMustBeSpeltOut() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> view.parse(CheckersTest.RING, "d2xd2"))
                .withMessageContaining("Name every square");
    }
}
