package io.github.gametoolbox.benchmarks.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.gallery.gomoku.Gomoku;
import java.util.List;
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
    void eachPlayerMeetsTheOneBeforeIt() {
        GomokuCommand command = new GomokuCommand();
        command.ladder = List.of(Entrant.THREAT_COUNTER, Entrant.RANDOM, Entrant.MINIMAX);
        command.games = 2;
        command.nodes = 200;

        assertThat(command.table().toString())
                .contains("| RANDOM | THREAT_COUNTER | 0 won, 0 drawn, 2 lost", "| MINIMAX | RANDOM | 2 won");
    }
}
