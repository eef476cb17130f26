package io.github.gametoolbox.gallery.backgammon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.gallery.backgammon.Move.Roll;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardViewTest {
    private final BoardView view = new BoardView();

    private Move parse(Board board, int first, int second, String text) {
        Backgammon game = new Backgammon(board, 0, new Roll(first, second));
        return view.parse(game, game.turn().moves(), text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6 | 1 | 8/7 13/7        | 13/7 8/7
            6 | 1 | 13-7, 8 - 7     | 13/7 8/7
            6 | 1 | 8 7 13 7        | 13/7 8/7
            6 | 5 | 24/13           | 24/18 18/13
            6 | 5 | 18/13 24/18     | 24/18 18/13
            6 | 5 | 24/18/13        | 24/18 18/13
            3 | 3 | 6/3(2) 8/5 (2)  | 8/5 8/5 6/3 6/3
            4 | 4 | 13/5(2)         | 13/9 13/9 9/5 9/5
            """)
    void aPlayMayBeTypedInManyWays(int first, int second, String text, String play) {
        assertThat(parse(Board.START, first, second, text)).hasToString(play);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            13/7              | no way to play 6-1
            pass              | no way to play 6-1
            14/8 8/7          | no checker left on 14
            13/12 13/7        | Point 12 is blocked
            7/13              | move down
            6/off 6/5         | bear off only once
            bar/24 13/7       | no checker left on the bar
            137               | Type each step
            13/7 8            | Type each step
            99/1              | Type each step
            13/7(4) 8/7       | at most 4 steps
            """)
    void aWrongPlayIsToldWhy(String text, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse(Board.START, 6, 1, text))
                .withMessageContaining(reason);
    }

    @Test
    void aLongStepHitsOnTheWayOnlyIfItMust() {
        Board oneBlot = Board.of(List.of(13), List.of(25 - 10));
        assertThat(parse(oneBlot, 3, 1, "13/9")).hasToString("13/12 12/9");
        assertThat(parse(oneBlot, 3, 1, "13/10*/9")).hasToString("13/10* 10/9");
        assertThat(parse(Board.of(List.of(13), List.of(25 - 10, 25 - 12, 25 - 12)), 3, 1, "13/9"))
                .hasToString("13/10* 10/9");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse(Board.of(List.of(13), List.of(25 - 10, 25 - 12)), 3, 1, "13/9"))
                .withMessageContaining("Name each step");
    }

    @Test
    void theBoardShowsHighStacksTheBarAndTheRace() {
        Board board = Board.of(List.of(25, 6, 6, 6, 6, 6, 6, 6, 13), List.of(25, 25, 1, 24));
        assertThat(view.draw(new Backgammon(board, 0, null), 0, false)).isEqualTo("""
                 13 14 15 16 17 18      19 20 21 22 23 24 \s
                +------------------+---+------------------+
                | X  .  .  .  .  . | O | .  .  .  .  .  O |  Computer (O): 75 pips, 11 off
                |                  | O |                  |
                |                  |   |                  |
                |                  |   |                  |
                |                  |   |                  |
                |                  |bar|                  |
                |                  |   | 7                |
                |                  |   | X                |
                |                  |   | X                |
                |                  |   | X                |
                | .  .  .  .  .  . | X | X  .  .  .  .  O |  You (X): 80 pips, 6 off
                +------------------+---+------------------+
                 12 11 10  9  8  7       6  5  4  3  2  1 \s""");
    }

    @Test
    void aPersonGetsHintsAndSeesTheComputersMovesInTheirOwnNumbers() {
        StringWriter screen = new StringWriter();
        Main.game(1).play(new StringReader("h\nq\n"), screen);
        assertThat(screen.toString()).contains("You roll ", "the points that you can expect");
        Backgammon game = Backgammon.START.play(new Roll(1, 3));
        assertThat(view.announce(game, 1, TypedPlay.find(game, game.turn().moves(), "8/5 6/5")))
                .isEqualTo("The computer plays 17/20 19/20.");
    }
}
