package io.github.gametoolbox.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class MainTest {
    private static String play(String options, String input) {
        CommandLine line = Main.commandLine();
        line.parseArgs(options.split(" ", -1));
        StringWriter out = new StringWriter();
        line.<Main>getCommand().terminalGame().play(new StringReader(input.replace(' ', '\n')), out);
        return out.toString();
    }

    @ParameterizedTest
    @CsvSource({
        "board, minimax, ' 1 | 2 | 3'", "board, magic, ' 1 | 2 | 3'",
        "square, minimax, '  2  |  7  |  6'", "square, magic, '  2  |  7  |  6'",
        "numbers, minimax, 'Free:  1 2 3'", "numbers, magic, 'Free:  1 2 3'"
    })
    void everyGameCanBePlayedAgainstEveryOpponentAndTheSeedRepeatsIt(String game, String opponent, String start) {
        String options = "--game " + game + " --opponent " + opponent + " --seed ";
        String input = "1 2 3 4 5 6 7 8 9 ".repeat(4);
        String played = play(options + 1, input);
        assertThat(played)
                .containsSubsequence(start, "Round 2: O opens.", "Round 3: X opens.")
                .doesNotContain("X wins");
        assertThat(played.contains("---+---")).isEqualTo(!game.equals("numbers"));
        assertThat(played).isEqualTo(play(options + 1, input)).isNotEqualTo(play(options + 2, input));
    }

    @Test
    void badNumbersAreExplainedAndAWinShowsItsSum() {
        assertThat(play("--game square --opponent magic", "0 ten 2 2 7 1 q"))
                .containsSubsequence(
                        "\"0\" is not a number from 1 to 9.",
                        "\"ten\" is not a number",
                        "O plays 5.",
                        "Number 2 is taken.",
                        "O plays 6.",
                        " X 2 | X 7 |-O 6-",
                        "X has: 1 2 7",
                        "4 + 5 + 6 = 15",
                        "O wins.");
    }

    @Test
    void helpGivesTheRulesOfTheChosenGame() {
        assertThat(play("--game board", "help")).contains("Three of your marks in a row");
        assertThat(play("--game numbers", "help")).contains("sum to 15");
    }

    @Test
    void anUnknownOpponentIsAWrongCall() {
        StringWriter err = new StringWriter();
        assertThat(Main.commandLine().setErr(new PrintWriter(err)).execute("--opponent", "wizard"))
                .isEqualTo(2);
        assertThat(err.toString()).contains("wizard", "minimax|magic");
    }
}
