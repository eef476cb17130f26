package io.github.gametoolbox.benchmarks.chess;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import io.github.gametoolbox.benchmarks.duel.Duel;
import io.github.gametoolbox.benchmarks.duel.Thinker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RivalTest {
    @ParameterizedTest
    @CsvSource({
        "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w, 500000, a1b1",
        "q3k3/8/8/3N4/8/8/7P/4K3 w, 100, d5c7",
        "2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w, 100000, g3g6"
    })
    void findsTheOnlyGoodMove(String fen, long nodes, String move) {
        assertThat(new Rival(nodes, Long.MAX_VALUE).think(Chess.of(fen)).move()).hasToString(move);
    }

    @Test
    void matesWithARook() {
        Rival rival = new Rival(20_000, Long.MAX_VALUE);
        Chess state = Chess.of("8/8/8/4k3/8/8/8/R3K3 w");
        while (!state.outcome().isOver()) {
            state = state.play(rival.think(state).move());
        }
        assertThat(state.outcome()).isEqualTo(Outcome.win(Side.FIRST));
    }

    @Test
    void spendsItsNodesAndForgets() {
        Rival rival = new Rival(3_000, Long.MAX_VALUE);
        Thinker.Thought<Move> first = rival.think(Chess.START);
        assertThat(first.nodes()).isEqualTo(3_000);
        for (int again = 0; again < 5; again++) {
            rival.think(Chess.START);
        }
        assertThat(rival.think(Chess.START).depth()).isGreaterThan(first.depth());
        rival.forget();
        assertThat(rival.think(Chess.START)).isEqualTo(first);
    }

    @Test
    void movesEvenWithoutTime() {
        assertThat(new Rival(Long.MAX_VALUE, 0).think(Chess.START).move()).isIn(Chess.START.moves());
    }

    @Test
    void aMatchDoesNotDependOnEarlierGames() {
        ChessMatch match = new ChessMatch(new Allowance(200, false));
        Duel first = match.play(2, 1, 100, false);
        Duel second = match.play(2, 1, 100, false);
        assertThat(second.match()).hasToString(first.match().toString());
        assertThat(second.player().depth()).isEqualTo(first.player().depth());
        assertThat(second.opponent().depth()).isEqualTo(first.opponent().depth());
    }
}
