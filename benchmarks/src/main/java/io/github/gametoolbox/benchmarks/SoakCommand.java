package io.github.gametoolbox.benchmarks;

import static io.github.gametoolbox.benchmarks.MarkdownTable.number;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Whether a long search on large states stays within its heap. Each row has a JVM of its own. */
@Command(name = "soak", description = "Searches states of 1 KB for a long time, and reports the peak live heap.")
final class SoakCommand implements Callable<Integer> {
    @Option(names = "--seconds", paramLabel = "N", description = "For each engine (default: 120).")
    int seconds = 120;

    @Option(names = "--heap-mb", paramLabel = "N", description = "The largest heap (default: 1024).")
    int heap = 1024;

    @Option(names = "--only", split = ",", paramLabel = "NAME", description = "Some of ${COMPLETION-CANDIDATES}.")
    List<SoakProbe> engines = List.of(SoakProbe.values());

    @Override
    public Integer call() throws IOException, InterruptedException {
        BadCall.requirePositive("--seconds", seconds);
        BadCall.requirePositive("--heap-mb", heap);
        MarkdownTable table = new MarkdownTable(
                "Engine", "Searched (s)", "Nodes (M)", "Peak live heap (MB)", "Peak in the first half (MB)");
        int status = ExitCode.OK;
        for (SoakProbe engine : engines) {
            System.err.println(engine.label + ": " + seconds + " s");
            Run run = Run.of(
                    Run.java(
                            List.of("-Xmx" + heap + "m", "-XX:+ExitOnOutOfMemoryError", "-XX:+DisplayVMOutputToStderr"),
                            SoakProbe.class,
                            engine.name(),
                            "" + seconds),
                    "",
                    Duration.ofSeconds(2L * seconds + 60));
            if (run.failure().isEmpty()) {
                long[] figures = run.output().lines().mapToLong(Long::parseLong).toArray();
                table.row(
                        engine.label,
                        number(figures[0] / 1e9),
                        number(figures[1] / 1e6),
                        number(figures[2] / 0x1p20),
                        number(figures[3] / 0x1p20));
            } else {
                table.row(engine.label, "FAILED, " + run.failure(), "", "", "");
                status = ExitCode.SOFTWARE;
            }
        }
        System.out.println("### Memory in a long search\n\n" + table
                + "\nOne search with default settings, on states of 1 KB in a heap of " + heap
                + " MB. The live heap is read after a full collection, " + SoakProbe.READINGS
                + " times during the search.\n");
        return status;
    }
}
