package io.github.gametoolbox.benchmarks.tabletop;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.pig.Pig;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How long it takes to solve Pig, in the heap that Java was given. */
@Command(name = "pig", description = "Solves Pig. Start Java with -Xmx512m to bound the heap.")
public final class PigCommand implements Runnable {
    @Option(names = "--goal", paramLabel = "N", description = "The points that win (default: 100).")
    int goal = 100;

    @Override
    public void run() {
        Pig start = Pig.to(BadCall.requirePositive("--goal", goal));
        long began = System.nanoTime();
        Estimate<Pig.Move> best = Planner.<Pig, Pig.Move>expectimax()
                .analyze(start, Limits.none())
                .get(0);
        double seconds = (System.nanoTime() - began) / 1e9;

        MarkdownTable table = new MarkdownTable("The opener wins", "Exact", "Seconds", "Largest heap allowed, MB");
        table.row(
                String.format(Locale.ROOT, "%.4f%%", 100 * best.payoff()),
                best.isExact() ? "yes" : "no",
                MarkdownTable.number(seconds),
                String.valueOf(Runtime.getRuntime().maxMemory() >> 20));
        System.out.println("### Pig to " + goal + "\n\n" + table);
    }
}
