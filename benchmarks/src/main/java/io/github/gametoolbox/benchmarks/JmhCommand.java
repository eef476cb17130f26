package io.github.gametoolbox.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Unmatched;

/** Runs JMH, and prints its results as a table. */
@Command(
        name = "jmh",
        customSynopsis = "benchmarks jmh [PATTERN...] [JMH OPTION...]",
        description =
                "Runs the JMH benchmarks whose names match, or all. Takes JMH's options, as in: jmh Engine -f 1 -i 3")
final class JmhCommand implements Callable<Integer> {
    private static final String ALLOCATION = "gc.alloc.rate.norm";

    @Unmatched
    List<String> arguments = new ArrayList<>();

    @Override
    public Integer call() throws RunnerException {
        try {
            Options options = new OptionsBuilder()
                    .parent(new CommandLineOptions(arguments.toArray(String[]::new)))
                    .shouldFailOnError(true)
                    .build();
            Runner runner =
                    new Runner(options, OutputFormatFactory.createFormatInstance(System.err, VerboseMode.NORMAL));
            System.out.println("### Small operations\n\n" + table(runner.run()));
            return ExitCode.OK;
        } catch (CommandLineOptionException e) {
            System.err.println("jmh: " + e.getMessage());
        } catch (NoBenchmarksException e) {
            System.err.println("jmh: no benchmark matches " + arguments);
        }
        return ExitCode.USAGE;
    }

    static String parameters(BenchmarkParams params) {
        return params.getParamsKeys().stream()
                .map(key -> key + "=" + params.getParam(key))
                .collect(Collectors.joining(", "));
    }

    private static MarkdownTable table(Collection<RunResult> results) {
        boolean allocation =
                results.stream().anyMatch(run -> run.getSecondaryResults().containsKey(ALLOCATION));
        int columns = allocation ? 6 : 5;
        String[] headings = {"Benchmark", "Parameters", "Score", "Error (99.9%)", "Unit", "Bytes allocated"};
        MarkdownTable table = new MarkdownTable(Arrays.copyOf(headings, columns));
        for (RunResult run : results) {
            BenchmarkParams params = run.getParams();
            Result<?> result = run.getPrimaryResult();
            Result<?> bytes = run.getSecondaryResults().get(ALLOCATION);
            String[] cells = {
                params.getBenchmark().replace(JmhCommand.class.getPackageName() + ".", ""),
                parameters(params),
                MarkdownTable.number(result.getScore()),
                MarkdownTable.number(result.getScoreError()),
                result.getScoreUnit(),
                bytes == null ? "n/a" : String.valueOf(Math.round(bytes.getScore()))
            };
            table.row(Arrays.copyOf(cells, columns));
        }
        return table;
    }
}
