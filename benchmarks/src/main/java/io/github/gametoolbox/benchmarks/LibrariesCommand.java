package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.benchmarks.peers.JavaSolver;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The Java libraries on equal terms, and the toolbox with less and with more knowledge. */
@Command(
        name = "libraries",
        description =
                "Times the Java libraries with the same bitboard, move order and key, and the toolbox's other steps.")
final class LibrariesCommand extends RaceCommand {
    @Option(
            names = "--only",
            split = ",",
            paramLabel = "NAME",
            description = "Some of ${COMPLETION-CANDIDATES}. The full solver always runs.")
    List<JavaSolver> solvers = List.of(JavaSolver.values());

    @Override
    List<Contestant> contestants() {
        return Stream.concat(
                        solvers.stream()
                                .map(solver -> new Contestant(
                                        solver.label(), Run.java(jvmOptions, JavaSolver.class, solver.name()))),
                        Stream.of(fullSolver("toolbox: full solver", 1, 64)))
                .toList();
    }
}
