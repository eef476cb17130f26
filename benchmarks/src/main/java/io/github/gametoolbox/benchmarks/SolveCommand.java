package io.github.gametoolbox.benchmarks;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The full solver against outside ones, or against itself with other settings. */
@Command(
        name = "solve",
        description =
                "Times connect-four.jar against other solvers, or with several settings. Ratios are to the first setting.")
final class SolveCommand extends RaceCommand {
    @Option(names = "--threads", split = ",", paramLabel = "N", description = "A row for each (default: 1).")
    List<Integer> threads = List.of(1);

    @Option(names = "--table-mb", split = ",", paramLabel = "N", description = "A row for each (default: 64).")
    List<Integer> tables = List.of(64);

    @Override
    List<Contestant> contestants() {
        List<Contestant> variants = new ArrayList<>();
        for (int count : threads) {
            for (int megabytes : tables) {
                String name = "toolbox: " + count + (count == 1 ? " thread, " : " threads, ") + megabytes + " MB";
                variants.add(fullSolver(
                        name,
                        BadCall.requirePositive("--threads", count),
                        BadCall.requirePositive("--table-mb", megabytes)));
            }
        }
        return variants;
    }
}
