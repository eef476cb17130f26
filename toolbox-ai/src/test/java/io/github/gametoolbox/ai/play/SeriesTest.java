package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

class SeriesTest {
    private final Series<Sticks, Integer> series = new Series<>(new Sticks(6, Side.SECOND), state -> 1);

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
    void eachRoundHasOnePlayerFromASeedOfItsOwn() {
        List<Long> seeds = new ArrayList<>();
        LongFunction<Player<Sticks, Integer>> computer = seed -> {
            seeds.add(seed);
            return state -> 1;
        };
        Series<Sticks, Integer> seeded = new Series<>(new Sticks(9, Side.FIRST), computer, 5);
        for (int round = 1; round <= 2; round++) {
            seeded.nextRound();
            for (int move = 0; move < 4; move++) {
                seeded.play(seeded.isComputersTurn() ? seeded.computersMove() : 1);
            }
        }
        assertThat(seeds).hasSize(2).doesNotHaveDuplicates();

        seeded.play(1);
        Series<Sticks, Integer> resumed = new Series<>(new Sticks(9, Side.FIRST), computer, 6);
        resumed.load(seeded.save());
        resumed.computersMove();
        assertThat(seeds.get(2)).isEqualTo(seeds.get(1));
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
    }

    @Test
    void misuseIsRefusedAndChangesNothing() {
        assertThatIllegalArgumentException().isThrownBy(() -> series.play(3)).withMessageContainingAll("3", "[||||||]");
        assertThatIllegalStateException().isThrownBy(series::computersMove);
        assertThat(series.state().left()).isEqualTo(6);
        assertThatIllegalArgumentException().isThrownBy(() -> new Series<>(new Sticks(0, Side.FIRST), state -> 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new ScoreCard(0, -1, 0));
    }

    @Test
    void undoTakesBackThePersonsMoveTheAnswerAndTheResult() {
        List.of(1, 2, 1, 2).forEach(series::play);
        assertThat(series.scoreCard().losses()).isEqualTo(1);
        series.undo();
        assertThat(series.moves()).containsExactly(1, 2);
        assertThat(series.scoreCard().games()).isZero();
        series.undo();
        series.play(1);
        assertThat(series.moves()).containsExactly(1);
        series.nextRound();
        series.play(2);
        assertThat(series.canUndo()).isFalse();
        assertThatIllegalStateException().isThrownBy(series::undo);
    }

    @Test
    void aResumedRoundKeepsItsSidesAndTheNextHasTheUsualStart() {
        List.of(2, 2, 2).forEach(series::play);
        series.nextRound();
        List.of(2, 1).forEach(series::play);
        Series<Sticks, Integer> later = new Series<>(new Sticks(6, Side.SECOND), state -> 1);
        later.load(series.save());
        assertThat(later.person()).isEqualTo(Side.FIRST);
        assertThat(later.computersMove()).isEqualTo(1);
        List.of(1, 2).forEach(later::play);
        later.load(later.save());
        later.nextRound();
        assertThat(later.scoreCard()).isEqualTo(new ScoreCard(2, 0, 0));
        assertThat(later.state()).isEqualTo(new Sticks(6, Side.SECOND));
        assertThat(later.person()).isEqualTo(Side.SECOND);
    }

    @Test
    void aLoneRoundChangesNoSidesAndABadSaveNothingAtAll() {
        series.nextRound();
        series.load(Round.of(new Sticks(6, Side.SECOND)).play(1).save());
        assertThat(series.round()).isEqualTo(2);
        assertThat(series.isComputersTurn()).isFalse();
        String before = series.save();
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> series.load(before.replace("round 2", "round 5").replace("\"1\"", "\"7\"")));
        assertThat(series.save()).isEqualTo(before);
    }

    @Test
    void aLoneRoundThatIsOverNeverCounts() {
        Sticks start = new Sticks(2, Side.FIRST);
        Series<Sticks, Integer> games = new Series<>(start, state -> 1);
        games.play(2);
        String finished = Round.of(start).play(2).save();
        for (Runnable then : List.<Runnable>of(() -> {}, games::nextRound, () -> games.load(games.save()))) {
            games.load(finished);
            then.run();
            assertThat(games.scoreCard()).isEqualTo(new ScoreCard(1, 0, 0));
        }
        games.nextRound();
        games.play(2);
        assertThat(games.scoreCard().games()).isEqualTo(2);
    }
}
