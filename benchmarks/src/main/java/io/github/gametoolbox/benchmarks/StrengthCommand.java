package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.benchmarks.chess.ChessMatch;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How Minimax with heuristics scores at chess against a hand-written search. */
@Command(name = "strength", description = "Plays Minimax against a hand-written search at chess.")
final class StrengthCommand implements Runnable {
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

    @Option(names = "--max-plies", paramLabel = "N", description = "A longer game is a draw (default: 240).")
    int maxPlies = 240;

    @Option(names = "--play-out", description = "Play on when a side has been five pawns ahead for ten plies.")
    boolean playOut;

    @Override
    public void run() {
        if (nodes != null && millis != null) {
            throw new BadCall("give either --nodes or --millis");
        }
        if (games < 2 || games % 2 != 0) {
            throw new BadCall("--games must be even and at least 2, but was " + games);
        }
        BadCall.requirePositive("--max-plies", maxPlies);
        int limit = millis != null
                ? BadCall.requirePositive("--millis", millis)
                : BadCall.requirePositive("--nodes", nodes != null ? nodes : DEFAULT_NODES);
        ChessMatch chess = millis != null ? ChessMatch.atTime(Duration.ofMillis(limit)) : ChessMatch.atNodes(limit);
        Match match = chess.play(games, seed, maxPlies, playOut);

        MarkdownTable efforts = new MarkdownTable("For a move", "Depth", "Nodes", "Milliseconds");
        row(efforts, "Minimax", chess.toolboxEffort());
        row(efforts, "Hand-written", chess.rivalEffort());
        System.out.printf(
                Locale.ROOT,
                "### Chess at %,d %s a move%n%nMinimax scores %.1f%% (95%% interval: %.1f%% to %.1f%%). %s.%n%n%s%n",
                limit,
                millis != null ? "ms" : "nodes",
                percent(match.elo()),
                percent(match.eloAtLeast()),
                percent(match.eloAtMost()),
                match,
                efforts);
    }

    private static double percent(double elo) {
        return 100 / (1 + Math.pow(10, -elo / 400));
    }

    private static void row(MarkdownTable table, String name, ChessMatch.Effort effort) {
        table.row(
                name,
                MarkdownTable.number(effort.depth()),
                MarkdownTable.number(effort.nodes()),
                MarkdownTable.number(effort.millis()));
    }
}
