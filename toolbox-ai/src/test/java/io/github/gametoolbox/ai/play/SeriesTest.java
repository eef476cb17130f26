package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeriesTest {
    private final Series<Sticks, Integer> series = new Series<>(new Sticks(6, Side.SECOND), state -> 1, state -> 2);

    @Test
    void thePersonOpensAndThenTheyTakeTurnsToOpen() {
        assertThat(series.person()).isEqualTo(Side.SECOND);
        assertThat(series.isComputersTurn()).isFalse();
        series.play(1);
        series.nextRound();
        assertThat(series.round()).isEqualTo(2);
        assertThat(series.state().left()).isEqualTo(6);
        assertThat(series.isComputersTurn()).isTrue();
        assertThat(series.scoreCard().games()).isZero();
    }

    @Test
    void theOpeningPlayerMakesOnlyTheFirstMoveOfEachRound() {
        series.play(1);
        series.play(series.computersMove());
        series.play(1);
        assertThat(series.state().left()).isEqualTo(2);
        assertThat(series.computersMove()).isEqualTo(1);
        series.nextRound();
        assertThat(series.computersMove()).isEqualTo(2);
    }

    @Test
    void theScoreCardFollowsThePersonAcrossSides() {
        for (int round = 0; round < 3; round++) {
            List.of(2, 2, 2).forEach(series::play);
            assertThat(series.isComputersTurn()).isFalse();
            assertThatIllegalStateException().isThrownBy(() -> series.play(1)).withMessageContaining("nextRound");
            series.nextRound();
        }
        assertThat(series.scoreCard()).isEqualTo(new ScoreCard(2, 0, 1));
        assertThat(series.scoreCard().after(Outcome.points(3, 3), Side.FIRST).games())
                .isEqualTo(4);
        assertThat(series.scoreCard().after(Outcome.DRAW, Side.FIRST).draws()).isEqualTo(1);
    }

    @Test
    void misuseIsRefusedAndChangesNothing() {
        assertThatIllegalArgumentException().isThrownBy(() -> series.play(3)).withMessageContainingAll("3", "[||||||]");
        assertThatIllegalStateException().isThrownBy(series::computersMove);
        assertThat(series.state().left()).isEqualTo(6);
        assertThatIllegalArgumentException().isThrownBy(() -> new Series<>(new Sticks(0, Side.FIRST), state -> 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new ScoreCard(0, -1, 0));
    }
}
