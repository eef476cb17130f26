package io.github.gametoolbox.ai.internal.threads;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.EndlessLine;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import io.github.gametoolbox.ai.internal.alphabeta.Teamwork;
import io.github.gametoolbox.ai.internal.table.ProvenWins;
import io.github.gametoolbox.ai.internal.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the one search on several threads. The only class that starts any for it.
 *
 * <p>Helpers work on the same probe as the caller's thread and pass on their results through the table alone, so the
 * answer always comes from the caller's own search. {@link MoveSharing} keeps them from all doing the same.
 * Helpers are started once a call has proved not to be short, and then wait for each next probe, until the call ends.
 */
public final class Workers<S, M> {
    private static final long NANOS_BEFORE_HELP = 200_000;

    /** Waking a thread takes about this long, and most waits are shorter. */
    private static final long NANOS_BEFORE_SLEEP = 200_000;

    private final Game<S, M> game;
    private final Table<S> table;
    private final @Nullable ProvenWins<S> wins;
    private final Budget budget;
    private final int threads;
    private final ThreadPaths paths;
    private final long began = System.nanoTime();

    /** Made in the constructor, so that a program without threads cannot reach its code. The browser needs that. */
    private final Teamwork<S, M> leader;

    private final List<Thread> helpers = new ArrayList<>();
    private final AtomicLong unbookedNodes = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final AtomicInteger working = new AtomicInteger();
    private volatile boolean disbanded;

    /** The probe under way. */
    private volatile @Nullable Probe<S, M> shared;

    public Workers(int threads, Game<S, M> game, Table<S> table, @Nullable ProvenWins<S> wins, Budget budget) {
        this.game = game;
        this.table = table;
        this.wins = wins;
        this.budget = budget;
        this.threads = threads;
        this.paths = new ThreadPaths(threads);
        this.leader = new Leader();
    }

    /** The hook for the search on the caller's thread. */
    public Teamwork<S, M> leader() {
        return leader;
    }

    /** Ends the helpers. The call to the engine does so however it ends. */
    public void disband() {
        disbanded = true;
        signal();
        for (Thread helper : helpers) {
            blockUntil(() -> !helper.isAlive(), helper::join);
        }
    }

    /** Returns when the condition holds. Whoever makes it hold must then {@link #signal}. */
    private void await(BooleanSupplier condition) {
        long start = System.nanoTime();
        while (System.nanoTime() - start < NANOS_BEFORE_SLEEP) {
            if (condition.getAsBoolean()) {
                return;
            }
        }
        synchronized (this) {
            blockUntil(condition, this::wait);
        }
    }

    private interface Blocking {
        void block() throws InterruptedException;
    }

    /** An interrupt does not end the wait, and is kept. */
    private static void blockUntil(BooleanSupplier condition, Blocking blocking) {
        boolean interrupted = false;
        while (!condition.getAsBoolean()) {
            try {
                blocking.block();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void signal() {
        notifyAll();
    }

    private void startHelpers() {
        for (int id = 1; id < threads; id++) {
            int number = id; // The helper is made on its own thread, so that it shares no cache line with the caller.
            Thread thread = new Thread(() -> new Helper(number).run(), "minimax-helper-" + id);
            thread.setDaemon(true);
            thread.start();
            helpers.add(thread);
        }
    }

    private void collect() {
        budget.add(unbookedNodes.getAndSet(0));
        Throwable thrown = failure.getAndSet(null);
        if (thrown != null) {
            Workers.<RuntimeException>rethrow(thrown);
        }
    }

    @SuppressWarnings("unchecked") // A game in another JVM language may throw a checked exception; it stays unchanged.
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    private final class Leader extends MoveSharing<S, M> {
        Leader() {
            super(0, paths, table);
        }

        @Override
        public void begin(Probe<S, M> probe) {
            shared = probe;
            signal();
        }

        @Override
        void report() {
            if (helpers.isEmpty() && System.nanoTime() - began > NANOS_BEFORE_HELP) {
                startHelpers();
            }
            collect();
        }

        @Override
        public void end() {
            shared = null;
            await(() -> working.get() == 0);
            collect();
        }
    }

    @SuppressWarnings("ReferenceEquality") // An equal probe may be asked again, and is then a new piece of work.
    private final class Helper extends MoveSharing<S, M> {
        private @Nullable Probe<S, M> probe;
        private @Nullable Budget own;
        private @Nullable AlphaBeta<S, M> search;
        private long booked;

        Helper(int id) {
            super(id, paths, table);
        }

        void run() {
            while (!disbanded) {
                // Counted before it looks, so that end() either waits for this helper or has withdrawn the probe.
                working.incrementAndGet();
                Probe<S, M> next = shared;
                if (next != null && next != probe) {
                    probe = next;
                    help(next);
                }
                if (working.decrementAndGet() == 0) {
                    signal();
                }
                await(() -> disbanded || (shared != null && shared != probe));
            }
        }

        private void help(Probe<S, M> next) {
            try {
                if (search == null) {
                    own = Budget.until(() -> shared != probe);
                    search = new AlphaBeta<>(game, table, wins, own, this);
                }
                search.answer(next);
            } catch (Budget.Spent | EndlessLine e) {
                // The caller's search goes on alone, and finds out for itself what it needs to.
            } catch (Throwable thrown) {
                failure.compareAndSet(null, thrown);
            } finally {
                book();
            }
        }

        @Override
        public void begin(Probe<S, M> next) {}

        @Override
        void report() {
            book();
        }

        @Override
        public void end() {}

        private void book() {
            if (own != null) {
                unbookedNodes.addAndGet(own.nodes() - booked);
                booked = own.nodes();
            }
        }
    }
}
