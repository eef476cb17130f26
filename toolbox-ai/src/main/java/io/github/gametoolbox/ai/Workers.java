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
 * answer always comes from the caller's own search. To share the work, a thread postpones a move that another is
 * already inside, as in Weill's ABDADA. Helpers are started by the first probe that is not short, and then wait for
 * each next one, until the call to the engine ends.
 */
final class Workers<S extends GameState<S, M>, M> implements Team<S, M> {
    private static final int REPORTED_PLIES = 64;
    private static final long NANOS_BEFORE_HELP = 200_000;

    /** Waking a thread takes about this long, and most waits are shorter. */
    private static final long NANOS_BEFORE_SLEEP = 200_000;

    private final Knowledge<S, M> knowledge;
    private final Table<S> table;
    private final Budget budget;

    /** The keys on each thread's path, the caller's first. Read without locks: a stale key only changes the order. */
    private final long[][] paths;

    private final List<Thread> helpers = new ArrayList<>();
    private final AtomicLong unbookedNodes = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final AtomicInteger working = new AtomicInteger();
    private volatile boolean disbanded;

    /** The probe under way: first the caller's own, and then shared with the helpers. */
    private @Nullable Probe<S, M> unshared;

    private volatile @Nullable Probe<S, M> shared;

    private long began;

    Workers(int threads, Knowledge<S, M> knowledge, Table<S> table, Budget budget) {
        this.knowledge = knowledge;
        this.table = table;
        this.budget = budget;
        this.paths = new long[threads][REPORTED_PLIES];
    }

    @Override
    public void begin(Probe<S, M> probe) {
        unshared = probe;
        began = System.nanoTime();
    }

    @Override
    public void report(Frame<S, M> frame) {
        publish(0, frame);
        if (unshared != null && (!helpers.isEmpty() || System.nanoTime() - began > NANOS_BEFORE_HELP)) {
            shared = unshared;
            unshared = null;
            startHelpers();
            signal();
        }
        collect();
    }

    @Override
    public void enter(int ply, long key) {
        publish(0, ply, key);
    }

    @Override
    public boolean isBusy(int ply, long key) {
        return isBusyFor(0, ply, key);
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
        boolean interrupted = false;
        while (!helpers.isEmpty()) {
            try {
                helpers.get(0).join();
                helpers.remove(0);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns when the condition holds. Whoever makes it hold must then {@link #signal}. An interrupt is kept. */
    private void await(BooleanSupplier condition) {
        for (long start = System.nanoTime(); System.nanoTime() - start < NANOS_BEFORE_SLEEP; Thread.onSpinWait()) {
            if (condition.getAsBoolean()) {
                return;
            }
        }
        boolean interrupted = false;
        synchronized (this) {
            while (!condition.getAsBoolean()) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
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
        for (int id = helpers.size() + 1; id < paths.length; id++) {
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

    private void publish(int id, Frame<S, M> deepest) {
        for (Frame<S, M> frame = deepest; frame != null; frame = frame.parent) {
            publish(id, frame.ply, frame.node.key);
        }
    }

    private void publish(int id, int ply, long key) {
        if (ply < REPORTED_PLIES && paths[id][ply] != key) {
            paths[id][ply] = key;
        }
    }

    private boolean isBusyFor(int id, int ply, long key) {
        for (int other = 0; other < paths.length && ply < REPORTED_PLIES; other++) {
            if (other != id && paths[other][ply] == key) {
                return true;
            }
        }
        return false;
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
        public void enter(int ply, long key) {
            publish(id, ply, key);
        }

        @Override
        public void report(Frame<S, M> frame) {
            publish(id, frame);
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

        @Override
        public boolean isBusy(int ply, long key) {
            return isBusyFor(id, ply, key);
        }
    }
}
