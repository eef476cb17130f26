package io.github.gametoolbox.benchmarks.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.benchmarks.duel.Thinker.Thought;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.CheckersHeuristics;
import io.github.gametoolbox.gallery.checkers.Move;
import io.github.gametoolbox.gallery.checkers.Piece;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class RivalTest {
    private static long[] moves(Board board) {
        long[] moves = new long[64];
        int jumps = board.jumps(moves);
        return Arrays.copyOf(moves, jumps > 0 ? jumps : board.steps(moves));
    }

    private static long perft(Board board, int depth) {
        long lines = depth == 0 ? 1 : 0;
        for (long move : depth == 0 ? new long[0] : moves(board)) {
            board.make(move);
            lines += perft(board, depth - 1);
            board.undo(move);
        }
        return lines;
    }

    private static String report(String... arguments) {
        return CommandLine.populateCommand(new CheckersCommand(), arguments).report();
    }

    @Test
    void theLinesOfPlayAreAsManyAsPublished() {
        Board board = new Board(Checkers.START);
        assertThat(IntStream.rangeClosed(1, 8).mapToLong(depth -> perft(board, depth)))
                .containsExactly(7L, 49L, 302L, 1_469L, 7_361L, 36_768L, 179_740L, 845_931L);
    }

    @Test
    void theBoardAgreesWithTheGalleryThroughRandomGames() {
        Random random = new Random(1);
        int draws = 0;
        for (int game = 0; game < 300; game++) {
            Checkers state = Checkers.START;
            while (!state.outcome().isOver()) {
                Move move = state.moves().get(random.nextInt(state.moves().size()));
                Checkers next = state.play(move);
                Board board = new Board(state);
                board.make(Board.code(move));
                assertAgree(board, next);
                board.undo(Board.code(move));
                assertAgree(board, state);
                state = next;
            }
            draws += state.outcome().isDraw() ? 1 : 0;
        }
        assertThat(draws).isPositive();
    }

    private static void assertAgree(Board board, Checkers state) {
        assertThat(moves(board))
                .isEqualTo(state.moves().stream().mapToLong(Board::code).toArray());
        assertThat(board.canStep() || state.mustJump()).isEqualTo(!state.moves().isEmpty());
        assertThat(board.isOutOfTime() && moves(board).length > 0)
                .isEqualTo(state.outcome().isDraw());
        assertThat(board.evaluate()).isEqualTo(new CheckersHeuristics().evaluate(state));
        assertThat(board.hash()).isEqualTo(new Board(state).hash());
    }

    @Test
    void keepsEveryQuickWinThatTheEngineProves() {
        Random random = new Random(2);
        Minimax<Checkers, Move> engine = new Minimax<>();
        Rival rival = new Rival(50_000, Long.MAX_VALUE);
        int wins = 0;
        for (Checkers state = Checkers.START; wins < 10; ) {
            if (state.board().count(piece -> piece != Piece.NONE) <= 6
                    && state.moves().size() > 1) {
                Score score = engine.search(state, Limits.depth(5)).score();
                if (score.equals(Score.win(5))) {
                    Checkers next = state.play(rival.think(state).move());
                    assertThat(engine.search(next, Limits.depth(4)).score()).isEqualTo(Score.loss(4));
                    wins++;
                }
            }
            state = state.play(state.moves().get(random.nextInt(state.moves().size())));
            state = state.outcome().isOver() ? Checkers.START : state;
        }
    }

    @Test
    void spendsItsNodesAndForgets() {
        Rival rival = new Rival(3_000, Long.MAX_VALUE);
        Thought<Move> first = rival.think(Checkers.START);
        assertThat(first.nodes()).isEqualTo(3_000);
        for (int again = 0; again < 5; again++) {
            rival.think(Checkers.START);
        }
        assertThat(rival.think(Checkers.START).depth()).isGreaterThan(first.depth());
        rival.forget();
        assertThat(rival.think(Checkers.START)).isEqualTo(first);
    }

    @Test
    void movesEvenWithoutTime() {
        assertThat(new Rival(Long.MAX_VALUE, 0).think(Checkers.START).move()).isIn(Checkers.START.moves());
    }

    @Test
    void theCommandReportsBothSidesOrEveryStep() {
        assertThat(report("--nodes", "50", "--games", "2"))
                .contains("### Checkers at 50 nodes a move", "Minimax scores ", "| Minimax | ", "| Hand-written | ");
        assertThat(report("--steps", "--nodes", "20", "--games", "2"))
                .containsSubsequence("| evaluate | ", "| isThreatened | ", "| Four times the nodes | ");
    }
}
