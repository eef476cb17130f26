package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The kept tree, the listener and the threads of MonteCarlo. */
@Timeout(60)
class MonteCarloEngineTest {
    private static final Kalah KALAH = Kalah.of(6, 4);

    @Test
    void aProofIsKeptForTheNextMoveUntilItIsForgotten() {
        MonteCarlo<Nim, Integer> engine = new MonteCarlo<>();
        Nim start = Nim.of(13, 3);
        List<Integer> line = engine.search(start, Limits.none()).line();
        Nim later = start.play(line.get(0)).play(line.get(1));
        assertThat(engine.search(later, Limits.nodes(20)).score()).isEqualTo(Score.win(5));
        engine.forget();
        assertThat(engine.search(later, Limits.nodes(20)).score().isProven()).isFalse();
    }

    @Test
    void everyCallOfPlayIsANode() {
        AtomicLong calls = new AtomicLong();
        MonteCarlo<Watched<Kalah>, Integer> engine = new MonteCarlo<>();
        Watched<Kalah> state = new Watched<>(KALAH, calls::incrementAndGet);
        for (int ply = 0; ply < 6; ply++) {
            calls.set(0);
            SearchResult<Integer> result = engine.search(state, Limits.nodes(2_000));
            assertThat(List.of(result.nodes(), calls.get())).containsOnly(2_000L);
            state = state.play(result.move());
        }
    }

    @Test
    void theListenerHearsOfEachDoublingAndOfTheResult() {
        List<SearchResult<Integer>> heard = new ArrayList<>();
        SearchResult<Integer> result = MonteCarlo.<Kalah, Integer>builder()
                .listener((depth, soFar, time) -> heard.add(soFar))
                .build()
                .search(KALAH, Limits.nodes(20_000));
        assertThat(heard).hasSizeBetween(4, 6).endsWith(result);
        assertThat(heard).extracting(SearchResult::nodes).isSorted();
    }

    @Test
    void threadsProveTheSameMargins() {
        for (long seed = 0; seed < 3; seed++) {
            MonteCarlo<Kalah, Integer> engine =
                    MonteCarlo.<Kalah, Integer>builder().threads(3).seed(seed).build();
            assertThat(engine.search(Kalah.of(2, 4), Limits.none()).score()).isEqualTo(Score.points(-12));
            assertThat(engine.search(Kalah.of(3, 2), Limits.none()).score()).isEqualTo(Score.points(4));
            assertThat(engine.search(Kalah.of(4, 1), Limits.none()).score()).isEqualTo(Score.points(2));
        }
    }

    @Test
    void helpersShareTheWorkAndEndWithTheCall() {
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        MonteCarlo.<Watched<Kalah>, Integer>builder()
                .threads(2)
                .build()
                .search(
                        new Watched<>(KALAH, () -> workers.add(Thread.currentThread())),
                        Limits.until(() -> workers.size() > 1));
        assertThat(workers).hasSizeGreaterThan(1).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
    }

    @Test
    void anExceptionOnAHelperReachesTheCallerUnchanged() {
        Thread caller = Thread.currentThread();
        RuntimeException thrown = new ArithmeticException();
        Watched<Kalah> failing = new Watched<>(KALAH, () -> {
            if (!Thread.currentThread().equals(caller)) {
                throw thrown;
            }
        });
        MonteCarlo<Watched<Kalah>, Integer> engine =
                MonteCarlo.<Watched<Kalah>, Integer>builder().threads(2).build();
        assertThatThrownBy(() -> engine.search(failing, Limits.none())).isSameAs(thrown);
        assertThat(engine.search(new Watched<>(KALAH, () -> {}), Limits.nodes(5_000))
                        .nodes())
                .isBetween(5_000L, 15_000L);
    }

    @Test
    void aBadNumberOfThreadsIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MonteCarlo.<Kalah, Integer>builder().threads(0))
                .withMessage("The number of threads must be from 1 to 256, but was 0");
    }
}
