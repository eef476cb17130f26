package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LimitsTest {
    private static final Kalah SMALL = Kalah.of(3, 2);
    private static final Kalah HUGE = Kalah.of(9, 9);

    private final Minimax<Kalah, Integer> ai = new Minimax<>();

    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    @Test
    void otherWorkCanAskWhetherTheLimitsAreReached() {
        Duration second = Duration.ofSeconds(1);
        Limits both = Limits.nodes(10).and(Limits.time(second));
        assertThat(both.isReached(9, second.minusNanos(1))).isFalse();
        assertThat(both.isReached(10, Duration.ZERO)).isTrue();
        assertThat(both.isReached(0, second)).isTrue();
        assertThat(Limits.until(() -> true).isReached(0, Duration.ZERO)).isTrue();
        assertThat(Limits.depth(1).isReached(Long.MAX_VALUE, Duration.ofDays(1_000_000)))
                .isFalse();
        assertThat(Stream.of(Limits.none(), Limits.depth(1), both, Limits.until(() -> false))
                        .map(Limits::canBeReached))
                .containsExactly(false, false, true, true);
    }

    @Test
    void aSearchStoppedAfterAnyNumberOfNodesLeavesTheTableSound() {
        List<ScoredMove<Integer>> exact = new Minimax<Kalah, Integer>().analyze(SMALL, Limits.none());
        for (int nodes = 0; nodes < 300; nodes++) {
            Minimax<Kalah, Integer> stopped = new Minimax<>();
            SearchResult<Integer> result = stopped.search(SMALL, Limits.nodes(nodes));
            assertThat(result.nodes()).isEqualTo(nodes).isEqualTo(stopped.totalNodes());
            assertThat(SMALL.moves()).contains(result.move());
            stopped.tryProve(SMALL, Limits.nodes(nodes));
            assertThat(stopped.analyze(SMALL, Limits.none())).isEqualTo(exact);
        }
    }

    @Test
    void theShortestTimeStillGivesALegalMoveAndAScoreForEach() {
        for (Duration time : List.of(Duration.ZERO, Duration.ofNanos(1), Duration.ofMillis(5))) {
            assertThat(HUGE.moves()).contains(ai.search(HUGE, Limits.time(time)).move());
            assertThat(ai.analyze(HUGE, Limits.time(time)))
                    .hasSize(9)
                    .noneMatch(move -> move.score().isProven());
            assertThat(ai.tryProve(HUGE, Limits.time(time))).isEmpty();
        }
    }

    @Property(seed = "3", tries = 100)
    void noTimeAtAllIsEnoughForAWinInOne(@ForAll long seed, @ForAll boolean monteCarlo) {
        for (GraphGame state : GraphGame.cyclic(seed, 20).positions()) {
            Outcome win = Outcome.win(state.turn());
            if (state.moves().stream()
                    .anyMatch(move -> state.play(move).outcome().equals(win))) {
                Engine<GraphGame, Integer> engine = monteCarlo ? new MonteCarlo<>() : new Minimax<>();
                SearchResult<Integer> result = engine.search(state, Limits.clock(Duration.ofMillis(50), Duration.ZERO));
                assertThat(result.score()).isEqualTo(Score.win(1));
                assertThat(state.play(result.move()).outcome()).isEqualTo(win);
            }
        }
    }

    @Test
    void movesThatThereWasNoTimeForAreScoredAtAGlance() {
        Knowledge<Nim, Integer> bySticks = new Knowledge<>() {
            @Override
            public int evaluate(Nim state) {
                return state.sticks();
            }
        };
        assertThat(Minimax.builder(bySticks).build().analyze(Nim.of(3, 3), Limits.nodes(0)))
                .extracting(ScoredMove::toString)
                .containsExactly("3: win in 1", "2: about -1", "1: about -2");
    }

    @Test
    void theFirstLimitReachedEndsTheSearch() {
        Limits generous = Limits.time(Duration.ofSeconds(Long.MAX_VALUE)).and(Limits.until(() -> false));
        assertThat(ai.search(HUGE, generous.and(Limits.nodes(700)).and(Limits.nodes(900)))
                        .nodes())
                .isEqualTo(700);
        assertThat(new Minimax<Kalah, Integer>()
                        .search(HUGE, Limits.depth(5).and(generous).and(Limits.depth(3)))
                        .line())
                .hasSize(3);
        AtomicInteger asked = new AtomicInteger();
        assertThat(ai.search(HUGE, generous.and(Limits.until(() -> asked.incrementAndGet() > 50)))
                        .nodes())
                .isEqualTo(50);
    }

    @Test
    void anInterruptEndsASearchAndCancelsASolve() {
        AtomicInteger moves = new AtomicInteger();
        Watched<Kalah> state = new Watched<>(HUGE, () -> {
            if (moves.incrementAndGet() % 500 == 0) {
                Thread.currentThread().interrupt();
            }
        });
        Minimax<Watched<Kalah>, Integer> engine = new Minimax<>();
        assertThat(engine.search(state, Limits.none()).nodes()).isEqualTo(500);
        assertThat(Thread.interrupted()).isTrue();
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> engine.solve(state));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(engine.analyze(state, Limits.none())).hasSize(9);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(engine.solve(new Watched<>(SMALL, () -> {})).score()).isEqualTo(Score.points(4));
    }

    @Test
    void anInterruptCancelsEvenWhatTheTableCouldAnswer() {
        assertThat(ai.winner(SMALL)).contains(Side.FIRST);
        Thread.currentThread().interrupt();
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> ai.winner(SMALL));
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> ai.prove(SMALL));
    }

    @Test
    void aProofWithinItsLimitsIsExact() {
        assertThat(ai.tryProve(SMALL, Limits.nodes(100_000))).contains(ai.prove(SMALL));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ai.tryProve(SMALL, Limits.depth(3)))
                .withMessageContaining("depth 3");
    }

    @Test
    void aListenerHearsEachFinishedDepth() {
        List<Integer> depths = new ArrayList<>();
        List<SearchResult<Integer>> results = new ArrayList<>();
        List<Duration> times = new ArrayList<>();
        Minimax<Kalah, Integer> engine = Minimax.<Kalah, Integer>builder()
                .listener((depth, result, time) -> {
                    depths.add(depth);
                    results.add(result);
                    times.add(time);
                })
                .build();
        SearchResult<Integer> last = engine.search(HUGE, Limits.depth(4));
        assertThat(depths).containsExactly(1, 2, 3, 4);
        assertThat(results)
                .endsWith(last)
                .extracting(SearchResult::nodes)
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(results).extracting(result -> result.line().size()).isEqualTo(depths);
        assertThat(times).isSorted();

        depths.clear();
        engine.analyze(HUGE, Limits.depth(2));
        SearchResult<Integer> solved = engine.solve(SMALL);
        assertThat(depths).containsExactly(1, 2, Score.MAX_PLIES);
        assertThat(results).endsWith(solved);
    }

    @Test
    void senselessLimitsAndSettingsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.depth(0)).withMessageContaining("0");
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.nodes(-1)).withMessageContaining("-1");
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.time(Duration.ofMillis(-1)));
        Minimax.Builder<Nim, Integer> builder = Minimax.builder();
        for (int bad : new int[] {0, 16_001}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> builder.threads(bad))
                    .withMessageContaining("1 to 256");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> builder.tableMegabytes(bad))
                    .withMessageContaining("1 to 16000");
        }
    }

    @Test
    void limitsSayWhatTheyAre() {
        assertThat(Limits.none()).hasToString("no limits");
        assertThat(Limits.until(() -> true)
                        .and(Limits.nodes(5))
                        .and(Limits.depth(2))
                        .and(Limits.time(Duration.ofSeconds(1))))
                .hasToString("depth 2 and time PT1S and 5 nodes and until stopped");
    }

    @Test
    void aSeedChoosesAmongEquallyGoodMoves() {
        Set<Integer> solved = new HashSet<>();
        Set<Integer> searched = new HashSet<>();
        for (long seed = 0; seed < 30; seed++) {
            Minimax.Builder<Nim, Integer> builder =
                    Minimax.<Nim, Integer>builder().seed(seed);
            assertThat(builder.build().solve(Nim.of(8, 3)))
                    .isEqualTo(builder.build().solve(Nim.of(8, 3)));
            assertThat(builder.build().solve(Nim.of(9, 3)).move()).isEqualTo(1);
            solved.add(builder.build().solve(Nim.of(8, 3)).move());
            searched.add(builder.build().search(Nim.of(8, 3), Limits.depth(2)).move());
        }
        assertThat(solved).isEqualTo(searched).containsExactlyInAnyOrder(1, 2, 3);
    }

    @Property(seed = "1")
    void aClockIsNeverRunDownEvenIfEveryMoveComesLate(
            @ForAll @IntRange(min = 50, max = 10_000_000) int millis, @ForAll @IntRange(max = 60_000) int increment) {
        Duration left = Duration.ofMillis(millis);
        for (int move = 0; move < 500; move++) {
            long nanos = LimitSet.of(Limits.clock(left, Duration.ofMillis(increment)))
                    .nanos();
            left = left.minusNanos(nanos).minus(nanos > 0 ? Duration.ofMillis(40) : Duration.ZERO);
            assertThat(left).isPositive();
            left = left.plusMillis(increment);
        }
    }

    @Test
    void aClockGivesAThirtiethAndMostOfTheIncrement() {
        assertThat(Limits.clock(Duration.ofMillis(30_050), Duration.ofSeconds(2)))
                .hasToString("time PT2.5S");
        assertThatIllegalArgumentException().isThrownBy(() -> Limits.clock(Duration.ofMillis(-1), Duration.ZERO));
    }

    @Test
    void aResultTellsItsDepth() {
        assertThat(Stream.of(Limits.nodes(0), Limits.depth(5))
                        .map(limits -> new Minimax<Kalah, Integer>()
                                .search(Kalah.of(6, 4), limits)
                                .depth()))
                .containsExactly(0, 5);
        assertThat(new Minimax<Kalah, Integer>().solve(Kalah.of(3, 2)).depth()).isEqualTo(Score.MAX_PLIES);
    }

    @Property(seed = "2", tries = 60)
    void anEngineThatForgetsAnswersAsANewOne(@ForAll long seed, @ForAll @IntRange(max = Hooks.ALL) int hooks) {
        GraphGame game = GraphGame.acyclic(seed, 80);
        for (Engine<GraphGame, Integer> engine : List.of(
                Minimax.builder(new Hooks(Oracle.scores(game), hooks))
                        .seed(seed)
                        .build(),
                MonteCarlo.<GraphGame, Integer>builder().seed(seed).build())) {
            Supplier<List<SearchResult<Integer>>> round = () -> game.positions().stream()
                    .map(state -> engine.search(state, Limits.nodes(200)))
                    .toList();
            List<SearchResult<Integer>> fresh = round.get();
            engine.forget();
            assertThat(round.get()).isEqualTo(fresh);
        }
    }
}
