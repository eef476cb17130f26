package io.github.gametoolbox.ai;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Counts one thread's nodes and watches its limits. It looks at every node, since a game's nodes may be slow. */
final class Budget {
    /** Unwinds a search that has reached a limit or was interrupted. It never leaves the library. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        Spent() {
            super(null, null, false, false);
        }
    }

    private final LimitSet limits;
    private final boolean watching;
    private final long start = System.nanoTime();
    private long maxNodes;
    private long nodes;

    Budget(Limits limits) {
        this.limits = LimitSet.of(limits);
        this.maxNodes = this.limits.nodes();
        this.watching =
                this.limits.nanos() != LimitSet.ANY || !this.limits.stops().isEmpty();
    }

    /** Pays for one node, or throws {@link Spent}. */
    void spend() {
        if (nodes >= maxNodes) {
            throw new Spent();
        }
        check();
        nodes++;
    }

    /** Throws {@link Spent} if the time is up or somebody wants the search stopped. */
    void check() {
        if (Thread.currentThread().isInterrupted() || (watching && mustStop())) {
            throw new Spent();
        }
    }

    private boolean mustStop() {
        for (BooleanSupplier stop : limits.stops()) {
            if (stop.getAsBoolean()) {
                return true;
            }
        }
        return limits.nanos() != LimitSet.ANY && System.nanoTime() - start >= limits.nanos();
    }

    /** Tightens the node limit for the rest of the call. */
    void allowOnly(long more) {
        maxNodes = Math.min(maxNodes, nodes + more);
    }

    /** Books the nodes of other threads. */
    void add(long more) {
        nodes += more;
    }

    long nodes() {
        return nodes;
    }

    LimitSet limits() {
        return limits;
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
