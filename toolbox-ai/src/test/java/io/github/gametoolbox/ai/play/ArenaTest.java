package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaTest {
    private static final Player<Sticks, Integer> PERFECT = state -> Math.max(1, state.left() % 3);
    private static final Player<Sticks, Integer> TIMID = state -> 1;

    private final Arena<Sticks, Integer> arena = new Arena<>(new Sticks(40, Side.FIRST));

    @Test
    void aPlayerIsLevelWithItselfSinceEachOpeningIsPlayedFromBothSides() {
        Match match = arena.play(PERFECT, PERFECT, 50, 1);
        assertThat(match.scoreCard()).isEqualTo(new ScoreCard(25, 0, 25));
        assertThat(match.elo()).isZero();
        assertThat(match.eloAtMost()).isPositive().isCloseTo(-match.eloAtLeast(), within(1e-9));
    }

    @Test
    void aCleanSweepHasOneFiniteEnd() {
        assertThat(arena.play(PERFECT, TIMID, 40, 1))
                .hasToString("40 won, 0 drawn, 0 lost: Elo +infinity (+248 to +infinity)");
        assertThat(arena.play(TIMID, PERFECT, 40, 1))
                .hasToString("0 won, 0 drawn, 40 lost: Elo -infinity (-infinity to -248)");
    }

    @Test
    void aSweepOfFewGamesShowsNothing() {
        assertThat(arena.play(PERFECT, TIMID, 6, 1).eloAtLeast()).isNegative();
    }

    @Test
    void theSeedVariesTheGamesOfPlayersWhoNeverVary() {
        assertThat(seenWithSeed(1)).isEqualTo(seenWithSeed(1)).isNotEqualTo(seenWithSeed(2));
        assertThat(seenWithSeed(1).stream().distinct()).hasSizeGreaterThan(2);
    }

    private List<Sticks> seenWithSeed(long seed) {
        List<Sticks> seen = new ArrayList<>();
        Player<Sticks, Integer> watching = state -> {
            seen.add(state);
            return 1;
        };
        arena.withMaxPlies(1).play(watching, TIMID, 40, seed);
        return seen;
    }

    @Test
    void anEndlessGameIsADrawAndIsCounted() {
        Match match = new Arena<>(new Sticks(-1, Side.FIRST)).play(TIMID, TIMID, 4, 1);
        assertThat(match.unfinished()).isEqualTo(4);
        assertThat(match.toString()).startsWith("0 won, 4 drawn (4 unfinished), 0 lost: Elo 0 (-");
    }

    @Test
    void anOpeningNeverEndsTheGame() {
        Match match = arena.withOpeningPlies(100).play(state -> state.left(), state -> state.left(), 10, 1);
        assertThat(match.scoreCard()).isEqualTo(new ScoreCard(5, 0, 5));
    }

    @Test
    void threadsMakeNoDifference() {
        Arena<Sticks, Integer> sticks = new Arena<>(new Sticks(20, Side.FIRST));
        Match alone = sticks.playInParallel(Player::random, Player::random, 200, 1, 1);
        assertThat(sticks.playInParallel(Player::random, Player::random, 200, 1, 3))
                .hasToString(alone.toString());
        assertThat(alone.scoreCard().wins()).isBetween(70, 130);
        Player<Sticks, Integer> one = state -> 1;
        Player<Sticks, Integer> most = state -> Math.min(2, state.left());
        assertThat(sticks.playInParallel(seed -> one, seed -> most, 200, 1, 3))
                .hasToString(sticks.play(one, most, 200, 1).toString());
    }

    @Test
    void threeWinsInFourAre191Elo() {
        Outcome first = Outcome.win(Side.FIRST);
        Match match = new Match(pair(first, first), pair(first, Outcome.points(1, 2)));
        assertThat(match.scoreCard()).isEqualTo(new ScoreCard(3, 0, 1));
        assertThat(match.elo()).isCloseTo(190.85, within(0.01));
    }

    /** With {@code tied}, the opening decides both games of a pair in the same player's favour. */
    @ParameterizedTest
    @CsvSource({"0.5,10,false", "0.5,50,true", "0.75,30,false", "0.9,15,true", "0.98,10,true", "0.02,50,false"})
    void theIntervalHoldsTheTruthAbout95TimesIn100(double chance, int pairs, boolean tied) {
        Random random = new Random(1);
        double truth = 400 * Math.log10(chance / (1 - chance));
        int held = 0;
        for (int trial = 0; trial < 2_000; trial++) {
            List<Match> played = new ArrayList<>();
            for (int pair = 0; pair < pairs; pair++) {
                boolean asFirst = random.nextDouble() < chance;
                boolean asSecond = tied ? asFirst : random.nextDouble() < chance;
                played.add(pair(
                        Outcome.win(asFirst ? Side.FIRST : Side.SECOND),
                        Outcome.win(asSecond ? Side.SECOND : Side.FIRST)));
            }
            Match match = played.stream().reduce(Match::new).orElseThrow();
            held += match.eloAtLeast() <= truth && truth <= match.eloAtMost() ? 1 : 0;
        }
        assertThat(held).isGreaterThan(1_850);
    }

    @Test
    void aMoveThatIsNotLegalNamesWhoChoseIt() {
        assertThatIllegalStateException()
                .isThrownBy(() -> arena.play(TIMID, state -> 7, 2, 1))
                .withMessageStartingWith("The opponent chose 7");
    }

    @Test
    void badSettingsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> arena.play(TIMID, TIMID, 3, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> arena.play(TIMID, TIMID, 0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> arena.withOpeningPlies(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> arena.withMaxPlies(0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Arena<>(new Sticks(0, Side.FIRST)));
    }

    @Test
    void anInterruptCancelsTheMatch() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> arena.play(TIMID, TIMID, 2, 1)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    /** The results of the first release. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|7|62 won, 0 drawn, 38 lost: Elo +85 (+31 to +129)",
                "1|12|85 won, 7 drawn (7 unfinished), 8 lost: Elo +354 (+230 to +431)",
                "2|7|64 won, 0 drawn, 36 lost: Elo +100 (+42 to +146)",
                "2|12|86 won, 7 drawn (7 unfinished), 7 lost: Elo +372 (+242 to +452)"
            })
    void aSeedGivesTheResultThatItAlwaysGave(long seed, int sticks, String result) {
        Arena<Sticks, Integer> brief = new Arena<>(new Sticks(sticks, Side.SECOND)).withMaxPlies(5);
        assertThat(brief.play(PERFECT, Player.random(5), 100, seed)).hasToString(result);
    }

    private record Ended(Outcome outcome) implements GameState<Ended, Integer> {
        @Override
        public Side turn() {
            return Side.FIRST;
        }

        @Override
        public List<Integer> moves() {
            return List.of(0);
        }

        @Override
        public Ended play(Integer move) {
            return this;
        }
    }

    private static Match pair(Outcome asFirst, Outcome asSecond) {
        return new Match(Round.of(new Ended(asFirst)), Round.of(new Ended(asSecond)));
    }
}
