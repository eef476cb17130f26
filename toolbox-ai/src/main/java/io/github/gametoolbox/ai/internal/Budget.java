package io.github.gametoolbox.ai.internal;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Counts one thread's nodes and watches its limits.
 *
 * <p>Reading the clock costs as much as a node of a simple game. So it is read after a stride of nodes, which grows while
 * the readings come close together, and is 1 again as soon as they do not.
 */
public final class Budget {
    /** No limit on the nodes or the time. */
    public static final long ANY = Long.MAX_VALUE;

    /** No limit on the depth. */
    public static final int ANY_DEPTH = Scores.MAX_PLIES + 1;

    private static final int LONGEST_STRIDE = 32;
    private static final long NANOS_BETWEEN_READINGS = 20_000;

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
    private final @Nullable BooleanSupplier stop;
    private final long start = System.nanoTime();
    private final long maxNodes;
    private long nodes;

    /** The count of nodes at which the clock is read next, or the nodes run out. */
    private long nextLook;

    private long lastReading;
    private int stride = 1;

    public Budget(int depth, long nanos, long maxNodes, @Nullable BooleanSupplier stop) {
        this.depth = depth;
        this.nanos = nanos;
        this.maxNodes = maxNodes;
        this.stop = stop;
    }

    public static Budget until(BooleanSupplier stop) {
        return new Budget(ANY_DEPTH, ANY, ANY, stop);
    }

    /** Pays for one node, or throws {@link Spent}. */
    public void spend() {
        if ((nodes >= nextLook && hasRunOut()) || isCancelled()) {
            throw new Spent();
        }
        nodes++;
    }

    /** Pays for one of the few nodes that no limit may stop. It is not counted past the limit. */
    public void spendRegardless() {
        nodes += nodes < maxNodes ? 1 : 0;
    }

    /** Throws {@link Spent} if the time is up or somebody wants the search stopped. */
    public void check() {
        if (isCancelled() || (nanos != ANY && System.nanoTime() - start >= nanos)) {
            throw new Spent();
        }
    }

    /** Lets the next few nodes pass even if the time is up. The other limits hold. */
    public void ignoreTheClockFor(int more) {
        nextLook = Math.min(maxNodes, nodes + more);
    }

    private boolean isCancelled() {
        return Thread.currentThread().isInterrupted() || (stop != null && stop.getAsBoolean());
    }

    private boolean hasRunOut() {
        long now = nanos == ANY ? 0 : System.nanoTime() - start;
        if (nodes >= maxNodes || now >= nanos) {
            return true;
        }
        long gap = now - lastReading;
        stride = gap > 2 * NANOS_BETWEEN_READINGS ? 1 : gap > NANOS_BETWEEN_READINGS ? stride : 2 * stride;
        stride = Math.min(stride, LONGEST_STRIDE);
        lastReading = now;
        nextLook = nanos == ANY ? maxNodes : Math.min(maxNodes, nodes + stride);
        return false;
    }

    /** Half of the time and the nodes that are left, but at most so many. Its nodes must be {@linkplain #add added} afterwards. */
    public Budget half(long mostNodes) {
        long time = nanos == ANY ? ANY : Math.max(0, nanos - (System.nanoTime() - start)) / 2;
        return new Budget(depth, time, Math.min(mostNodes, (maxNodes - nodes) / 2), stop);
    }

    /** Books the nodes of other threads, or of a part of this budget. */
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
        return nanos != ANY || maxNodes != ANY || stop != null;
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
