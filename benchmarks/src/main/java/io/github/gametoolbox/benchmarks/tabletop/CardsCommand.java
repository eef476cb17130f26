package io.github.gametoolbox.benchmarks.tabletop;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.cards.Card;
import io.github.gametoolbox.gallery.cards.Hearts;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How the Monte Carlo planner does at Hearts against random play and against rules of thumb. */
@Command(name = "cards", description = "Plays Hearts: the planner, a rule-based player and random play.")
public final class CardsCommand implements Runnable {
    @Option(names = "--seats", paramLabel = "N", description = "3 or 4 (default: 4).")
    int seats = 4;

    @Option(names = "--deals", paramLabel = "N", description = "Each is played from every seat (default: 100).")
    int deals = 100;

    @Option(names = "--nodes", paramLabel = "N", description = "The planner's nodes for a move (default: 10000).")
    int nodes = 10_000;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the deals (default: 1).")
    long seed = 1;

    @Override
    public void run() {
        if (seats < 3 || seats > 4) {
            throw new BadCall("--seats must be 3 or 4, but was " + seats);
        }
        BadCall.requirePositive("--deals", deals);
        BadCall.requirePositive("--nodes", nodes);
        MarkdownTable table = new MarkdownTable("Player", "Opponents", "Lead in points", "95% interval");
        row(table, "Rule-based", new CarefulPlayer(), "Random", Strategy.random(seed));
        row(table, "Planner", planner(), "Random", Strategy.random(seed));
        row(table, "Planner", planner(), "Rule-based", new CarefulPlayer());
        System.out.printf(
                Locale.ROOT, "### Hearts for %d, %,d deals, %,d nodes a move%n%n%s%n", seats, deals, nodes, table);
    }

    private Strategy<Hearts, Card> planner() {
        return Strategy.of(Planner.<Hearts, Card>monteCarlo(seed), Limits.nodes(nodes));
    }

    private void row(
            MarkdownTable table,
            String name,
            Strategy<Hearts, Card> player,
            String others,
            Strategy<Hearts, Card> opponent) {
        System.err.println(name + " against " + others);
        Standing standing =
                Arena.<Hearts, Card>dealt(dice -> Hearts.deal(seats, dice)).play(player, opponent, deals * seats, seed);
        table.row(
                name,
                others,
                String.format(Locale.ROOT, "%+.2f", standing.lead()),
                String.format(Locale.ROOT, "%+.2f to %+.2f", standing.leadAtLeast(), standing.leadAtMost()));
    }
}
