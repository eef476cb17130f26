package io.github.gametoolbox.benchmarks.bluff;

import static io.github.gametoolbox.benchmarks.MarkdownTable.number;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Equilibrium;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.benchmarks.Run;
import io.github.gametoolbox.benchmarks.Samples;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** How soon {@link Equilibrium} leaves a best reply little to gain. */
@Command(name = "bluff", description = "Finds the equilibria of Kuhn and Leduc poker.")
public final class BluffCommand implements Callable<Integer> {
    private static final double SMALL_GAIN = 0.01;

    /** About one pass through Leduc poker for each seat. */
    private static final long STEP = 20_000;

    @Option(names = "--runs", paramLabel = "N", description = "Cold and warm, for the medians (default: 9).")
    int runs = 9;

    @Override
    public Integer call() throws IOException, InterruptedException {
        BadCall.requirePositive("--runs", runs);
        Equilibrium<Poker, Character> kuhn = Equilibrium.of(Poker.KUHN, Limits.time(Duration.ofSeconds(1)), 1);
        System.out.println("### Kuhn poker after one second\n\n" + quality(kuhn));

        long nodes = nodesForASmallGain();
        System.out.printf(
                Locale.ROOT, "### Leduc poker after %,d nodes%n%n%s%n", nodes, quality(LeducProbe.solve(nodes)));
        Samples warm = new Samples(DoubleStream.generate(() -> LeducProbe.seconds(nodes))
                .limit(runs)
                .toArray());
        List<Run> cold = new ArrayList<>();
        while (cold.size() < runs) {
            Run run = Run.of(Run.java(List.of(), LeducProbe.class, "" + nodes), "", Duration.ofMinutes(1));
            if (!run.failure().isEmpty()) {
                System.err.println("bluff: a new JVM failed, " + run.failure());
                return ExitCode.SOFTWARE;
            }
            cold.add(run);
        }
        MarkdownTable times = new MarkdownTable("Warm call", "Cold call", "Whole process", "Its CPU time");
        times.row(
                number(warm.median()),
                median(cold, run -> Double.parseDouble(run.output())),
                median(cold, Run::wallSeconds),
                median(cold, Run::cpuSeconds));
        System.out.println(times + "\nSeconds, as medians of " + runs
                + ". They count listing the game, but not measuring the gain.\n");
        return ExitCode.OK;
    }

    /** The gain does not fall steadily, so the limits are tried in order. That also warms this JVM up. */
    private static long nodesForASmallGain() {
        long nodes = STEP;
        while (largerGain(LeducProbe.solve(nodes)) >= SMALL_GAIN) {
            nodes += STEP;
        }
        return nodes;
    }

    static double largerGain(Equilibrium<?, ?> mix) {
        return Math.max(mix.bestReplyGain(0).orElseThrow(), mix.bestReplyGain(1).orElseThrow());
    }

    private static MarkdownTable quality(Equilibrium<?, ?> mix) {
        MarkdownTable table = new MarkdownTable("The opener's payoff", "The larger gain of a best reply");
        table.row(String.format(Locale.ROOT, "%.6f", mix.payoff(0)), number(largerGain(mix)));
        return table;
    }

    private static String median(List<Run> runs, ToDoubleFunction<Run> seconds) {
        return number(new Samples(runs.stream().mapToDouble(seconds).toArray()).median());
    }
}
