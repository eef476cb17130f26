package io.github.gametoolbox.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs the one search on several threads. The only class that starts any.
 *
 * <p>Helpers work on the same probe as the caller's thread and pass on their results through the table alone, so the
 * answer always comes from the caller's own search. {@link Teamwork} keeps them from all doing the same.
 * Helpers are started once a call has proved not to be short, and then wait for each next probe, until the call ends.
 */
final class Workers<S extends GameState<S, M>, M> implements Team<S, M> {
    private static final long NANOS_BEFORE_HELP = 200_000;

    /** Waking a thread takes about this long, and most waits are shorter. */
    private static final long NANOS_BEFORE_SLEEP = 200_000;

    private final Knowledge<S, M> knowledge;
    private final Table<S> table;
    private final Budget budget;
    private final int threads;
    private final Whereabouts whereabouts;
    private final long began = System.nanoTime();

    private final List<Thread> helpers = new ArrayList<>();
    private final AtomicLong unbookedNodes = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final AtomicInteger working = new AtomicInteger();
    private volatile boolean disbanded;

    /** The probe under way. */
    private volatile @Nullable Probe<S, M> shared;

    Workers(int threads, Knowledge<S, M> knowledge, Table<S> table, Budget budget) {
        this.knowledge = knowledge;
        this.table = table;
        this.budget = budget;
        this.threads = threads;
        this.whereabouts = new Whereabouts(threads);
    }

    @Override
    public Whereabouts whereabouts() {
        return whereabouts;
    }

    @Override
    public void begin(Probe<S, M> probe) {
        shared = probe;
        signal();
    }

    @Override
    public void report() {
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

    @Override
    public void disband() {
        disbanded = true;
        signal();
        for (Thread helper : helpers) {
            blockUntil(() -> !helper.isAlive(), helper::join);
        }
    }

    /** Returns when the condition holds. Whoever makes it hold must then {@link #signal}. */
    private void await(BooleanSupplier condition) {
        for (long start = System.nanoTime(); System.nanoTime() - start < NANOS_BEFORE_SLEEP; Thread.onSpinWait()) {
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
            Thread thread = new Thread(new Helper(id), "minimax-helper-" + id);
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

    @SuppressWarnings("ReferenceEquality") // An equal probe may be asked again, and is then a new piece of work.
    private final class Helper implements Team<S, M>, Runnable {
        private final int id;
        private @Nullable Probe<S, M> probe;
        private @Nullable Budget own;
        private @Nullable AlphaBeta<S, M> search;
        private long booked;

        Helper(int id) {
            this.id = id;
        }

        @Override
        public void run() {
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
                    // Made on this thread, so that its counter shares no cache line with the caller's.
                    own = new Budget(Limits.until(() -> shared != probe));
                    search = new AlphaBeta<>(knowledge, table, own, this);
                }
                search.answer(next);
            } catch (Budget.Spent | Bottomless e) {
                // The caller's search goes on alone, and finds out for itself what it needs to.
            } catch (Throwable thrown) {
                failure.compareAndSet(null, thrown);
            } finally {
                book();
            }
        }

        @Override
        public Whereabouts whereabouts() {
            return whereabouts;
        }

        @Override
        public void report() {
            book();
        }

        @Override
        public int thread() {
            return id;
        }

        private void book() {
            if (own != null) {
                unbookedNodes.addAndGet(own.nodes() - booked);
                booked = own.nodes();
            }
        }
    }
}
