package io.github.gametoolbox.ai;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** The one kind of {@link Limits}: the tightest of each sort that was asked for. */
record LimitSet(int depth, long nanos, long nodes, List<BooleanSupplier> stops) implements Limits {
    static final long ANY = Long.MAX_VALUE;
    static final int ANY_DEPTH = Score.MAX_PLIES + 1;
    static final LimitSet NONE = new LimitSet(ANY_DEPTH, ANY, ANY, List.of());

    static LimitSet of(Limits limits) {
        return (LimitSet) Objects.requireNonNull(limits, "limits");
    }

    boolean isNone() {
        return depth == ANY_DEPTH && nanos == ANY && nodes == ANY && stops.isEmpty();
    }

    @Override
    public Limits and(Limits other) {
        LimitSet that = of(other);
        List<BooleanSupplier> both = new ArrayList<>(stops);
        both.addAll(that.stops);
        return new LimitSet(
                Math.min(depth, that.depth), Math.min(nanos, that.nanos), Math.min(nodes, that.nodes), both);
    }

    @Override
    public String toString() {
        List<String> parts = new ArrayList<>();
        if (depth != ANY_DEPTH) {
            parts.add("depth " + depth);
        }
        if (nanos != ANY) {
            parts.add("time " + Duration.ofNanos(nanos));
        }
        if (nodes != ANY) {
            parts.add(nodes + " nodes");
        }
        if (!stops.isEmpty()) {
            parts.add("until stopped");
        }
        return parts.isEmpty() ? "no limits" : String.join(" and ", parts);
    }
}
