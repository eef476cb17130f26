package io.github.gametoolbox.benchmarks.grid;

import io.github.gametoolbox.grid.Distances;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Terrain;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Areas and ways on a square map of one million and of ten million cells, a fifth of them walls, corner to corner. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@State(Scope.Thread)
public class TerrainBenchmark {
    private static final int WALL = 0;
    private static final GridPosition START = new GridPosition(0, 0);

    @Param({"1000", "3163"})
    int side;

    private Terrain<Integer> land = Terrain.of(new Grid2D<>(1, 1, WALL));
    private GridPosition end = START;

    @Setup
    public void drawMap() {
        Random random = new Random(1);
        // The two corners are kept clear, so that neither end is walled in.
        Grid2D<Integer> map =
                Grid2D.generate(side, side, (x, y) -> x + y < 10 || x + y > 2 * side - 10 ? 1 : random.nextInt(5));
        land = Terrain.of(map, tile -> tile != WALL);
        end = new GridPosition(side - 1, side - 1);
    }

    @Benchmark
    public Set<GridPosition> floodFill() {
        return land.floodFill(START);
    }

    @Benchmark
    public List<Set<GridPosition>> regions() {
        return land.regions();
    }

    @Benchmark
    public Distances distances() {
        return land.distancesFrom(START);
    }

    @Benchmark
    public List<GridPosition> path() {
        return land.findPath(START, end).orElseThrow();
    }

    @Benchmark
    public List<GridPosition> pathWithCosts() {
        return land.withCosts(tile -> tile).findPath(START, end).orElseThrow();
    }
}
