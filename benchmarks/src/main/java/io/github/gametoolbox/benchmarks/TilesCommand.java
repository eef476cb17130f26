package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.benchmarks.grid.Life;
import io.github.gametoolbox.benchmarks.grid.Timing;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Grids;
import io.github.gametoolbox.grid.HexLayout;
import io.github.gametoolbox.grid.Terrain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import squidpony.squidgrid.FOV;
import squidpony.squidgrid.Radius;

/** Times what a tile game asks at every turn, on random maps. */
@Command(name = "tiles", description = "Times fields of view, Life, and near questions on small and large maps.")
final class TilesCommand implements Callable<Integer> {
    private static final int PLACES = 200;

    @Option(names = "--rounds", paramLabel = "N", description = "The fastest of these counts (default: 15).")
    int rounds = 15;

    @Override
    public Integer call() {
        BadCall.requirePositive("--rounds", rounds);
        System.out.println("### Field of view\n\n" + views());
        System.out.println("### Field of view on hexes\n\n" + hexViews());
        System.out.println("### A step of Life on 1000x1000\n\n" + life());
        System.out.println("### Near questions\n\n" + sizes());
        return ExitCode.OK;
    }

    /** SquidLib's fastest view is not mutual. It writes into an array of the map's size, which it clears first. */
    private MarkdownTable views() {
        MarkdownTable table = new MarkdownTable("Map", "Walls", "Radius", "SquidLib, µs", "Toolbox, µs", "Speed-up");
        for (int[] setting :
                new int[][] {{80, 25, 0, 8}, {80, 25, 10, 8}, {80, 25, 10, 30}, {400, 400, 10, 8}, {400, 400, 2, 30}}) {
            Grid2D<Boolean> map = map(setting[0], setting[1], setting[2]);
            int radius = setting[3];
            double[][] resistance = new double[map.width()][map.height()];
            double[][] light = new double[map.width()][map.height()];
            map.forEach(cell -> resistance[cell.x()][cell.y()] = cell.value() ? 0 : 1);
            Terrain<Boolean> land = Terrain.of(map, open -> open);
            List<GridPosition> eyes = places(map);
            List<Timing> timings = Timing.race(
                    rounds,
                    List.of(
                            Timing.forEach(
                                    eyes,
                                    eye -> FOV.reuseFOV(resistance, light, eye.x(), eye.y(), radius, Radius.CIRCLE)
                                            .length),
                            Timing.forEach(
                                    eyes, eye -> land.visibleFrom(eye, radius).size())));
            table.row(
                    map.width() + "x" + map.height(),
                    setting[2] + "%",
                    "" + radius,
                    MarkdownTable.number(timings.get(0).per(PLACES).micros()),
                    MarkdownTable.number(timings.get(1).per(PLACES).micros()),
                    MarkdownTable.number(
                            timings.get(0).micros() / timings.get(1).micros()));
        }
        return table;
    }

    /** A radius of 32 holds about ten times the cells of a radius of 10. */
    private MarkdownTable hexViews() {
        MarkdownTable table =
                new MarkdownTable("Walls", "Radius", "Squares seen", "Squares, µs", "Hexes seen", "Hexes, µs");
        for (int[] setting : new int[][] {{0, 10}, {0, 32}, {10, 10}, {10, 32}}) {
            Grid2D<Boolean> map = map(400, 400, setting[0]);
            Terrain<Boolean> squares = Terrain.of(map, open -> open);
            List<IntSupplier> jobs = Stream.of(squares, squares.withHexes(HexLayout.ODD_ROWS))
                    .map(land -> Timing.forEach(
                            places(map),
                            eye -> land.visibleFrom(eye, setting[1]).size()))
                    .toList();
            List<Timing> timings = Timing.race(rounds, jobs);
            table.row(
                    setting[0] + "%",
                    "" + setting[1],
                    MarkdownTable.number((double) jobs.get(0).getAsInt() / PLACES),
                    MarkdownTable.number(timings.get(0).per(PLACES).micros()),
                    MarkdownTable.number((double) jobs.get(1).getAsInt() / PLACES),
                    MarkdownTable.number(timings.get(1).per(PLACES).micros()));
        }
        return table;
    }

    private MarkdownTable life() {
        Life life = new Life(1000);
        List<Timing> timings = Timing.race(
                rounds,
                List.of(() -> life.byHand().length, () -> life.onTheGrid().height()));
        MarkdownTable table = new MarkdownTable("Board", "ms", "Ratio", "MB allocated");
        for (int i = 0; i < timings.size(); i++) {
            table.row(
                    i == 0 ? "Arrays of boolean" : "Grid2D",
                    MarkdownTable.number(timings.get(i).micros() / 1e3),
                    MarkdownTable.number(
                            timings.get(i).micros() / timings.get(0).micros()),
                    MarkdownTable.number(timings.get(i).bytes() / 1e6));
        }
        return table;
    }

    /** The small map is a corner of the large one, so both are asked the very same questions. */
    private MarkdownTable sizes() {
        Grid2D<Boolean> large = map(4000, 4000, 10);
        Grid2D<Boolean> small = Grids.resize(large, 400, 400, false);
        List<GridPosition> places = places(Grids.resize(large, 360, 360, false));
        Map<String, ToIntBiFunction<Terrain<Boolean>, GridPosition>> questions = new LinkedHashMap<>();
        questions.put(
                "A path of about 12 steps",
                (land, at) -> land.findPath(at, at.plus(12, 7)).map(List::size).orElse(0));
        questions.put(
                "A range of 6",
                (land, at) -> land.distancesFrom(at, 6).within(6).size());
        questions.put(
                "A view of radius 8", (land, at) -> land.visibleFrom(at, 8).size());
        MarkdownTable table =
                new MarkdownTable("Question", "400x400, µs", "4000x4000, µs", "Ratio", "400x400, KB", "4000x4000, KB");
        questions.forEach((name, question) -> {
            List<Timing> timings = Timing.race(
                    rounds,
                    Stream.of(small, large)
                            .map(map -> Terrain.of(map, open -> open).withDiagonals())
                            .map(land -> Timing.forEach(places, at -> question.applyAsInt(land, at)))
                            .toList());
            table.row(
                    name,
                    MarkdownTable.number(timings.get(0).per(PLACES).micros()),
                    MarkdownTable.number(timings.get(1).per(PLACES).micros()),
                    MarkdownTable.number(
                            timings.get(1).micros() / timings.get(0).micros()),
                    MarkdownTable.number(timings.get(0).per(PLACES).bytes() / 1e3),
                    MarkdownTable.number(timings.get(1).per(PLACES).bytes() / 1e3));
        });
        return table;
    }

    private static Grid2D<Boolean> map(int width, int height, int percentWalls) {
        Random random = new Random(1);
        return Grid2D.generate(width, height, (x, y) -> random.nextInt(100) >= percentWalls);
    }

    private static List<GridPosition> places(Grid2D<Boolean> map) {
        List<GridPosition> open = map.positions(cell -> cell);
        return new Random(2).ints(PLACES, 0, open.size()).mapToObj(open::get).toList();
    }
}
