package io.github.gametoolbox.benchmarks.grid;

import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridCell;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Mark;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Looks for a line on the whole board, in positions from random games, beside loops over a flat array.
 *
 * <p>The loops compare with {@code ==} and make no call. {@code findLine} runs with one class of predicate, as in a program
 * with one win check, and with four that take turns, which the JIT cannot inline.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@State(Scope.Thread)
public class WinCheckBenchmark {
    private static final int CHECKS = 32_768;
    private static final List<Mark> WANTED = List.of(Mark.X, Mark.O, Mark.X, Mark.O);
    private static final List<Predicate<Mark>> ONE_CLASS =
            WANTED.stream().<Predicate<Mark>>map(mark -> mark::equals).toList();
    private static final List<Predicate<Mark>> FOUR_CLASSES =
            List.of(mark -> mark == Mark.X, mark -> mark == Mark.O, Mark.X::equals, Mark.O::equals);

    /** Width, height and the length of a line. */
    @Param({"3x3x3", "7x6x4", "15x15x5"})
    String game = "";

    /** A power of two. The processor learns the branches that 2,048 small boards take, which favours the loops. */
    @Param({"2048", "32768"})
    int boards;

    private int width;
    private int height;
    private int length;
    private final List<Grid2D<Mark>> grids = new ArrayList<>();
    private final List<Mark[]> arrays = new ArrayList<>();

    @Setup
    public void playGames() {
        String[] numbers = game.split("x", -1);
        width = Integer.parseInt(numbers[0]);
        height = Integer.parseInt(numbers[1]);
        length = Integer.parseInt(numbers[2]);
        Random random = new Random(1);
        for (int i = 0; i < boards; i++) {
            grids.add(randomPosition(random));
            arrays.add(grids.get(i).stream().map(GridCell::value).toArray(Mark[]::new));
        }
    }

    /** After the measurement, so that the JIT sees only the predicates that are measured. */
    @TearDown
    public void compareAnswers() {
        if (flat() != grid() || flat() != gridWithFourPredicates()) {
            throw new IllegalStateException("The loops and findLine find different wins");
        }
    }

    /** Plays a random number of random moves, or until one wins. */
    private Grid2D<Mark> randomPosition(Random random) {
        Grid2D<Mark> board = new Grid2D<>(width, height, Mark.FREE);
        List<GridPosition> moves = new ArrayList<>(board.positions(Mark.FREE::equals));
        Collections.shuffle(moves, random);
        int count = 1 + random.nextInt(moves.size());
        for (int i = 0; i < count; i++) {
            board.set(moves.get(i), WANTED.get(i % 2));
            if (board.findLineThrough(moves.get(i), length, ONE_CLASS.get(i % 2))
                    .isPresent()) {
                break;
            }
        }
        return board;
    }

    @Benchmark
    @OperationsPerInvocation(CHECKS)
    public int grid() {
        return wins(ONE_CLASS);
    }

    @Benchmark
    @OperationsPerInvocation(CHECKS)
    public int gridWithFourPredicates() {
        return wins(FOUR_CLASSES);
    }

    private int wins(List<Predicate<Mark>> predicates) {
        int wins = 0;
        for (int i = 0; i < CHECKS; i++) {
            Grid2D<Mark> board = grids.get(i & (boards - 1));
            wins += board.findLine(length, predicates.get(i % 4)).isPresent() ? 1 : 0;
        }
        return wins;
    }

    @Benchmark
    @OperationsPerInvocation(CHECKS)
    public int flat() {
        int wins = 0;
        for (int i = 0; i < CHECKS; i++) {
            wins += hasLine(arrays.get(i & (boards - 1)), WANTED.get(i % 4)) ? 1 : 0;
        }
        return wins;
    }

    private boolean hasLine(Mark[] cells, Mark mark) {
        for (int y = 0; y < height; y++) {
            boolean down = y + length <= height;
            for (int x = 0; x < width; x++) {
                int start = y * width + x;
                boolean right = x + length <= width;
                if (cells[start] == mark
                        && ((right && runs(cells, start, 1, mark))
                                || (down && runs(cells, start, width, mark))
                                || (down && right && runs(cells, start, width + 1, mark))
                                || (down && x + 1 >= length && runs(cells, start, width - 1, mark)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean runs(Mark[] cells, int start, int stride, Mark mark) {
        for (int i = 1; i < length; i++) {
            if (cells[start + i * stride] != mark) {
                return false;
            }
        }
        return true;
    }
}
