package io.github.gametoolbox.benchmarks.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.gallery.gomoku.Gomoku;
import org.junit.jupiter.api.Test;

class GomokuCommandTest {
    private static int rivalsMoveAfter(int... cells) {
        Gomoku state = Gomoku.START;
        for (int cell : cells) {
            state = state.play(cell);
        }
        return new ThreatCounter(1).choose(state);
    }

    @Test
    void theRivalWinsBeforeItBlocks() {
        assertThat(rivalsMoveAfter(0, 30, 1, 31, 2, 32, 3, 33)).isEqualTo(4);
    }

    @Test
    void theRivalBlocksFoursAndOpenThrees() {
        assertThat(rivalsMoveAfter(110, 109, 111, 0, 112, 14, 113)).isEqualTo(114);
        assertThat(rivalsMoveAfter(110, 0, 111, 14, 112)).isIn(109, 113);
    }

    @Test
    void theRivalMakesTwoThreatsAtOnce() {
        assertThat(rivalsMoveAfter(110, 0, 111, 14, 82, 210, 97, 224)).isEqualTo(112);
    }

    @Test
    void bothEnginesMeetTheRival() {
        GomokuCommand command = new GomokuCommand();
        command.games = 2;
        command.nodes = 200;

        assertThat(command.table().toString())
                .containsPattern("MINIMAX . THREAT_COUNTER . \\d won")
                .containsPattern("MONTE_CARLO . THREAT_COUNTER . \\d won");
    }
}
