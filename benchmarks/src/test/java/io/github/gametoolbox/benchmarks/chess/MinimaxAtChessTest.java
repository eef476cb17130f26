package io.github.gametoolbox.benchmarks.chess;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Positions that show whether a general search copes with history, clocks and checks. */
class MinimaxAtChessTest {
    private final Minimax<Chess, Move> engine =
            Minimax.builder(new ChessHeuristics()).build();

    /** Fine's position 70 needs more than twenty plies, which only a working table allows. */
    @Test
    void historyInTheStateDoesNotEmptyTheTable() {
        Chess fine70 = Chess.of("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w");
        assertThat(engine.search(fine70, Limits.nodes(500_000)).move()).hasToString("a1b1");
    }

    @Test
    void aDrawByTheClockDoesNotStickToTheHash() {
        String position = "7k/8/8/8/8/8/R7/1R4K1 w - - ";
        Limits limits = Limits.nodes(100_000);
        assertThat(engine.search(Chess.of(position + 98), limits).score()).isEqualTo(Score.DRAW);
        assertThat(engine.search(Chess.of(position + 0), limits).score()).isEqualTo(Score.win(3));
    }

    @Test
    void aSideInCheckDoesNotStandPat() {
        Chess fork = Chess.of("q3k3/8/8/3N4/8/8/7P/4K3 w");
        assertThat(engine.search(fork, Limits.depth(1)).move()).hasToString("d5c7");
        assertThat(engine.search(fork, Limits.depth(1)).score().margin()).isPositive();
    }

    /** Chess uses every step of the selective search. One that is lost changes no score, and shows only here. */
    @Test
    void theSelectiveSearchTakesItsKnownNodes() {
        Chess middleGame = Chess.of("r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ");
        assertThat(List.of(
                        engine.search(Chess.START, Limits.depth(9)).nodes(),
                        engine.search(middleGame, Limits.depth(8)).nodes()))
                .containsExactly(8966L, 18936L);
    }
}
