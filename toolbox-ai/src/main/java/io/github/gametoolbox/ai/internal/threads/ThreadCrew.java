package io.github.gametoolbox.ai.internal.threads;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Crew;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets more threads descend a Monte Carlo tree for as long as the caller's does. The caller's thread watches the limits. */
public final class ThreadCrew implements Crew {
    /** A search that has been shorter than this is not worth starting a thread for. */
    private static final long NANOS_BEFORE_HELP = 1_000_000;

    /** Starting and ending a thread takes a good part of a millisecond, so it works for at least this long. */
    private static final long NANOS_OF_A_SHIFT = 20_000_000;

    /** Helpers wait when they are this far ahead of the caller's count, lest they run past a limit that it cannot see. */
    private static final long MOST_UNBOOKED_NODES = 4_096;

    private final int threads;

    public ThreadCrew(int threads) {
        this.threads = threads;
    }

    @Override
    public void work(Budget budget, long end, BooleanSupplier leader, Function<Budget, Runnable> helper) {
        Shift shift = new Shift();
        try {
            while ((budget.nodes() <= end || shift.isYoung()) && shift.failure.get() == null && leader.getAsBoolean()) {
                if (shift.started.isEmpty() && budget.elapsed().toNanos() > NANOS_BEFORE_HELP) {
                    shift.start(budget, helper);
                }
                budget.add(shift.unbookedNodes.getAndSet(0));
            }
        } finally {
            shift.end();
            budget.add(shift.unbookedNodes.get());
            Throwable thrown = shift.failure.get();
            if (thrown != null) {
                ThreadCrew.<RuntimeException>rethrow(thrown);
            }
        }
    }

    @SuppressWarnings("unchecked") // A game in another JVM language may throw a checked exception; it stays unchanged.
    private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }

    private final class Shift {
        final List<Thread> started = new ArrayList<>();
        final AtomicLong unbookedNodes = new AtomicLong();
        final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        private final long began = System.nanoTime();
        private volatile boolean over;

        boolean isYoung() {
            return !started.isEmpty() && System.nanoTime() - began < NANOS_OF_A_SHIFT;
        }

        void start(Budget budget, Function<Budget, Runnable> helper) {
            for (int id = 1; id < threads; id++) {
                Budget own = new Budget(budget.depth(), Budget.ANY, Budget.ANY, () -> over);
                Runnable step = helper.apply(own);
                Thread thread = new Thread(() -> repeat(step, own), "monte-carlo-helper-" + id);
                thread.setDaemon(true);
                thread.start();
                started.add(thread);
            }
        }

        private void repeat(Runnable step, Budget own) {
            long booked = 0;
            try {
                while (!over) {
                    if (unbookedNodes.get() > MOST_UNBOOKED_NODES) {
                        Thread.sleep(1);
                        continue;
                    }
                    step.run();
                    unbookedNodes.addAndGet(own.nodes() - booked);
                    booked = own.nodes();
                }
            } catch (Budget.Spent stopped) {
                unbookedNodes.addAndGet(own.nodes() - booked);
            } catch (Throwable thrown) {
                failure.compareAndSet(null, thrown);
            }
        }

        /** An interrupt does not end the wait, and is kept. */
        void end() {
            over = true;
            boolean interrupted = false;
            for (Thread thread : started) {
                while (thread.isAlive()) {
                    try {
                        thread.join();
                    } catch (InterruptedException e) {
                        interrupted = true;
                    }
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
