package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.SearchResult;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.TicTacToe;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What an engine for Tic-Tac-Toe costs: alone, and with its first answer, which would show any cost that it put off. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
@State(Scope.Thread)
public class NewEngineBenchmark {
    TicTacToe start = TicTacToe.start();

    @Benchmark
    public Minimax<TicTacToe, GridPosition> create() {
        return new Minimax<>();
    }

    @Benchmark
    public SearchResult<GridPosition> createAndSearchOnePly() {
        return create().search(start, Limits.depth(1));
    }

    @Benchmark
    public SearchResult<GridPosition> createAndSolve() {
        return create().solve(start);
    }
}
