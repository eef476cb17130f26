package io.github.gametoolbox.benchmarks.grid;

import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.tictactoe.Mark;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reading, writing and copying a 15x15 board, beside a flat array of the same values. Cells come in random order. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@State(Scope.Thread)
public class CellBenchmark {
    private static final int VISITS = 1024;

    // Not constants, so that neither side's size is known to the JIT.
    int side = 15;
    Mark[] flat = new Mark[side * side];
    Grid2D<Mark> grid = new Grid2D<>(side, side, Mark.FREE);

    private final Random random = new Random(1);
    private final int[] xs = random.ints(VISITS, 0, side).toArray();
    private final int[] ys = random.ints(VISITS, 0, side).toArray();
    private final Mark[] marks =
            random.ints(VISITS, 0, 3).mapToObj(List.of(Mark.values())::get).toArray(Mark[]::new);

    @Setup
    public void fill() {
        Arrays.fill(flat, Mark.FREE);
        setFlat();
        setGrid();
    }

    /** As the grid does, this refuses a column that would land in the next row. */
    @Benchmark
    @OperationsPerInvocation(VISITS)
    public int getFlatChecked() {
        int free = 0;
        for (int i = 0; i < VISITS; i++) {
            int x = xs[i];
            int y = ys[i];
            if (x < 0 || x >= side || y < 0 || y >= side) {
                throw new IndexOutOfBoundsException(x + ", " + y);
            }
            free += flat[y * side + x] == Mark.FREE ? 1 : 0;
        }
        return free;
    }

    @Benchmark
    @OperationsPerInvocation(VISITS)
    public int getFlat() {
        int free = 0;
        for (int i = 0; i < VISITS; i++) {
            free += flat[ys[i] * side + xs[i]] == Mark.FREE ? 1 : 0;
        }
        return free;
    }

    @Benchmark
    @OperationsPerInvocation(VISITS)
    public int getGrid() {
        int free = 0;
        for (int i = 0; i < VISITS; i++) {
            free += grid.get(xs[i], ys[i]) == Mark.FREE ? 1 : 0;
        }
        return free;
    }

    @Benchmark
    @OperationsPerInvocation(VISITS)
    public void setFlat() {
        for (int i = 0; i < VISITS; i++) {
            flat[ys[i] * side + xs[i]] = marks[i];
        }
    }

    @Benchmark
    @OperationsPerInvocation(VISITS)
    public void setGrid() {
        for (int i = 0; i < VISITS; i++) {
            grid.set(xs[i], ys[i], marks[i]);
        }
    }

    @Benchmark
    public Mark[] cloneFlat() {
        return flat.clone();
    }

    @Benchmark
    public Grid2D<Mark> cloneGrid() {
        return grid.clone();
    }
}
