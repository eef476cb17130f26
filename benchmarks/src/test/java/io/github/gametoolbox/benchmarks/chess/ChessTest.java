package io.github.gametoolbox.benchmarks.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.check.Perft;
import io.github.gametoolbox.ai.play.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessTest {
    private static final String KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

    private final ChessHeuristics heuristics = new ChessHeuristics();

    private static Chess after(Chess start, String moves) {
        Chess state = start;
        for (String name : moves.split(" ", -1)) {
            state = state.play(state.moves().stream()
                    .filter(move -> move.toString().equals(name))
                    .findFirst()
                    .orElseThrow());
        }
        return state;
    }

    /** The usual test positions, whose counts the Chess Programming Wiki lists under "Perft Results". */
    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1, 4, 197281",
        KIWIPETE + ", 3, 97862",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1, 5, 674624",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1, 4, 422333",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 1, 3, 62379"
    })
    void perftGivesThePublishedCounts(String fen, int plies, long lines) {
        assertThat(Chess.of(fen)).hasToString(fen);
        assertThat(Perft.lines(Chess.of(fen), plies)).isEqualTo(lines);
    }

    @Test
    void theThirdOccurrenceDraws() {
        Chess twice = after(Chess.START, "g1f3 g8f6 f3g1 f6g8");
        assertThat(twice.outcome()).isEqualTo(Outcome.ONGOING);
        assertThat(after(twice, "b1c3 b8c6 c3b1").outcome()).isEqualTo(Outcome.ONGOING);
        assertThat(after(twice, "b1c3 b8c6 c3b1 c6b8").outcome()).isEqualTo(Outcome.DRAW);
    }

    @Test
    void historyCountsForEqualityButNotForTheHash() {
        Chess one = after(Chess.START, "g1f3 g8f6 b1c3");
        Chess other = after(Chess.START, "b1c3 g8f6 g1f3");
        assertThat(one).isNotEqualTo(other).isEqualTo(after(Chess.START, "g1f3 g8f6 b1c3"));
        assertThat(one.board().hash()).isEqualTo(other.board().hash());
        assertThat(after(one, "e7e5")).isEqualTo(after(other, "e7e5"));
    }

    @Test
    void fiftyMovesDrawUnlessTheLastOneMates() {
        Chess state = Chess.of("7k/R7/8/8/8/8/7P/1R4K1 w - - 99 80");
        assertThat(after(state, "b1b2").outcome()).isEqualTo(Outcome.DRAW);
        assertThat(after(state, "h2h3").outcome()).isEqualTo(Outcome.ONGOING);
        assertThat(after(state, "b1b8").outcome()).isEqualTo(Outcome.win(Side.FIRST));
    }

    @ParameterizedTest
    @CsvSource({
        "7k/5Q2/8/8/8/8/8/K7 b, true",
        "7k/8/8/8/8/8/8/K7 w, true",
        "7k/8/8/8/8/8/8/KN6 w, true",
        "6bk/8/8/8/8/8/8/KB6 w, true",
        "5b1k/8/8/8/8/8/8/KB6 w, false",
        "6nk/8/8/8/8/8/8/KN6 w, false",
        "7k/8/8/8/8/8/P7/K7 w, false"
    })
    void stalemateAndLackOfMaterialDraw(String fen, boolean drawn) {
        assertThat(Chess.of(fen).outcome()).isEqualTo(drawn ? Outcome.DRAW : Outcome.ONGOING);
    }

    @ParameterizedTest
    @CsvSource({
        "7k/8/8/K7 w, eight ranks",
        "7k/8/8/8/8/8/8/K6 w, eight squares",
        "8/8/8/8/8/8/8/K7 w, one king",
        "7k/8/8/8/8/8/8/KP6 w, first or last rank",
        "7k/8/8/8/8/8/8/K7 w K, at home",
        "7k/8/8/8/8/8/8/K7 w - e6, passed e6",
        "7k/8/8/8/8/8/8/K6R w, in check"
    })
    void aBadFenIsRefusedWithTheReason(String fen, String reason) {
        assertThatThrownBy(() -> Chess.of(fen)).hasMessageContaining(reason).hasMessageEndingWith(fen);
    }

    @Test
    void theFastPathsAgreeWithPlainOnesInRandomGames() {
        Player<Chess, Move> random = Player.random(1);
        for (int game = 0; game < 10; game++) {
            for (Chess state = Chess.of(KIWIPETE);
                    !state.outcome().isOver();
                    state = state.play(random.choose(state))) {
                Chess now = state;
                List<Move> noisy = now.moves().stream()
                        .filter(move -> heuristics.priority(now, move) > 0)
                        .toList();
                assertThat(heuristics.noisyMoves(now)).containsExactlyInAnyOrderElementsOf(noisy);
                assertThat(Chess.of(now.toString()).board()).isEqualTo(now.board());
            }
        }
    }

    @Test
    void theCheckerFindsNoFault() {
        assertThatNoException().isThrownBy(() -> Checker.check(Chess.of(KIWIPETE), heuristics, 2, 0));
    }

    @Test
    void theEvaluationIsTheSameForBothColours() {
        assertThat(heuristics.evaluate(Chess.of("r3k3/1p6/8/3N4/8/1B6/7P/2Q1K3 w")))
                .isPositive()
                .isEqualTo(heuristics.evaluate(Chess.of("2q1k3/7p/1b6/8/3n4/8/1P6/R3K3 b")));
    }
}
