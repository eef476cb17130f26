package io.github.gametoolbox.gallery.hex;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Notation;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HexTest {
    private static Hex after(String moves) {
        Hex game = Hex.start(3);
        for (String name : moves.split(" ", -1)) {
            game = game.play(Notation.FROM_TOP.parse(game.board(), name));
        }
        return game;
    }

    @Test
    void keepsTheContract() {
        Checker.check(Hex.start(3));
    }

    @Test
    void onlyTheShortDiagonalIsAChain() {
        assertThat(after("c1 a1 b2 b1 a3").outcome()).isEqualTo(Outcome.win(Side.FIRST));
        assertThat(after("a1 c1 b2 b1 c3").outcome()).isEqualTo(Outcome.ONGOING);
    }

    @Test
    void eachSideJoinsItsOwnEdges() {
        assertThat(after("a1 a2 b1 b2 c1").outcome()).isEqualTo(Outcome.ONGOING);
        assertThat(after("a1 a2 b1 b2 c1 c2").outcome()).isEqualTo(Outcome.win(Side.SECOND));
    }

    @Test
    void fiveOpeningsWinOnThreeByThree() {
        Minimax<Hex, GridPosition> solver = new Minimax<>();
        assertThat(Stream.of("a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3")
                        .filter(opening -> solver.winner(after(opening)).equals(Optional.of(Side.FIRST))))
                .containsExactly("c1", "a2", "b2", "c2", "a3");
    }

    @Test
    void aHintNamesAWinningOpeningFirst() {
        StringWriter out = new StringWriter();
        Main.game(2, Limits.nodes(100)).play(new StringReader("h\n"), out);
        assertThat(out.toString()).containsPattern("Best first:\\R  (b1|a2): win in ");
    }

    @Test
    void theTerminalExplainsBadMovesAndTheComputerPunishesABadOpening() {
        StringWriter out = new StringWriter();
        Main.game(3, Limits.nodes(30_000)).play(new StringReader("z9\nA1\na1\n"), out);
        assertThat(out.toString().replace("\r", ""))
                .contains("   a b c\n 1  . . .\n  2  . . .\n   3  . . .\n")
                .containsSubsequence("The cells go from a1 to c3.", "Computer plays ", "a1 is taken.");
        String reply = out.toString().replaceFirst("(?s).*Computer plays (..).*", "$1");
        assertThat(new Minimax<Hex, GridPosition>().winner(after("a1 " + reply)))
                .contains(Side.SECOND);
    }
}
