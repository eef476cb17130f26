package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.ai.play.Player;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class MonteCarloTest {
    private static final Kalah KALAH = Kalah.of(6, 4);

    /** Each move adds 0 or 1 to the mover's points, and the game ends after {@code left} more. */
    private record Race(int left, int lead) implements GameState<Race, Integer> {
        @Override
        public Side turn() {
            return left % 2 == 0 ? Side.FIRST : Side.SECOND;
        }

        @Override
        public List<Integer> moves() {
            return List.of(0, 1);
        }

        @Override
        public Race play(Integer gain) {
            return new Race(left - 1, lead + (turn() == Side.FIRST ? gain : -gain));
        }

        @Override
        public Outcome outcome() {
            return left == 0 ? Outcome.points(lead, 0) : Outcome.ONGOING;
        }
    }

    private final MonteCarlo<Kalah, Integer> engine = new MonteCarlo<>();

    @Test
    void provesTheKnownMarginsOfKalah() {
        assertThat(engine.search(Kalah.of(2, 4), Limits.none()).score()).isEqualTo(Score.points(-12));
        assertThat(engine.search(Kalah.of(3, 1), Limits.none()).score()).isEqualTo(Score.DRAW);
        assertThat(engine.search(Kalah.of(3, 2), Limits.none()).score()).isEqualTo(Score.points(4));
    }

    @Test
    void aForcedGameOfTenThousandPliesIsProvenInOneDescent() {
        SearchResult<Integer> result = new MonteCarlo<Nim, Integer>().search(Nim.of(10_000, 1), Limits.none());
        assertThat(result.score()).isEqualTo(Score.loss(10_000));
        assertThat(result.line()).hasSize(10_000);
        assertThat(result.nodes()).isLessThan(30_000);
    }

    @Tag("slow")
    @Test
    void playoutsReachTheEndOfAGameOfTenThousandPlies() {
        SearchResult<Integer> result =
                new MonteCarlo<Race, Integer>().search(new Race(10_000, 5_000), Limits.nodes(5_000_000));
        assertThat(result.score().margin()).isBetween(4_000, 5_100);
    }

    @Test
    void anEndlessGameWithoutRepeatsEndsInAnEstimateWhenTheTreeIsFull() {
        MonteCarlo<Race, Integer> small =
                MonteCarlo.<Race, Integer>builder().treeMegabytes(1).build();
        assertThat(small.search(new Race(-1, 0), Limits.none()).score()).hasToString("about 0");
        assertThat(small.search(new Race(-1, 0), Limits.depth(3)).score()).hasToString("about 0");
    }

    @Test
    void aFullTreeStopsGrowingWhileThePlayoutsGoOn() {
        MonteCarlo<Kalah, Integer> small =
                MonteCarlo.<Kalah, Integer>builder().capacity(6).build();
        SearchResult<Integer> result = small.search(KALAH, Limits.nodes(20_000));
        assertThat(result.nodes()).isEqualTo(20_000);
        assertThat(result.line()).hasSize(1);
    }

    @Test
    void everyKindOfLimitGivesALegalMove() {
        AtomicInteger asked = new AtomicInteger();
        for (Limits limits : List.of(
                Limits.nodes(0),
                Limits.time(Duration.ofNanos(1)),
                Limits.time(Duration.ofMillis(5)),
                Limits.depth(2),
                Limits.until(() -> asked.incrementAndGet() > 500))) {
            assertThat(engine.search(KALAH, limits).move()).isIn(KALAH.moves());
            assertThat(engine.analyze(KALAH, limits))
                    .extracting(ScoredMove::move)
                    .containsExactlyInAnyOrderElementsOf(KALAH.moves());
        }
    }

    @Test
    void anInterruptStopsTheSearchAndStaysSet() {
        AtomicInteger asked = new AtomicInteger();
        SearchResult<Integer> result = engine.search(KALAH, Limits.until(() -> {
            if (asked.incrementAndGet() == 100) {
                Thread.currentThread().interrupt();
            }
            return false;
        }));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(result.nodes()).isEqualTo(100);
    }

    @Test
    void aSecondSearchIsRefusedAndTheEngineStaysUsable() {
        Limits nested = Limits.until(() -> engine.search(KALAH, Limits.nodes(1)).nodes() > 0);
        assertThatIllegalStateException()
                .isThrownBy(() -> engine.search(KALAH, nested))
                .withMessageContaining("already searching");
        assertThat(engine.search(Kalah.of(1, 3), Limits.none()).score()).isEqualTo(Score.points(6));
    }

    @Test
    void anExceptionReachesTheCallerUnchanged() {
        RuntimeException thrown = new ArithmeticException();
        assertThatThrownBy(() -> engine.analyze(KALAH, Limits.until(() -> {
                    throw thrown;
                })))
                .isSameAs(thrown);
    }

    @Test
    void aFinishedGameAndABadSizeAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> engine.search(Kalah.of(3, 0), Limits.none()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MonteCarlo.<Kalah, Integer>builder().treeMegabytes(0))
                .withMessage("treeMegabytes must be from 1 to 16000, but was 0");
    }

    @Test
    void theSeedAloneDecidesTheResult() {
        assertThat(scoresWithSeed(1)).isEqualTo(scoresWithSeed(1)).isNotEqualTo(scoresWithSeed(2));
    }

    private static List<ScoredMove<Integer>> scoresWithSeed(long seed) {
        return MonteCarlo.<Kalah, Integer>builder().seed(seed).build().analyze(KALAH, Limits.nodes(3_000));
    }

    @Test
    void moreNodesPlayBetterKalah() {
        Match match = new Arena<>(Kalah.of(6, 3))
                .play(Player.of(engine, Limits.nodes(3_000)), Player.of(engine, Limits.nodes(200)), 30, 1);
        assertThat(match.eloAtLeast()).as("%s", match).isPositive();
    }
}
