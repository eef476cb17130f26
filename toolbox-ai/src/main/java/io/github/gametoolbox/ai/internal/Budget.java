package io.github.gametoolbox.ai.internal;

import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Counts one thread's nodes and watches its limits. It looks at every node, since a game's nodes may be slow. */
public final class Budget {
    /** No limit on the nodes or the time. */
    public static final long ANY = Long.MAX_VALUE;

    /** No limit on the depth. */
    public static final int ANY_DEPTH = Scores.MAX_PLIES + 1;

    /** Unwinds a search that has reached a limit or was interrupted. It never leaves the library. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        Spent() {
            super(null, null, false, false);
        }
    }

    /** What the public {@code Limits} are to every package that searches: cast them to this. */
    public interface Source {
        /** Starts the clock. */
        Budget budget();
    }

    private final int depth;
    private final long nanos;
    private final List<BooleanSupplier> stops;
    private final boolean watching;
    private final long start = System.nanoTime();
    private final long maxNodes;
    private long nodes;

    public Budget(int depth, long nanos, long maxNodes, List<BooleanSupplier> stops) {
        this.depth = depth;
        this.nanos = nanos;
        this.maxNodes = maxNodes;
        this.stops = stops;
        this.watching = nanos != ANY || !stops.isEmpty();
    }

    public static Budget until(BooleanSupplier stop) {
        return new Budget(ANY_DEPTH, ANY, ANY, List.of(stop));
    }

    /** Pays for one node, or throws {@link Spent}. */
    public void spend() {
        if (nodes >= maxNodes) {
            throw new Spent();
        }
        check();
        nodes++;
    }

    /** Throws {@link Spent} if the time is up or somebody wants the search stopped. */
    public void check() {
        if (Thread.currentThread().isInterrupted() || (watching && mustStop())) {
            throw new Spent();
        }
    }

    private boolean mustStop() {
        for (BooleanSupplier stop : stops) {
            if (stop.getAsBoolean()) {
                return true;
            }
        }
        return nanos != ANY && System.nanoTime() - start >= nanos;
    }

    /** Books the nodes of other threads. */
    public void add(long more) {
        nodes += more;
    }

    public long nodes() {
        return nodes;
    }

    public int depth() {
        return depth;
    }

    /** Whether a limit other than the depth can end the search. */
    public boolean canRunOut() {
        return watching || maxNodes != ANY;
    }

    public boolean isDepthAlone() {
        return depth != ANY_DEPTH && !canRunOut();
    }

    public boolean isUnlimited() {
        return depth == ANY_DEPTH && !canRunOut();
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
