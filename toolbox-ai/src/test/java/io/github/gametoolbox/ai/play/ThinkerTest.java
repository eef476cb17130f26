package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The test's own thread is the interface's: it runs what the thinker posts to a queue. */
@Timeout(60)
class ThinkerTest {
    /** A game that no search gets to the end of. */
    private record Wide(long path, Side turn) implements GameState<Wide, Integer> {
        @Override
        public List<Integer> moves() {
            return List.of(1, 2, 3, 4, 5, 6);
        }

        @Override
        public Wide play(Integer move) {
            return new Wide(7 * path + move, turn.other());
        }

        @Override
        public Outcome outcome() {
            return Outcome.ONGOING;
        }
    }

    private static final Wide START = new Wide(0, Side.FIRST);

    private final BlockingQueue<Runnable> posted = new LinkedBlockingQueue<>();
    private final Thinker thinker = new Thinker(posted::add);
    private final List<Object> heard = new ArrayList<>();

    private void finish() throws InterruptedException {
        while (thinker.isThinking()) {
            posted.take().run();
        }
    }

    @Test
    void progressAndThenTheAnswerArriveOnTheInterfacesThread() throws InterruptedException {
        Minimax<Wide, Integer> engine = Minimax.<Wide, Integer>builder()
                .listener((depth, result, time) -> thinker.report(() -> heard.add(depth)))
                .build();
        thinker.think(() -> engine.search(START, Limits.depth(3)), result -> heard.add(Thread.currentThread()));
        thinker.report(() -> heard.add("not from the work"));
        finish();
        assertThat(heard).containsExactly(1, 2, 3, Thread.currentThread());
    }

    @Test
    void whatIsAlreadyOnItsWayIsDroppedByACancel() throws InterruptedException {
        thinker.think(
                () -> {
                    thinker.report(() -> heard.add("progress"));
                    return "answer";
                },
                heard::add);
        List<Runnable> late = List.of(posted.take(), posted.take());
        assertThat(thinker.isThinking()).isTrue();
        thinker.cancel();
        late.forEach(Runnable::run);
        assertThat(heard).isEmpty();
        assertThat(thinker.isThinking()).isFalse();
    }

    @Test
    void cancellingAndRestartingAtOnceIsSafeAndLeavesNoThread() throws InterruptedException {
        Minimax<Wide, Integer> engine = new Minimax<>();
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Random random = new Random(1);
        for (int trial = 0; trial < 1_000; trial++) {
            Limits limits = trial % 2 == 0 ? Limits.depth(60) : Limits.nodes(random.nextInt(50));
            CountDownLatch begun = new CountDownLatch(1);
            thinker.think(
                    () -> {
                        threads.add(Thread.currentThread());
                        return engine.search(START, limits.and(Limits.until(() -> {
                            begun.countDown();
                            return false;
                        })));
                    },
                    heard::add);
            if (trial % 4 == 0) {
                begun.await();
            }
            if (trial % 3 == 0) {
                thinker.cancel();
            }
            // A stray interrupt would cut this search short.
            thinker.think(
                    () -> {
                        threads.add(Thread.currentThread());
                        return engine.search(START, Limits.depth(2)).depth();
                    },
                    heard::add);
            finish();
            assertThat(heard).containsExactly(2);
            heard.clear();
        }
        for (Thread thread : threads) {
            thread.join();
            assertThat(thread.isDaemon()).isTrue();
        }
    }

    @Test
    void newWorkWaitsForOldWorkThatIsSlowToStopButTheCallerDoesNot() throws InterruptedException {
        CompletableFuture<Boolean> begun = new CompletableFuture<>();
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        thinker.think(() -> begun.complete(true) && release.join(), heard::add);
        begun.join();
        thinker.think(() -> heard.add("never begun"), heard::add);
        thinker.think(() -> "released: " + release.isDone(), heard::add);
        release.complete(true);
        finish();
        assertThat(heard).containsExactly("released: true");
    }

    @Test
    void aFailureIsThrownUnchangedOnTheInterfacesThread() throws InterruptedException {
        Error failure = new StackOverflowError();
        thinker.think(
                () -> {
                    throw failure;
                },
                heard::add);
        assertThatThrownBy(this::finish).isSameAs(failure);
        thinker.think(() -> "next", heard::add);
        finish();
        assertThat(heard).containsExactly("next");
    }

    @SuppressWarnings("unchecked") // Kotlin and Scala throw anything without declaring it.
    private static <E extends Throwable> Object undeclared(Throwable thrown) throws E {
        throw (E) thrown;
    }

    @Test
    void whateverIsThrownIsDeliveredAndTheNextWorkRuns() throws InterruptedException {
        for (Throwable failure : List.of(new Throwable(), new InterruptedException())) {
            thinker.think(() -> ThinkerTest.<RuntimeException>undeclared(failure), heard::add);
            assertThatThrownBy(this::finish).cause().isSameAs(failure);
        }
        thinker.think(() -> "next", heard::add);
        finish();
        assertThat(heard).containsExactly("next");
    }

    @Test
    void anExecutorThatRefusesDoesNotJamTheThinker() {
        CompletableFuture<Throwable> reported = new CompletableFuture<>();
        Thinker refused = new Thinker(task -> {
            if (!reported.isDone()) {
                throw new RejectedExecutionException();
            }
            task.run();
        });
        refused.think(
                () -> {
                    Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> reported.complete(failure));
                    return 1;
                },
                heard::add);
        assertThat(reported.join()).isInstanceOf(RejectedExecutionException.class);
        CompletableFuture<Integer> next = new CompletableFuture<>();
        refused.think(() -> 2, next::complete);
        assertThat(next.join()).isEqualTo(2);
    }
}
