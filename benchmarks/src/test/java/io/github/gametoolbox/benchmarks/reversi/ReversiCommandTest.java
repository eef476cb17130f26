package io.github.gametoolbox.benchmarks.reversi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.gallery.reversi.Reversi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReversiCommandTest {
    @TempDir
    Path folder;

    private static Reversi endGame(long seed) {
        Player<Reversi, Integer> random = Player.random(seed);
        Reversi state = Reversi.START;
        while (Long.bitCount(state.empty()) > 10) {
            state = state.play(random.choose(state));
        }
        return state;
    }

    private static int marginByTheRulesAlone(Reversi state) {
        return new Minimax<Reversi, Integer>().prove(state).score().margin();
    }

    private int run(String text) throws IOException {
        ReversiCommand command = new ReversiCommand();
        command.files = List.of(Files.writeString(folder.resolve("set.obf"), text));
        return command.call();
    }

    @Test
    void theRivalAgreesWithTheRulesAlone() {
        EndGameSolver rival = new EndGameSolver();
        for (int seed = 0; seed < 20; seed++) {
            assertThat(rival.solve(endGame(seed))).isEqualTo(marginByTheRulesAlone(endGame(seed)));
        }
    }

    @Test
    void aMarginThatDiffersFromTheFileFailsTheRun() throws IOException {
        Reversi state = endGame(1);
        int margin = marginByTheRulesAlone(state);

        assertThat(run("\uFEFF" + state + "; A1:" + margin + "; B1:-64;\r\n\r\n"))
                .isZero();
        assertThat(run(state + "; A1:" + (margin + 2) + ";")).isOne();
    }

    @Test
    void aBadLineIsNamed() {
        assertThatThrownBy(() -> run("\nXO- X; A1:+2;"))
                .isInstanceOf(BadCall.class)
                .hasMessageStartingWith("set.obf:2 must be 64 of X, O and -");
    }
}
