package io.github.gametoolbox.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.check.Perft;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CheckedTicTacToeTest {
    /** The same game, with the board turned after each move to the first of its eight images. */
    private record Folded(TicTacToe game) implements GameState<Folded, GridPosition> {
        @Override
        public Side turn() {
            return game.turn();
        }

        @Override
        public List<GridPosition> moves() {
            return game.moves();
        }

        @Override
        public Folded play(GridPosition cell) {
            TicTacToe next = game.play(cell);
            Grid2D<Mark> first = Stream.iterate(next.board(), board -> board.map((mark, x, y) -> board.get(y, 2 - x)))
                    .limit(4)
                    .flatMap(board -> Stream.of(board, board.map((mark, x, y) -> board.get(y, x))))
                    .min(Comparator.comparing(board -> board.cells().toString()))
                    .orElseThrow();
            return new Folded(new TicTacToe(first, next.turn()));
        }

        @Override
        public Outcome outcome() {
            return game.outcome();
        }
    }

    private static <S extends GameState<S, GridPosition>> long allPositions(S start) {
        return IntStream.rangeClosed(0, 9)
                .mapToLong(plies -> Perft.positions(start, plies))
                .sum();
    }

    @Test
    void theRulesPassTheChecker() {
        assertThatNoException().isThrownBy(() -> Checker.check(TicTacToe.start()));
    }

    @Test
    void theGamesEndAsPublished() {
        assertThat(Perft.outcomes(TicTacToe.start(), 9))
                .isEqualTo(Map.of(
                        Outcome.win(Side.FIRST), 131_184L, Outcome.win(Side.SECOND), 77_904L, Outcome.DRAW, 46_080L));
    }

    @Test
    void thereAre5478PositionsAnd765UpToSymmetry() {
        assertThat(allPositions(TicTacToe.start())).isEqualTo(5_478);
        assertThat(allPositions(new Folded(TicTacToe.start()))).isEqualTo(765);
    }

    @Test
    void monteCarloProvesTheDraw() {
        assertThat(new MonteCarlo<TicTacToe, GridPosition>()
                        .search(TicTacToe.start(), Limits.none())
                        .score())
                .isEqualTo(Score.DRAW);
    }
}
