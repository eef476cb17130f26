package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Limits}: the tightest of each sort that was asked for. */
record LimitSet(int depth, long nanos, long nodes, @Nullable BooleanSupplier stop) implements Limits, Budget.Source {
    static final LimitSet NONE = new LimitSet(Budget.ANY_DEPTH, Budget.ANY, Budget.ANY, null);

    static LimitSet of(Limits limits) {
        return (LimitSet) Objects.requireNonNull(limits, "limits");
    }

    @Override
    public Budget budget() {
        return new Budget(depth, nanos, nodes, stop);
    }

    @Override
    public Limits and(Limits other) {
        LimitSet that = of(other);
        BooleanSupplier own = stop;
        BooleanSupplier theirs = that.stop;
        BooleanSupplier either =
                own == null ? theirs : theirs == null ? own : () -> own.getAsBoolean() || theirs.getAsBoolean();
        return new LimitSet(
                Math.min(depth, that.depth), Math.min(nanos, that.nanos), Math.min(nodes, that.nodes), either);
    }

    @Override
    public boolean isReached(long visited, Duration elapsed) {
        return (nodes != Budget.ANY && visited >= nodes)
                || (nanos != Budget.ANY && elapsed.compareTo(Duration.ofNanos(nanos)) >= 0)
                || (stop != null && stop.getAsBoolean());
    }

    @Override
    public boolean canBeReached() {
        return budget().canRunOut();
    }

    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        if (depth != Budget.ANY_DEPTH) {
            parts.add("depth " + depth);
        }
        if (nanos != Budget.ANY) {
            parts.add("time " + Duration.ofNanos(nanos));
        }
        if (nodes != Budget.ANY) {
            parts.add(nodes + " nodes");
        }
        if (stop != null) {
            parts.add("until stopped");
        }
        return parts.isEmpty() ? "no limits" : String.join(" and ", parts);
    }
}
