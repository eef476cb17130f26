package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.Planner;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaytestTest {

    private static Playtest perfect(int sticks) {
        Sticks start = new Sticks(sticks, Side.FIRST);
        return new Arena<>(start).playtest(Players.minimax(start, Limits.none()), 50, 1);
    }

    @Test
    void anAdvantageIsNotHiddenAndAChangeOfRulesShows() {
        assertThat(perfect(10).winShare(0)).isEqualTo(1);
        assertThat(perfect(9).winShare(1)).isEqualTo(1);
        assertThat(perfect(10).wins(0).differsFrom(perfect(9).wins(0))).isTrue();
        assertThat(perfect(10).wins(0).differsFrom(perfect(11).wins(0))).isFalse();
        assertThat(perfect(10).meanMoves()).isEqualTo(7);
    }

    @Test
    void oneGameThatIsPlayedAgainAndAgainProvesNothing() {
        Playtest same = new Arena<>(new Sticks(5, Side.FIRST)).playtest(sticks -> 1, 500, 1);
        assertThat(same.wins(0).atLeast()).isLessThan(0.5);
        assertThat(same.toString()).contains("All games were the same");
    }

    @Test
    void anUnfinishedGameIsNeitherWonNorDrawn() {
        Playtest cut = new Arena<>(new Sticks(50, Side.FIRST)).withMaxPlies(5).playtest(Player.random(1), 40, 1);
        assertThat(List.of(cut.winShare(0), cut.winShare(1), cut.drawShare())).containsOnly(0.0);
        assertThat(cut.toString())
                .contains("Unfinished: 100% (91 to 100).", "5.00 (5.00 to 5.00) moves", "2.00 (2.00 to 2.00) choices");
    }

    @Test
    void theIntervalsHoldTheSolvedValueNearlyAlways() {
        Race start = Race.of(3, 6);
        Planner<Race, String> planner = Planner.expectimax();
        double truth = planner.analyze(start, Limits.none()).get(0).payoff();
        Strategy<Race, String> best = Strategy.of(planner, Limits.none());
        assertThat(IntStream.range(0, 100)
                        .mapToObj(seed ->
                                Arena.tabletop(start).playtest(best, 60, seed).wins(0)))
                .filteredOn(wins -> truth < wins.atLeast() || truth > wins.atMost())
                .hasSizeBetween(1, 12);
    }
}
