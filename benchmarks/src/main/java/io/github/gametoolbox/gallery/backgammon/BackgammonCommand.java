package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** How the planners do at Backgammon against a player who takes the move that the same evaluation likes best. */
@Command(name = "backgammon", description = "Plays Backgammon: each planner against a greedy player.")
public final class BackgammonCommand implements Runnable {
    enum Search {
        PLAYOUTS,
        JUDGED_MONTE_CARLO,
        EXPECTIMAX,
        BEST_FEW
    }

    @Parameters(paramLabel = "SEARCH", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    List<Search> searches = List.of(Search.values());

    @Option(names = "--games", paramLabel = "N", description = "An even number (default: 200).")
    int games = 200;

    @Option(names = "--nodes", paramLabel = "N", description = "A planner's nodes for a move (default: 5000).")
    int nodes = 5_000;

    @Option(names = "--threads", paramLabel = "N", description = "The arena's threads (default: 1).")
    int threads = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the dice (default: 1).")
    long seed = 1;

    @Override
    public void run() {
        BadCall.requirePositive("--nodes", nodes);
        BadCall.requirePositive("--threads", threads);
        BadCall.requireEvenGames(games);
        MarkdownTable table = new MarkdownTable("Search", "Points a game", "95% interval", "Won", "ms a move");
        searches.forEach(search -> play(search, table));
        System.out.printf(Locale.ROOT, "### Backgammon, %,d games, %,d nodes a move%n%n%s%n", games, nodes, table);
    }

    private void play(Search search, MarkdownTable table) {
        LongAdder nanos = new LongAdder();
        LongAdder moves = new LongAdder();
        Standing standing = Arena.tabletop(Backgammon.START)
                .playInParallel(
                        own -> timed(planner(search, own), nanos, moves),
                        own -> Strategy.of(planner(Search.EXPECTIMAX, own), Limits.depth(1)),
                        games,
                        seed,
                        threads);
        // What the player wins its opponent loses, so the lead is twice the points.
        table.row(
                search.name(),
                String.format(Locale.ROOT, "%+.2f", standing.payoff()),
                String.format(Locale.ROOT, "%+.2f to %+.2f", standing.leadAtLeast() / 2, standing.leadAtMost() / 2),
                String.format(Locale.ROOT, "%.1f%%", 100 * standing.winRate()),
                MarkdownTable.number(nanos.doubleValue() / 1e6 / moves.doubleValue()));
    }

    private Strategy<Backgammon, Move> timed(Planner<Backgammon, Move> planner, LongAdder nanos, LongAdder moves) {
        return state -> {
            long began = System.nanoTime();
            Move move = planner.bestMove(state, Limits.nodes(nodes));
            nanos.add(System.nanoTime() - began);
            moves.increment();
            return move;
        };
    }

    private static Planner<Backgammon, Move> planner(Search search, long seed) {
        return switch (search) {
            case PLAYOUTS -> Planner.monteCarlo(seed);
            case JUDGED_MONTE_CARLO -> Planner.monteCarlo(seed, new RulesOfThumb());
            case EXPECTIMAX -> Planner.expectimax(new RulesOfThumb());
            case BEST_FEW -> Planner.expectimax(new RulesOfThumb(), 6, 1);
        };
    }
}
