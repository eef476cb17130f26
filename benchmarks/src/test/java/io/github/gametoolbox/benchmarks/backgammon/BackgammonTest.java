package io.github.gametoolbox.benchmarks.backgammon;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.benchmarks.backgammon.Backgammon.Move;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BackgammonTest {
    @Test
    void theOpeningRollsHaveTheirKnownNumbersOfPlays() {
        assertThat(Board.START.after(0, 6, 5)).hasSize(7);
        assertThat(Board.START.after(0, 2, 1)).hasSize(15);
        assertThat(Board.START.after(0, 1, 1)).hasSize(42);
    }

    @Test
    void aHighDieBearsOffTheLastChecker() {
        assertThat(Board.of(Collections.nCopies(Board.CHECKERS, 2)).after(0, 6, 5))
                .singleElement()
                .satisfies(after -> assertThat(after.count(0, 0)).isEqualTo(2));
    }

    @Test
    void aRandomGameEndsWithAllCheckersAccountedFor() {
        Strategy<Backgammon, Move> random = Strategy.random(1);
        Round<Backgammon, Move> round = Round.of(Backgammon.START, 1);
        while (!round.turn().isOver()) {
            round = round.play(random.choose(round.state()));
        }
        Board end = round.state().board();
        assertThat(IntStream.rangeClosed(0, Board.BAR)
                        .map(point -> end.count(0, point) + end.count(1, point))
                        .sum())
                .isEqualTo(2 * Board.CHECKERS);
        assertThat(Math.abs(round.turn().payoff(0))).isIn(1.0, 2.0, 3.0);
    }
}
