package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.benchmarks.peers.Column;
import io.github.gametoolbox.benchmarks.peers.Position;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** The process behind a row of {@link OverrunCommand}. It prints the nanoseconds of each search that its limit stopped. */
final class OverrunProbe {
    private static final int OPENINGS = 1000;
    private static final int STONES = 6;

    private OverrunProbe() {}

    /** The arguments are the table's megabytes or 0, whether there is a key, the limit in milliseconds, and the count. */
    public static void main(String[] args) {
        int megabytes = Integer.parseInt(args[0]);
        Minimax.Builder<Position, Column> builder =
                Boolean.parseBoolean(args[1]) ? Minimax.builder(Position.ORDER_AND_KEY) : Minimax.builder();
        Limits limit = Limits.time(Duration.ofMillis(Integer.parseInt(args[2])));
        long[] nanos = new long[Integer.parseInt(args[3])];
        List<Position> openings = RandomPositions.generate(OPENINGS, STONES, 1).stream()
                .map(Position::of)
                .toList();
        Minimax<Position, Column> engine = (megabytes == 0 ? builder : builder.tableMegabytes(megabytes)).build();
        for (int done = 0, next = 0; done < nanos.length; next = (next + 1) % OPENINGS) {
            long start = System.nanoTime();
            Score score = engine.search(openings.get(next), limit).score();
            long took = System.nanoTime() - start;
            // A search that proves its score stops early, and says nothing about the limit.
            if (!score.isProven()) {
                nanos[done++] = took;
            }
        }
        Arrays.stream(nanos).forEach(System.out::println);
    }
}
