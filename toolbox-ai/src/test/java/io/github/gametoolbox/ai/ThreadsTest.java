package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadsTest {
    private static final Kalah HUGE = Kalah.of(9, 9);

    /** Six bits a hole and the side to move; the seeds in the second store follow from the rest. */
    private static final Knowledge<Kalah, Integer> KEYED = new Knowledge<>() {
        @Override
        public Optional<ToLongFunction<Kalah>> key() {
            return Optional.of(state -> state.holes().stream()
                    .limit(9)
                    .mapToLong(seeds -> seeds)
                    .reduce(state.turn() == Side.FIRST ? 0 : 1, (key, seeds) -> key << 6 | seeds));
        }
    };

    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private final Minimax<Watched<Kalah>, Integer> ai =
            Minimax.<Watched<Kalah>, Integer>builder().threads(3).build();

    @Tag("slow")
    @Property(seed = "1", tries = 24)
    void threadsGiveTheSameProvenScores(@ForAll long seed, @ForAll boolean keyed, @ForAll boolean tiny) {
        Kalah state = Kalah.of(4, 4);
        Dice random = new Dice(seed);
        for (int ply = 0; ply < 9 && !state.play(state.moves().get(0)).outcome().isOver(); ply++) {
            Kalah next =
                    state.play(state.moves().get(random.nextInt(state.moves().size())));
            state = next.outcome().isOver() ? state : next;
        }
        Minimax<Kalah, Integer> parallel = (keyed ? Minimax.builder(KEYED) : Minimax.<Kalah, Integer>builder())
                .threads(2 + random.nextInt(3))
                .tableBytes(tiny ? 50_000 : 16 << 20)
                .build();
        List<ScoredMove<Integer>> exact = new Minimax<Kalah, Integer>().analyze(state, Limits.none());
        assertThat(parallel.search(state, Limits.depth(8)).line()).isNotEmpty();
        SearchResult<Integer> result = parallel.solve(state);
        assertThat(result.score()).isEqualTo(exact.get(0).score()).isEqualTo(Oracle.playOut(state, result.line()));
        assertThat(parallel.analyze(state, Limits.none())).isEqualTo(exact);
    }

    @Test
    void helpersAreDaemonsWhoseNodesCountAndWhoEndWithTheCall() {
        AtomicLong moves = new AtomicLong();
        Watched<Kalah> state = new Watched<>(HUGE, () -> {
            moves.incrementAndGet();
            threads.add(Thread.currentThread());
        });
        SearchResult<Integer> result = ai.search(state, Limits.until(() -> threads.size() >= 3));
        assertThat(result.nodes()).isEqualTo(moves.get());
        assertThat(threads.remove(Thread.currentThread())).isTrue();
        assertThat(threads).hasSizeGreaterThan(1).allMatch(Thread::isDaemon).noneMatch(Thread::isAlive);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anExceptionOnAnyThreadReachesTheCallerUnchanged(boolean onHelper) {
        Thread caller = Thread.currentThread();
        Error fault = new StackOverflowError("in the user's game");
        Watched<Kalah> state = new Watched<>(HUGE, () -> {
            threads.add(Thread.currentThread());
            if (threads.size() > 1 && onHelper != Thread.currentThread().equals(caller)) {
                throw fault;
            }
        });
        assertThatThrownBy(() -> ai.solve(state)).isSameAs(fault);
        assertThat(threads).filteredOn(Thread::isAlive).containsExactly(caller);
        assertThat(ai.solve(new Watched<>(Kalah.of(4, 2), () -> {})).score()).isEqualTo(Score.points(6));
    }

    @Test
    void anInterruptEndsTheHelpersAndKeepsTheFlag() {
        Thread caller = Thread.currentThread();
        AtomicBoolean once = new AtomicBoolean();
        Watched<Kalah> state = new Watched<>(HUGE, () -> {
            threads.add(Thread.currentThread());
            if (threads.size() > 1 && once.compareAndSet(false, true)) {
                caller.interrupt();
            }
        });
        assertThatExceptionOfType(CancellationException.class).isThrownBy(() -> ai.solve(state));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(threads).filteredOn(Thread::isAlive).containsExactly(caller);
    }
}
