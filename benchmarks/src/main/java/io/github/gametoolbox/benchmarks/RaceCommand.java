package io.github.gametoolbox.benchmarks;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that race solvers have in common. */
abstract class RaceCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..*",
            paramLabel = "SET",
            description = "A FILE of 'moves score' lines, FILE:FROM-TO for some of its lines, or random:COUNT:STONES.")
    List<String> sets = new ArrayList<>();

    @Option(names = "--lines", paramLabel = "FROM-TO", description = "Only these lines of each file, counted from 1.")
    @Nullable
    String lines;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the random positions (default: 1).")
    long seed = 1;

    @Option(
            names = "--peer",
            paramLabel = "NAME=COMMAND",
            description = "Another solver. It reads moves on standard input, and prints 'moves score'.")
    List<String> peers = new ArrayList<>();

    @Option(names = "--rounds", paramLabel = "N", description = "Runs of each solver on each set (default: 3).")
    int rounds = 3;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "For each run (default: 300).")
    int timeout = 300;

    @Option(names = "--chart", paramLabel = "FILE", description = "Also draw the ratios, as SVG.")
    @Nullable
    Path chart;

    @Option(
            names = "--jvm-option",
            paramLabel = "OPTION",
            description = "For each JVM that is started, as in --jvm-option=-Xmx8g.")
    List<String> jvmOptions = new ArrayList<>();

    @Option(
            names = "--jar",
            paramLabel = "FILE",
            description = "connect-four.jar (default: the one built with this jar).")
    @Nullable
    Path jar;

    /** The solvers besides those of {@code --peer}. The first is the one that the others are compared with. */
    abstract List<Contestant> contestants();

    @Override
    public final Integer call() throws IOException, InterruptedException {
        BadCall.requirePositive("--rounds", rounds);
        BadCall.requirePositive("--timeout", timeout);
        List<PositionSet> positions =
                sets.stream().map(set -> PositionSet.of(set, lines, seed)).toList();
        List<Contestant> contestants = Stream.concat(
                        contestants().stream(), peers.stream().map(Contestant::parse))
                .toList();
        List<String> names = contestants.stream().map(Contestant::name).toList();
        if (Set.copyOf(names).size() < names.size()) {
            throw new BadCall("two solvers have the same name: " + names);
        }
        if (chart != null
                && (Files.isDirectory(chart)
                        || !Files.isDirectory(chart.toAbsolutePath().resolveSibling(".")))) {
            throw new BadCall("the chart must be a file in a folder that exists, but was " + chart);
        }
        List<Race> races = new ArrayList<>();
        for (PositionSet set : positions) {
            Race race = Race.run(set, contestants, rounds, this::run);
            System.out.println(race.markdown());
            races.add(race);
        }
        if (chart != null) {
            Files.writeString(chart, BarChart.svg(races.stream().map(Race::bars).toList()));
        }
        return races.stream().anyMatch(Race::hasFault) ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    private Run run(Contestant contestant, String input) throws IOException, InterruptedException {
        Run run = Run.of(contestant.command(), input, Duration.ofSeconds(timeout));
        System.err.println(contestant.name() + ": " + MarkdownTable.number(run.wallSeconds()) + " s " + run.failure());
        return run;
    }

    /** The solver as its users run it, but without its book. */
    final Contestant fullSolver(String name, int threads, int megabytes) {
        Path file = jar != null
                ? jar
                : ownJar().resolveSibling("../../example-connect-four/target/connect-four.jar")
                        .normalize();
        if (!Files.isRegularFile(file)) {
            throw new BadCall(
                    "there is no " + file + "; build it with mvn -Pbenchmarks package, or name it with --jar");
        }
        List<String> arguments = List.of(
                "-jar",
                file.toString(),
                "solve",
                "--no-book",
                "--stats",
                "--threads=" + threads,
                "--table-mb=" + megabytes);
        return new Contestant(name, Run.java(jvmOptions, arguments));
    }

    private static Path ownJar() {
        try {
            return Path.of(RaceCommand.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
