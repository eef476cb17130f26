package io.github.gametoolbox.benchmarks;

import static io.github.gametoolbox.benchmarks.MarkdownTable.number;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** How late a search with a time limit returns. Each row has a JVM of its own. */
@Command(name = "overrun", description = "Measures by how much a search overruns its time limit.")
final class OverrunCommand implements Callable<Integer> {
    @Option(
            names = "--table-mb",
            split = ",",
            paramLabel = "N",
            description = "Table sizes; 0 is the table of an engine that chooses none (default: 0,1,64,1024).")
    List<Integer> tables = List.of(0, 1, 64, 1024);

    @Option(names = "--limit-ms", split = ",", paramLabel = "N", description = "Time limits (default: 1,20).")
    List<Integer> limits = List.of(1, 20);

    @Option(names = "--searches", paramLabel = "N", description = "For each row (default: 500).")
    int searches = 500;

    @Override
    public Integer call() throws IOException, InterruptedException {
        BadCall.requirePositive("--searches", searches);
        limits.forEach(limit -> BadCall.requirePositive("--limit-ms", limit));
        tables.stream().filter(size -> size != 0).forEach(size -> BadCall.requirePositive("--table-mb", size));
        MarkdownTable table =
                new MarkdownTable("Table", "Key", "Limit (ms)", "Median", "90th", "99th", "Max", "First search");
        boolean allWell = true;
        for (int megabytes : tables) {
            for (boolean key : List.of(true, false)) {
                for (int limit : limits) {
                    allWell &= addRow(table, megabytes, key, limit);
                }
            }
        }
        System.out.println("### Overrun of a time limit, in milliseconds\n\n" + table + "\nEach row is " + searches
                + " searches of Connect Four openings by one engine in a new JVM, with no warm-up."
                + " The first loads the engine's classes, and counts in every column.\n");
        return allWell ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private boolean addRow(MarkdownTable table, int megabytes, boolean key, int limit)
            throws IOException, InterruptedException {
        String size = megabytes == 0 ? "default" : megabytes + " MB";
        String keyed = key ? "yes" : "no";
        System.err.println("table " + size + ", key " + keyed + ", " + limit + " ms");
        List<String> heap = List.of("-Xmx" + (2L * megabytes + 512) + "m");
        Run run = Run.of(
                Run.java(heap, OverrunProbe.class, "" + megabytes, "" + key, "" + limit, "" + searches),
                "",
                Duration.ofMillis(10L * limit * searches).plusMinutes(1));
        if (!run.failure().isEmpty()) {
            table.row(size, keyed, "" + limit, "FAILED, " + run.failure(), "", "", "", "");
            return false;
        }
        double[] overruns = run.output()
                .lines()
                .mapToDouble(nanos -> Long.parseLong(nanos) / 1e6 - limit)
                .toArray();
        Samples samples = new Samples(overruns);
        table.row(
                size,
                keyed,
                "" + limit,
                number(samples.median()),
                number(samples.percentile(90)),
                number(samples.percentile(99)),
                number(samples.max()),
                number(overruns[0]));
        return true;
    }
}
