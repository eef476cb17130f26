package io.github.gametoolbox.benchmarks.duel;

import io.github.gametoolbox.benchmarks.BadCall;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command with a {@link Duel} has. */
public final class DuelOptions {
    private static final int DEFAULT_NODES = 5_000;

    @Option(names = "--nodes", paramLabel = "N", description = "The nodes for a move (default: 5000).")
    @Nullable
    Integer nodes;

    @Option(names = "--millis", paramLabel = "N", description = "The time for a move, in place of --nodes.")
    @Nullable
    Integer millis;

    @Option(names = "--games", paramLabel = "N", description = "An even number (default: 200).")
    int games = 200;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the openings (default: 1).")
    long seed = 1;

    public Allowance allowance() {
        if (nodes != null && millis != null) {
            throw new BadCall("give either --nodes or --millis");
        }
        return millis != null
                ? new Allowance(BadCall.requirePositive("--millis", millis), true)
                : new Allowance(BadCall.requirePositive("--nodes", nodes != null ? nodes : DEFAULT_NODES), false);
    }

    public int games() {
        return BadCall.requireEvenGames(games);
    }

    public long seed() {
        return seed;
    }
}
