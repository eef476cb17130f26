package io.github.gametoolbox.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.SearchResult;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Symmetry;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicTacToeTest {
    private final Minimax<TicTacToe, GridPosition> ai = new Minimax<>();

    /** A board row by row, in which X opened. */
    static TicTacToe board(String cells) {
        Grid2D<Mark> board = Grid2D.generate(3, 3, (x, y) -> switch (cells.charAt(3 * y + x)) {
            case 'X' -> Mark.X;
            case 'O' -> Mark.O;
            default -> Mark.FREE;
        });
        return new TicTacToe(board, board.count(Mark.FREE::equals) % 2 == 1 ? Side.FIRST : Side.SECOND);
    }

    @ParameterizedTest
    @CsvSource({"O.....XX., 2, 2, loss in 4", "XO.OX...., 2, 2, win in 1", "XOOXOX.XO, 0, 2, win in 1"})
    void theWinnerHurriesAndTheLoserHoldsOut(String cells, int x, int y, String score) {
        for (SearchResult<GridPosition> result :
                List.of(ai.solve(board(cells)), ai.search(board(cells), Limits.depth(9)))) {
            assertThat(result.move()).isEqualTo(new GridPosition(x, y));
            assertThat(result.score()).hasToString(score);
        }
    }

    @Test
    void onlyTheCentreAnswersACorner() {
        List<ScoredMove<GridPosition>> all = ai.analyze(board("X........"), Limits.none());
        assertThat(all.get(0)).isEqualTo(new ScoredMove<>(new GridPosition(1, 1), Score.DRAW));
        assertThat(all.subList(1, all.size()))
                .hasSize(7)
                .extracting(ScoredMove::score)
                .containsOnly(Score.loss(6));
    }

    @Test
    void theRulesGiveTheKnownNumbersOfGamesAndPositions() {
        Map<TicTacToe, Map<Outcome, Integer>> positions = new HashMap<>();
        assertThat(games(TicTacToe.start(), positions))
                .isEqualTo(Map.of(
                        Outcome.win(Side.FIRST), 131_184, Outcome.win(Side.SECOND), 77_904, Outcome.DRAW, 46_080));
        assertThat(positions).hasSize(5_478);
        assertThat(positions.keySet().stream()
                        .map(state -> Symmetry.canonical(state.board(), Comparator.naturalOrder()))
                        .distinct())
                .as("positions up to symmetry")
                .hasSize(765);
    }

    private static Map<Outcome, Integer> games(TicTacToe state, Map<TicTacToe, Map<Outcome, Integer>> known) {
        if (!known.containsKey(state)) {
            Map<Outcome, Integer> games = new HashMap<>();
            if (state.outcome().isOver()) {
                games.put(state.outcome(), 1);
            } else {
                state.moves()
                        .forEach(move -> games(state.play(move), known)
                                .forEach((outcome, count) -> games.merge(outcome, count, Integer::sum)));
            }
            known.put(state, games);
        }
        return known.get(state);
    }

    @Test
    void aTakenCellCannotBeMarkedAgain() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> board("X........").play(new GridPosition(0, 0)))
                .withMessageContaining("taken");
    }
}
