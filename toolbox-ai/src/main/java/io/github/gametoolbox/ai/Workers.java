package io.github.gametoolbox.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Runs the one search on several threads. The only class that starts any.
 *
 * <p>Helpers work on the same probe as the caller's thread and pass on their results through the table alone, so the
 * answer always comes from the caller's own search. To share the work, a thread postpones a move that another is
 * already inside, as in Weill's ABDADA. Helpers live for one probe, and are not started for a short one.
 */
final class Workers<S extends GameState<S, M>, M> implements Team<S, M> {
    private static final int REPORTED_PLIES = 64;
    private static final long NANOS_BEFORE_HELP = 200_000;

    private final Knowledge<S, M> knowledge;
    private final Table<S> table;
    private final Budget budget;

    /** The keys on each thread's path, the caller's first. Read without locks: a stale key only changes the order. */
    private final long[][] paths;

    private final List<Thread> helpers = new ArrayList<>();
    private final AtomicLong unbookedNodes = new AtomicLong();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile boolean dismissed;

    /** The probe under way, until helpers are started for it. */
    private @Nullable Probe<S, M> unshared;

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
        dismissed = false;
    }

    @Override
    public void report(Frame<S, M> frame) {
        publish(0, frame);
        if (unshared != null && System.nanoTime() - began > NANOS_BEFORE_HELP) {
            startHelpers(unshared);
            unshared = null;
        }
        collect();
    }

    @Override
    public boolean isBusy(int ply, long key) {
        return isBusyFor(0, ply, key);
    }

    @Override
    public void end() {
        dismissed = true;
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
        collect();
    }

    private void startHelpers(Probe<S, M> probe) {
        for (int id = 1; id < paths.length; id++) {
            Thread thread = new Thread(new Helper(id, probe), "minimax-helper-" + id);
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
            if (frame.ply < REPORTED_PLIES && paths[id][frame.ply] != frame.node.key) {
                paths[id][frame.ply] = frame.node.key;
            }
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

    private final class Helper implements Team<S, M>, Runnable {
        private final int id;
        private final Probe<S, M> probe;
        private @Nullable Budget own;
        private long booked;

        Helper(int id, Probe<S, M> probe) {
            this.id = id;
            this.probe = probe;
        }

        @Override
        public void run() {
            try {
                // Made on this thread, so that its counter shares no cache line with the caller's.
                own = new Budget(Limits.until(() -> dismissed));
                new AlphaBeta<>(knowledge, table, own, this).answer(probe);
            } catch (Budget.Spent | Bottomless e) {
                // The caller's search goes on alone, and finds out for itself what it needs to.
            } catch (Throwable thrown) {
                failure.compareAndSet(null, thrown);
            } finally {
                book();
            }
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
