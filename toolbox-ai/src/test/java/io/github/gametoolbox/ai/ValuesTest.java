package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValuesTest {

    @Test
    void scoresRunFromAQuickLossToAQuickWin() {
        List<Score> ascending = List.of(
                Score.loss(1),
                Score.loss(Score.MAX_PLIES),
                Score.points(-Score.MAX_MARGIN),
                Score.points(-2),
                Score.estimate(-2),
                Score.estimate(0),
                Score.DRAW,
                Score.estimate(2),
                Score.points(2),
                Score.points(Score.MAX_MARGIN),
                Score.win(Score.MAX_PLIES),
                Score.win(1));
        for (int i = 0; i < ascending.size(); i++) {
            for (int j = 0; j < ascending.size(); j++) {
                assertThat(Integer.signum(ascending.get(i).compareTo(ascending.get(j))))
                        .isEqualTo(Integer.compare(i, j));
                assertThat(ascending.get(i).equals(ascending.get(j))).isEqualTo(i == j);
            }
        }
        assertThat(ascending).extracting(Score::hashCode).doesNotHaveDuplicates();
    }

    private static String facts(Score score) {
        return score + ": " + (score.isProven() ? "P" : "") + (score.isWin() ? "W" : "") + (score.isLoss() ? "L" : "")
                + (score.isDraw() ? "D" : "") + " " + score.plies() + " " + score.margin();
    }

    @Test
    void onlyAProvenScoreIsAWinALossOrADraw() {
        assertThat(Stream.of(
                                Score.win(3),
                                Score.loss(4),
                                Score.points(2),
                                Score.points(-5),
                                Score.points(0),
                                Score.estimate(7),
                                Score.estimate(0),
                                Score.estimate(-7))
                        .map(ValuesTest::facts))
                .containsExactly(
                        "win in 3: PW 3 0",
                        "loss in 4: PL 4 0",
                        "win by 2: PW 0 2",
                        "loss by 5: PL 0 -5",
                        "draw: PD 0 0",
                        "about +7:  0 7",
                        "about 0:  0 0",
                        "about -7:  0 -7");
    }

    @Test
    void aBoundOnTheDistanceReadsAsOneAndStillEqualsTheCount() {
        Score bound = Score.of(new Answer<>(-Scores.win(24), Proof.UPPER, List.of()));
        assertThat(bound).hasToString("loss in at most 24").isEqualTo(Score.loss(24));
        assertThat(bound.forOpponent().onePlyEarlier()).hasToString("win in at most 25");
        assertThat(Stream.of(bound, Score.estimate(3), Score.loss(24), Score.points(3))
                        .map(Score::isExact))
                .containsExactly(false, false, true, true);
    }

    @Test
    void aScoreCanBeSeenFromTheOtherSideAndFromOnePlyEarlier() {
        assertThat(Stream.of(Score.win(3), Score.loss(1), Score.points(2), Score.DRAW, Score.estimate(-7))
                        .map(score -> score.forOpponent().onePlyEarlier()))
                .containsExactly(Score.loss(4), Score.win(2), Score.points(-2), Score.DRAW, Score.estimate(7));
        assertThatIllegalStateException().isThrownBy(Score.win(Score.MAX_PLIES)::onePlyEarlier);
    }

    @Test
    void valuesPastTheLimitsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Score.win(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Score.loss(Score.MAX_PLIES + 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Score.points(-Score.MAX_MARGIN - 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Outcome.points(Integer.MAX_VALUE, Integer.MIN_VALUE))
                .withMessageContainingAll("4294967295", "100000");
        assertThat(Outcome.points(Integer.MAX_VALUE, Integer.MAX_VALUE - 1).winner())
                .contains(Side.FIRST);
    }

    @Test
    void anOutcomeNamesItsWinnerAndPoints() {
        List<Outcome> all = List.of(
                Outcome.ONGOING,
                Outcome.DRAW,
                Outcome.win(Side.FIRST),
                Outcome.win(Side.SECOND),
                Outcome.points(3, 3),
                Outcome.points(0, 3),
                Outcome.points(3, 0));
        assertThat(all).doesNotHaveDuplicates().extracting(Outcome::hashCode).doesNotHaveDuplicates();
        assertThat(all)
                .extracting(it -> it + " " + it.isOver() + " " + it.winner().orElse(null) + " " + it.points(Side.FIRST)
                        + it.points(Side.SECOND))
                .containsExactly(
                        "ongoing false null 00",
                        "draw true null 00",
                        "FIRST wins true FIRST 00",
                        "SECOND wins true SECOND 00",
                        "3:3 on points true null 33",
                        "0:3 on points true SECOND 03",
                        "3:0 on points true FIRST 30");
        assertThat(all).filteredOn(Outcome::isDraw).containsExactly(Outcome.DRAW, Outcome.points(3, 3));
        assertThat(Outcome.points(0, 0)).isEqualTo(Outcome.DRAW).hasSameHashCodeAs(Outcome.DRAW);
    }

    @Test
    void aResultIsAValue() {
        SearchResult<String> result = new SearchResult<>(Score.win(2), List.of("a", "b"), 2, 9);
        assertThat(result)
                .hasToString("a: win in 2 (9 nodes)")
                .hasSameHashCodeAs(new SearchResult<>(Score.win(2), List.of("a", "b"), 2, 9))
                .isNotEqualTo(new SearchResult<>(Score.win(3), List.of("a", "b"), 2, 9))
                .isNotEqualTo(new SearchResult<>(Score.win(2), List.of("a"), 2, 9))
                .isNotEqualTo(new SearchResult<>(Score.win(2), List.of("a", "b"), 2, 8));
    }
}
