package io.github.gametoolbox.benchmarks;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Runs the other commands in turn. A fault in one does not stop the rest, but a wrong call does. */
@Command(name = "all", description = "Runs every benchmark. Without files, it solves random positions.")
final class AllCommand implements Callable<Integer> {
    @Option(names = "--hard", paramLabel = "SET", description = "Positions for solve (default: random:30:8).")
    List<String> hard = List.of();

    @Option(names = "--easy", paramLabel = "SET", description = "Positions for libraries (default: random:200:20).")
    List<String> easy = List.of();

    @Option(names = "--peer", paramLabel = "NAME=COMMAND", description = "As for solve.")
    List<String> peers = List.of();

    @Option(names = "--rounds", paramLabel = "N", description = "As for solve.")
    @Nullable
    Integer rounds;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "As for solve.")
    @Nullable
    Integer timeout;

    @Option(names = "--chart", paramLabel = "FILE", description = "Draw the ratios against the peers, as SVG.")
    @Nullable
    Path chart;

    @Option(names = "--smoke", description = "Only show that everything runs. The figures mean nothing.")
    boolean smoke;

    private record Section(String title, List<String> arguments) {}

    @Override
    public Integer call() {
        // A mistake in the last set should not come to light after the first has run for minutes.
        Stream.concat(hard.stream(), easy.stream()).forEach(set -> PositionSet.of(set, null, 1));
        System.out.println(Machine.description() + "\n");
        int status = ExitCode.OK;
        for (Section section : sections()) {
            System.out.println("## " + section.title() + "\n");
            status = Math.max(
                    status, Main.commandLine().execute(section.arguments().toArray(String[]::new)));
            if (status == ExitCode.USAGE) {
                break;
            }
        }
        return status;
    }

    private List<Section> sections() {
        List<String> hardRace = race(hard, "random:30:8");
        List<String> withPeers = new ArrayList<>(hardRace);
        peers.forEach(peer -> withPeers.add("--peer=" + peer));
        if (chart != null) {
            withPeers.add("--chart=" + chart);
        }
        return List.of(
                section("Connect Four solvers", "solve", withPeers),
                section("Threads", "solve --threads=1,2", hardRace),
                section("Table size", smoke ? "solve --table-mb=64,1" : "solve --table-mb=64,4,16,256,1024", hardRace),
                section("Java libraries", "libraries", race(easy, "random:200:20")),
                section(
                        "Time limits",
                        smoke ? "overrun --table-mb=1 --limit-ms=1 --searches=10" : "overrun",
                        List.of()),
                section("Memory", smoke ? "soak --seconds=1" : "soak", List.of()),
                section("Perfect play", smoke ? "perfect --rounds=1" : "perfect", List.of()),
                section("The grid", smoke ? "grid --rounds=1" : "grid", List.of()),
                section("Tile maps", smoke ? "tiles --rounds=1" : "tiles", List.of()),
                section("JMH", smoke ? "jmh -f 0 -wi 0 -i 1 -r 10ms" : "jmh -prof gc", List.of()));
    }

    private List<String> race(List<String> sets, String byDefault) {
        List<String> arguments = new ArrayList<>(sets.isEmpty() ? List.of(smoke ? "random:3:30" : byDefault) : sets);
        if (rounds != null || smoke) {
            arguments.add("--rounds=" + Objects.requireNonNullElse(rounds, 1));
        }
        if (timeout != null) {
            arguments.add("--timeout=" + timeout);
        }
        return arguments;
    }

    private static Section section(String title, String command, List<String> more) {
        return new Section(
                title,
                Stream.concat(Arrays.stream(command.split(" ", -1)), more.stream())
                        .toList());
    }
}
