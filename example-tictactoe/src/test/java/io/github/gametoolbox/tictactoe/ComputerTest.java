package io.github.gametoolbox.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.GridPosition;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ComputerTest {

    /** Every line of play: all of the person's moves, and all first moves that any seed could give the computer. */
    @Test
    void theComputerNeverLosesWhoeverOpens() {
        Minimax<TicTacToe, GridPosition> ai = new Minimax<>();
        for (Side computer : Side.values()) {
            Set<Outcome> ends = new HashSet<>();
            walk(TicTacToe.start(), computer, ai, ends);
            assertThat(ends).containsExactlyInAnyOrder(Outcome.DRAW, Outcome.win(computer));
        }
    }

    private static void walk(TicTacToe state, Side computer, Minimax<TicTacToe, GridPosition> ai, Set<Outcome> ends) {
        if (state.outcome().isOver()) {
            ends.add(state.outcome());
        } else if (state.turn() != computer) {
            state.moves().forEach(move -> walk(state.play(move), computer, ai, ends));
        } else if (state.moves().size() >= 8) {
            List<ScoredMove<GridPosition>> all = ai.analyze(state, Limits.none());
            all.stream()
                    .filter(scored -> scored.score().equals(all.get(0).score()))
                    .forEach(scored -> walk(state.play(scored.move()), computer, ai, ends));
        } else {
            walk(state.play(Computer.<TicTacToe, GridPosition>searching(0).choose(state)), computer, ai, ends);
        }
    }

    @Test
    void theSeedDecidesTheFirstMoveAmongTheEquallyGood() {
        Set<GridPosition> answers = new HashSet<>();
        for (long seed = 0; seed < 30; seed++) {
            assertThat(answerToTheCentre(seed)).isEqualTo(answerToTheCentre(seed));
            answers.add(answerToTheCentre(seed));
        }
        assertThat(answers)
                .containsExactlyInAnyOrder(
                        new GridPosition(0, 0), new GridPosition(2, 0), new GridPosition(0, 2), new GridPosition(2, 2));
    }

    private static GridPosition answerToTheCentre(long seed) {
        Series<TicTacToe, GridPosition> series = Computer.series(seed);
        series.play(new GridPosition(1, 1));
        return series.computersMove();
    }

    @Test
    void theSeedDecidesNoLaterMove() {
        Set<GridPosition> answers = new HashSet<>();
        for (long seed = 0; seed < 10; seed++) {
            Series<TicTacToe, GridPosition> series = Computer.series(seed);
            series.play(new GridPosition(0, 0));
            series.play(series.computersMove());
            series.play(new GridPosition(2, 2));
            answers.add(series.computersMove()); // Any of the four edges draws.
        }
        assertThat(answers).hasSize(1);
    }
}
