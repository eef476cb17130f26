package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Bounds;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalGameTest {
    private final Minimax<Sticks, Integer> ai = new Minimax<>();
    private final Series<Sticks, Integer> series =
            new Series<>(new Sticks(4, Side.FIRST), Player.of(ai, Limits.none()));

    private static String transcript(TerminalGame<Sticks, Integer> game, String input) {
        StringWriter out = new StringWriter();
        game.play(new StringReader(input), out);
        return out.toString().replace("\r", "").replace(" \n", "\n");
    }

    @Test
    void roundsFollowEachOtherUntilThePersonQuits() {
        assertThat(transcript(new TerminalGame<>(series), "2\nQ\n1\n")).isEqualTo("""
                Round 1: Player opens.

                [||||]

                Your move (1, 2; q to quit):

                [||]

                Computer plays 2.

                []

                Computer wins.
                Score: Player 0, Computer 1, draws 0

                Round 2: Computer opens.
                Computer plays 1.

                [|||]

                Your move (1, 2; q to quit):
                Score: Player 0, Computer 1, draws 0
                """);
    }

    @Test
    void aScriptFromWindowsWithNoLastNewlineReadsLikeAnyOther() {
        assertThat(transcript(new TerminalGame<>(series), "\uFEFF 1\t\r\n2"))
                .contains("Player wins.")
                .doesNotContain("not a legal move")
                .endsWith("Score: Player 1, Computer 0, draws 0\n");
    }

    @Test
    void badInputIsExplainedAndNeverEchoedRaw() {
        assertThat(transcript(new TerminalGame<>(series), "\n\u001B[2J\n" + "1".repeat(100_000) + "\nh\n"))
                .containsSubsequence(
                        "Type a move", "\"?[2J\" is not a legal move.", "longer than 200", "\"h\" is not a legal move.")
                .doesNotContain("\u001B");
        assertThat(series.state().left()).isEqualTo(4);
    }

    @Test
    void aHintShowsEachMoveAndWhetherItIsProven() {
        assertThat(transcript(
                        new TerminalGame<>(series).withHints(state -> ai.analyze(state, Limits.depth(1))), "hint\n"))
                .contains("h for a hint", "Best first, by your lead in points:\n  1: about 0  <- best\n");
        assertThat(transcript(new TerminalGame<>(series).withHints(state -> ai.analyze(state, Limits.none())), "h\n"))
                .contains("Best first:\n  1: win in 3 moves  <- best\n  2: loss in 2 moves\n");
    }

    @Test
    void aHintSaysWhatItsNumbersMeasure() {
        assertThat(hints(Score.points(3), Score.points(-1)))
                .contains("1: win by 3 points  <- best\n  2: loss by 1 point\n");
        assertThat(hints(Score.win(1), Score.DRAW)).contains("1: win in 1 move  <- best\n  2: draw\n");
        assertThat(transcript(
                        new TerminalGame<>(series).withHints("sticks", state -> ai.analyze(state, Limits.depth(1))),
                        "h\n"))
                .contains("Best first, by sticks:\n");
    }

    @Test
    void helpGivesTheRulesAndEveryCommand(@TempDir Path folder) {
        TerminalGame<Sticks, Integer> game = new TerminalGame<>(series)
                .withRules("Take one or two.\nThe last one wins.\n")
                .withHints(state -> List.of())
                .withSavesIn(folder);
        assertThat(transcript(game, "help\n")).contains("""
                Take one or two.
                The last one wins.

                Instead of a move, you can type:
                  h, hint    to see which move is best
                  undo       to take back your last move
                  review     to see which of your moves were worst
                  save FILE  to save the game
                  load FILE  to go on with a saved game
                  help       to see this again
                  q, quit    to leave
                """);
    }

    @Test
    void aMoveNamedQIsAMove() {
        TextView<Sticks, Integer> view = new TextView<>() {
            @Override
            public String name(Integer take) {
                return take == 1 ? "q" : "p";
            }
        };
        assertThat(transcript(new TerminalGame<>(series, view), "Q\nquit\np\n")).contains("Computer plays");
        assertThat(series.state().left()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "true, Linux, TERM=xterm, true",
        "true, Mac OS X, TERM=xterm NO_COLOR=, true",
        "true, Linux, TERM=xterm NO_COLOR=1, false",
        "true, Linux, TERM=dumb, false",
        "true, Linux, HOME=/, false",
        "false, Linux, TERM=xterm, false",
        "true, Windows 10, PATH=C:, false",
        "true, Windows 10, TERM=xterm, false",
        "true, Windows 10, ConEmuANSI=OFF, false",
        "true, Windows 10, ConEmuANSI=ON, true",
        "true, Windows 11, WT_SESSION=1, true",
        "true, Windows 11, TERM_PROGRAM=vscode, true",
        "true, Windows 11, WT_SESSION=1 NO_COLOR=1, false"
    })
    void thereIsColourOnlyWhereItIsKnownToWorkAndWanted(boolean terminal, String system, String set, boolean colour) {
        Map<String, String> environment = Stream.of(set.split(" "))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertThat(new Terminal(new StringReader(""), new StringWriter(), terminal, system, environment).hasColour())
                .isEqualTo(colour);
    }

    @Test
    void aSavedSeriesGoesOnWithThePersonOnTheSameSide(@TempDir Path folder) {
        transcript(new TerminalGame<>(series).withSavesIn(folder), "2\nsave a\n");
        Series<Sticks, Integer> later = new Series<>(new Sticks(4, Side.FIRST), state -> 1);
        assertThat(transcript(new TerminalGame<>(later).withSavesIn(folder), "load a\n1\nundo\n"))
                .containsSubsequence("Loaded a.", "[|||]", "Computer plays 1.", "taken back", "[|||]", "Computer 1,");
        assertThat(later.person()).isEqualTo(Side.SECOND);
        assertThat(later.moves()).containsExactly(1);
    }

    @Test
    void aBoundIsBestBesideAnEqualExactScoreOnlyIfItIsAWin() {
        Score loss = Bounds.lossInAtMost(8);
        assertThat(hints(loss, Score.loss(8))).contains("2: loss in 8 moves  <- best\n  1: loss in at most 8 moves\n");
        assertThat(hints(Score.loss(8), loss)).containsOnlyOnce("best").contains("1: loss in 8 moves  <- best");
        assertThat(hints(Score.win(8), loss.forOpponent())).contains("2: win in at most 8 moves  <- best");
    }

    private String hints(Score one, Score two) {
        List<ScoredMove<Integer>> scores = List.of(new ScoredMove<>(1, one), new ScoredMove<>(2, two));
        return transcript(new TerminalGame<>(series).withHints(state -> scores), "h\n");
    }
}
