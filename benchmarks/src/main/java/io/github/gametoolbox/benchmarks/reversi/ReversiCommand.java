package io.github.gametoolbox.benchmarks.reversi;

import static io.github.gametoolbox.benchmarks.MarkdownTable.number;

import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.reversi.Reversi;
import io.github.gametoolbox.gallery.reversi.ReversiHeuristics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Solves Reversi end games with the engine and with its rival in turn. Each position gets new tables, made off the clock. */
@Command(name = "reversi", description = "Solves Reversi end games with the engine and with a solver written for them.")
public final class ReversiCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Positions with their margins, as .obf files.")
    List<Path> files = List.of();

    @Option(names = "--empty", paramLabel = "N", description = "Skip positions with more empty cells (default: 20).")
    int mostEmpty = 20;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The engine's threads (default: 1). The rival has one.")
    int threads = 1;

    @Option(names = "--rounds", paramLabel = "N", description = "Each time is the best of so many (default: 1).")
    int rounds = 1;

    private final List<String> wrongAnswers = new ArrayList<>();

    private record Effort(long nodes, double seconds) {
        Effort plus(Effort other) {
            return new Effort(nodes + other.nodes, seconds + other.seconds);
        }

        Effort orFaster(Effort other) {
            return other.seconds < seconds ? other : this;
        }
    }

    @Override
    public Integer call() {
        BadCall.requirePositive("--threads", threads);
        BadCall.requirePositive("--rounds", rounds);
        List<Problem> problems = files.stream()
                .flatMap(file -> Problem.read(file).stream())
                .filter(problem -> problem.emptyCells() <= mostEmpty)
                .toList();
        if (problems.isEmpty()) {
            throw new BadCall("No position has " + mostEmpty + " empty cells or fewer");
        }
        MarkdownTable table = new MarkdownTable(
                "Position",
                "Empty",
                "Margin",
                "Engine's nodes",
                "Rival's nodes",
                "Ratio",
                "Engine's s",
                "Rival's s",
                "Ratio");
        Effort allOfEngine = new Effort(0, 0);
        Effort allOfRival = new Effort(0, 0);
        for (Problem problem : problems) {
            System.err.println(problem.name());
            Effort engine = byEngine(problem);
            Effort rival = byRival(problem);
            for (int round = 1; round < rounds; round++) {
                engine = engine.orFaster(byEngine(problem));
                rival = rival.orFaster(byRival(problem));
            }
            addRow(table, problem.name(), "" + problem.emptyCells(), "" + problem.margin(), engine, rival);
            allOfEngine = allOfEngine.plus(engine);
            allOfRival = allOfRival.plus(rival);
        }
        addRow(table, "All " + problems.size(), "", "", allOfEngine, allOfRival);
        wrongAnswers.forEach(System.err::println);
        if (!wrongAnswers.isEmpty()) {
            return 1;
        }
        System.out.println("### Reversi end games, with --threads " + threads + "\n\n" + table);
        return 0;
    }

    private Effort byEngine(Problem problem) {
        Minimax<Reversi, Integer> engine =
                Minimax.builder(new ReversiHeuristics()).threads(threads).build();
        return measure(
                "engine", problem, () -> engine.prove(problem.state()).score().margin(), engine::totalNodes);
    }

    private Effort byRival(Problem problem) {
        EndGameSolver rival = new EndGameSolver();
        return measure("rival", problem, () -> rival.solve(problem.state()), rival::nodes);
    }

    private Effort measure(String solver, Problem problem, IntSupplier solve, LongSupplier nodes) {
        System.gc(); // Neither pays for the other's table.
        long start = System.nanoTime();
        int margin = solve.getAsInt();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (margin != problem.margin()) {
            wrongAnswers.add(problem.name() + " says " + problem.margin() + ", but the " + solver + " found " + margin);
        }
        return new Effort(nodes.getAsLong(), seconds);
    }

    private static void addRow(
            MarkdownTable table, String name, String empty, String margin, Effort engine, Effort rival) {
        table.row(
                name,
                empty,
                margin,
                String.format(Locale.ROOT, "%,d", engine.nodes),
                String.format(Locale.ROOT, "%,d", rival.nodes),
                number((double) engine.nodes / rival.nodes),
                number(engine.seconds),
                number(rival.seconds),
                number(engine.seconds / rival.seconds));
    }
}
