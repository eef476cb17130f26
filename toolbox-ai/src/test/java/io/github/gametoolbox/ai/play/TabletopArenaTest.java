package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.TwoSeats;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TabletopArenaTest {
    private static final Strategy<Race, String> ROLL = state -> "roll";
    private static final Strategy<Race, String> STEP = state -> "step";

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aStrategyIsExactlyLevelWithItselfSinceTheSeatsRotateOverTheSameDice(int seats) {
        Standing standing = Arena.tabletop(Race.of(seats, 15)).play(ROLL, ROLL, 60, 1);
        assertThat(standing.payoff()).isCloseTo(1.0 / seats, within(1e-9));
        assertThat(standing.lead()).isCloseTo(0, within(1e-9));
        assertThat(standing.winRate()).isCloseTo(1.0 / Math.max(2, seats), within(1e-9));
    }

    @Test
    void theStrongerHasItsWholeIntervalAboveZero() {
        Arena.Tabletop<Race, String> arena = Arena.dealt(dice -> Race.of(3, 20 + dice.nextInt(9)));
        assertThat(arena.play(ROLL, STEP, 60, 1)).hasToString("60 games: payoff 1, lead +1 (+0.6122 to +1.054)");
        assertThat(arena.play(STEP, ROLL, 60, 1).leadAtMost()).isNegative();
        assertThat(arena.play(ROLL, STEP, 9, 1).leadAtLeast()).isNegative();
        assertThat(arena.play(ROLL, ROLL, 60, 1).leadAtMost()).isGreaterThan(0.1);
    }

    @Test
    void inAGameForOneEachPlaysAlone() {
        Standing standing = Arena.tabletop(Race.of(1, 12)).withMaxPlies(11).play(ROLL, STEP, 10, 1);
        assertThat(standing.lead()).isEqualTo(1);
        assertThat(standing.unfinished()).isEqualTo(10);
    }

    @Test
    void theSeedVariesTheDiceAndOpeningsAreOnlyForGamesWithoutThem() {
        Arena.Tabletop<Race, String> races = Arena.tabletop(Race.of(2, 30));
        assertThat(seen(races, ROLL, 1)).isEqualTo(seen(races, ROLL, 1)).isNotEqualTo(seen(races, ROLL, 2));
        assertThat(seen(races, ROLL, 1)).startsWith(Race.of(2, 30));
        assertThat(seen(races.withOpeningPlies(2), ROLL, 1)).doesNotContain(Race.of(2, 30));
        TwoSeats<Sticks, Integer> sticks = new TwoSeats<>(new Sticks(20, Side.FIRST));
        assertThat(seen(Arena.tabletop(sticks), state -> 1, 1)).isNotEmpty().doesNotContain(sticks);
    }

    private static <S, M> List<S> seen(Arena.Tabletop<S, M> arena, Strategy<S, M> strategy, long seed) {
        List<S> seen = new ArrayList<>();
        Strategy<S, M> watching = state -> {
            seen.add(state);
            return strategy.choose(state);
        };
        arena.play(watching, strategy, 6, seed);
        return seen;
    }

    @ParameterizedTest
    @CsvSource({"3,0,false", "10,0.5,false", "100,0,false", "30,10,false", "10,0,true", "100,0,true"})
    void theIntervalHoldsTheTruthAbout95TimesIn100(int sets, double truth, boolean skewed) {
        Random random = new Random(1);
        int held = 0;
        for (int trial = 0; trial < 2_000; trial++) {
            List<Standing> played = new ArrayList<>();
            for (int set = 0; set < sets; set++) {
                double noise = skewed ? -Math.log(random.nextDouble()) - 1 : random.nextGaussian();
                played.add(new Standing(List.of(new Standing.Game(truth + noise, 0, 0, 0))));
            }
            Standing standing = played.stream().reduce(Standing::new).orElseThrow();
            held += standing.leadAtLeast() <= truth && truth <= standing.leadAtMost() ? 1 : 0;
        }
        assertThat(held).isGreaterThan(1_850);
    }

    @Test
    void gamesThatAllEndLevelSayNothingOfTheLead() {
        Standing standing = Arena.tabletop(Race.of(2, 99)).withMaxPlies(3).play(ROLL, STEP, 10, 1);
        assertThat(standing.leadAtLeast()).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(standing.toString()).endsWith("lead 0 (-infinity to +infinity)");
    }

    @Test
    void threadsMakeNoDifference() {
        Arena.Tabletop<Race, String> arena = Arena.tabletop(Race.of(3, 9));
        Standing alone = arena.playInParallel(Strategy::random, Strategy::random, 300, 1, 1);
        assertThat(arena.playInParallel(Strategy::random, Strategy::random, 300, 1, 4))
                .hasToString(alone.toString());
        Standing rolling = arena.playInParallel(seed -> ROLL, seed -> STEP, 300, 1, 4);
        assertThat(rolling).hasToString(arena.play(ROLL, STEP, 300, 1).toString());
        assertThat(rolling.winRate()).isEqualTo(rolling.payoff(), within(1e-9)).isGreaterThan(0.9);
    }

    @Test
    void aFailureOnAnotherThreadReachesTheCaller() {
        Arena.Tabletop<Race, String> arena = Arena.tabletop(Race.of(3, 9));
        assertThatIllegalStateException()
                .isThrownBy(() -> arena.playInParallel(seed -> ROLL, seed -> state -> "6", 30, 1, 2))
                .withMessageStartingWith("The opponent chose 6");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> arena.playInParallel(seed -> ROLL, seed -> STEP, 30, 1, 0))
                .withMessageContaining("threads");
    }

    @Test
    void misuseIsRefused() {
        Arena.Tabletop<Race, String> arena = Arena.tabletop(Race.of(3, 9));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> arena.play(ROLL, STEP, 100, 1))
                .withMessageContaining("multiple of 3");
        assertThatIllegalArgumentException().isThrownBy(() -> arena.play(ROLL, STEP, 0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Arena.tabletop(Race.of(3, 0)));
        assertThatIllegalStateException()
                .isThrownBy(() -> arena.play(ROLL, state -> "6", 3, 1))
                .withMessageStartingWith("The opponent chose 6");
    }
}
