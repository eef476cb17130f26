package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.benchmarks.grid.CellBenchmark;
import io.github.gametoolbox.benchmarks.grid.WinCheckBenchmark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/**
 * Sets the grid beside the same work on a flat array.
 *
 * <p>A shared machine has slow spells of many seconds, which would fall on one side of a ratio. So all benchmarks run in
 * each of several rounds, and the fastest iteration of each counts.
 */
@Command(name = "grid", description = "Compares Grid2D with a flat array, in JMH.")
final class GridCommand implements Callable<Integer> {
    private static final List<Pair> PAIRS = List.of(
            new Pair("get", "getFlat", "getGrid"),
            new Pair("get, beside an array whose x and y are checked", "getFlatChecked", "getGrid"),
            new Pair("set", "setFlat", "setGrid"),
            new Pair("clone", "cloneFlat", "cloneGrid"),
            new Pair("findLine", "flat", "grid"),
            new Pair("findLine, four predicates", "flat", "gridWithFourPredicates"));

    @Option(names = "--rounds", paramLabel = "N", description = "New JVMs for each benchmark (default: 5).")
    int rounds = 5;

    private record Pair(String operation, String byHand, String grid) {}

    private record Case(String method, String parameters) {
        static Case of(BenchmarkParams params) {
            return new Case(
                    params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1),
                    JmhCommand.parameters(params));
        }
    }

    @Override
    public Integer call() throws RunnerException {
        BadCall.requirePositive("--rounds", rounds);
        Options options = new OptionsBuilder()
                .include(CellBenchmark.class.getName())
                .include(WinCheckBenchmark.class.getName())
                .warmupTime(TimeValue.milliseconds(200))
                .measurementIterations(10)
                .measurementTime(TimeValue.milliseconds(50))
                .shouldFailOnError(true)
                .build();
        Map<Case, Double> fastest = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            Runner runner =
                    new Runner(options, OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL));
            for (RunResult run : runner.run()) {
                double nanos = run.getPrimaryResult().getStatistics().getMin();
                fastest.merge(Case.of(run.getParams()), nanos, Math::min);
            }
        }
        System.out.println("### The grid, in nanoseconds\n\n" + table(fastest));
        return ExitCode.OK;
    }

    private static MarkdownTable table(Map<Case, Double> fastest) {
        MarkdownTable table = new MarkdownTable("Operation", "Parameters", "By hand", "Grid2D", "Ratio");
        for (Pair pair : PAIRS) {
            fastest.forEach((measured, grid) -> {
                if (measured.method().equals(pair.grid())) {
                    double byHand = Objects.requireNonNull(fastest.get(new Case(pair.byHand(), measured.parameters())));
                    table.row(
                            pair.operation(),
                            measured.parameters(),
                            MarkdownTable.number(byHand),
                            MarkdownTable.number(grid),
                            MarkdownTable.number(grid / byHand));
                }
            });
        }
        return table;
    }
}
