package io.github.gametoolbox.benchmarks.duel;

import io.github.gametoolbox.ai.Limits;
import java.time.Duration;
import java.util.Locale;

/** What a player may spend on a move: so many milliseconds if it is timed, and otherwise so many nodes. */
public record Allowance(int amount, boolean timed) {
    public Limits limits() {
        return timed ? Limits.time(Duration.ofMillis(amount)) : Limits.nodes(amount);
    }

    public long maxNodes() {
        return timed ? Long.MAX_VALUE : amount;
    }

    public long maxNanos() {
        return timed ? Duration.ofMillis(amount).toNanos() : Long.MAX_VALUE;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d %s a move", amount, timed ? "ms" : "nodes");
    }
}
