package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Limits;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** The limits of one training. Only the caller's thread asks them, as they promise, and it stops the others. */
final class Allowance {
    /** A thread books its nodes in bundles, or the threads would wait for each other at the counter. */
    private static final int BUNDLE = 64;

    private final Limits limits;
    private final long began = System.nanoTime();
    private final AtomicLong booked = new AtomicLong();
    private final Counter caller = new Counter();
    private volatile boolean isStopped;

    private final class Counter implements Meter {
        private int unbooked;

        @Override
        public void spend() {
            if (isStopped) {
                throw new Spent();
            }
            if (++unbooked == BUNDLE) {
                booked.addAndGet(unbooked);
                unbooked = 0;
            }
        }
    }

    Allowance(Limits limits) {
        this.limits = limits;
    }

    Meter ofCaller() {
        return () -> {
            if (Thread.currentThread().isInterrupted() || limits.isReached(nodes(), elapsed())) {
                stop();
            }
            caller.spend();
        };
    }

    Meter ofHelper() {
        return new Counter();
    }

    void stop() {
        isStopped = true;
    }

    boolean canRunOut() {
        return limits.canBeReached();
    }

    /** For the caller's thread. */
    long nodes() {
        return booked.get() + caller.unbooked;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }
}
