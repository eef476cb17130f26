package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.benchmarks.grid.PathFinder;
import io.github.gametoolbox.benchmarks.grid.TileMap;
import io.github.gametoolbox.benchmarks.grid.TileMap.Scenario;
import io.github.gametoolbox.benchmarks.grid.Timing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks paths against the published lengths of the Moving AI scenarios, and times them beside the peers. */
@Command(name = "paths", description = "Compares paths with gdx-ai and SquidLib, on Moving AI maps.")
final class PathsCommand implements Callable<Integer> {
    private static final int[] LENGTHS = {0, 16, 64, 256, Integer.MAX_VALUE};
    private static final int SAMPLE = 20;

    @Parameters(arity = "1..*", paramLabel = "MAP", description = "A .map file, with its .map.scen beside it.")
    List<Path> files = List.of();

    @Option(names = "--check", paramLabel = "N", description = "Time nothing, and check every Nth scenario.")
    @Nullable
    Integer every;

    @Option(names = "--rounds", paramLabel = "N", description = "The fastest of these counts (default: 7).")
    int rounds = 7;

    private int wrong;

    @Override
    public Integer call() {
        BadCall.requirePositive("--rounds", rounds);
        List<TileMap> maps = files.stream().map(PathsCommand::read).toList();
        System.out.println(every == null ? times(maps) : checks(maps, BadCall.requirePositive("--check", every)));
        return wrong == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private static TileMap read(Path file) {
        try {
            return TileMap.read(file);
        } catch (IOException | IllegalArgumentException e) {
            throw new BadCall("Cannot read " + file + " and its scenarios: " + e);
        }
    }

    private MarkdownTable checks(List<TileMap> maps, int stride) {
        MarkdownTable table = new MarkdownTable("Map", "Scenarios", "Right by jump points", "Right by A*");
        for (TileMap map : maps) {
            List<Scenario> sample = everyNth(map.scenarios(), stride);
            table.row(
                    map.name(),
                    "" + sample.size(),
                    "" + countRight(map, PathFinder.toolbox(map.terrain()), sample),
                    "" + countRight(map, PathFinder.toolbox(map.terrainWithUnits()), sample));
        }
        return table;
    }

    private MarkdownTable times(List<TileMap> maps) {
        MarkdownTable table = new MarkdownTable(
                "Map", "Length", "gdx-ai, µs", "SquidLib, µs", "Toolbox, µs", "Speed-up", "With units, µs", "Speed-up");
        for (TileMap map : maps) {
            System.err.println(map.name());
            List<PathFinder> finders = List.of(
                    PathFinder.gdxAi(map),
                    PathFinder.squidLib(map),
                    PathFinder.toolbox(map.terrain()),
                    PathFinder.toolbox(map.terrainWithUnits()));
            for (int band = 1; band < LENGTHS.length; band++) {
                addRow(table, map, finders, LENGTHS[band - 1], LENGTHS[band]);
            }
        }
        return table;
    }

    private void addRow(MarkdownTable table, TileMap map, List<PathFinder> finders, int over, int upTo) {
        List<Scenario> band = map.scenarios().stream()
                .filter(scenario -> scenario.length() > over && scenario.length() <= upTo)
                .toList();
        if (band.isEmpty()) {
            return;
        }
        List<Scenario> sample = everyNth(band, Math.max(1, band.size() / SAMPLE));
        finders.forEach(finder -> countRight(map, finder, sample));
        List<IntSupplier> jobs = finders.stream()
                .map(finder ->
                        Timing.forEach(sample, scenario -> finder.find(scenario).size()))
                .toList();
        double[] micros = Timing.race(rounds, jobs).stream()
                .mapToDouble(timing -> timing.per(sample.size()).micros())
                .toArray();
        double peer = Math.min(micros[0], micros[1]);
        table.row(
                map.name(),
                upTo == Integer.MAX_VALUE ? "over " + over : "up to " + upTo,
                MarkdownTable.number(micros[0]),
                MarkdownTable.number(micros[1]),
                MarkdownTable.number(micros[2]),
                MarkdownTable.number(peer / micros[2]),
                MarkdownTable.number(micros[3]),
                MarkdownTable.number(peer / micros[3]));
    }

    private int countRight(TileMap map, PathFinder finder, List<Scenario> scenarios) {
        int right = 0;
        for (Scenario scenario : scenarios) {
            double length = map.lengthOf(finder.find(scenario), scenario);
            if (scenario.hasLength(length)) {
                right++;
            } else {
                wrong++;
                System.err.println(map.name() + ": found a length of " + length + " for " + scenario);
            }
        }
        return right;
    }

    private static List<Scenario> everyNth(List<Scenario> scenarios, int stride) {
        return IntStream.range(0, scenarios.size())
                .filter(i -> i % stride == 0)
                .mapToObj(scenarios::get)
                .toList();
    }
}
