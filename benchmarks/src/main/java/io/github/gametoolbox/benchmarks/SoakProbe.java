package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.ai.Engine;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.SearchResult;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** The process behind a row of {@link SoakCommand}. */
enum SoakProbe {
    MINIMAX("Minimax"),
    THREADS("Minimax, 2 threads"),
    MONTE_CARLO("MonteCarlo");

    static final int READINGS = 20;

    final String label;

    SoakProbe(String label) {
        this.label = label;
    }

    private Engine<BulkyGame, Integer> create() {
        return switch (this) {
            case MINIMAX -> Minimax.builder(BulkyGame.EVALUATION).build();
            case THREADS -> Minimax.builder(BulkyGame.EVALUATION).threads(2).build();
            case MONTE_CARLO -> new MonteCarlo<>();
        };
    }

    /**
     * The arguments are a constant's name and the seconds. Prints the nanoseconds of the search, its nodes, the peak live
     * bytes, and their peak in the first half of the time.
     */
    public static void main(String[] args) throws InterruptedException, ExecutionException {
        Engine<BulkyGame, Integer> engine = valueOf(args[0]).create();
        Duration time = Duration.ofSeconds(Integer.parseInt(args[1]));
        FutureTask<SearchResult<Integer>> search =
                new FutureTask<>(() -> engine.search(new BulkyGame(), Limits.time(time)));
        Thread searcher = new Thread(search);
        long start = System.nanoTime();
        searcher.start();
        long peak = 0;
        long earlyPeak = 0;
        for (int reading = 1; reading <= READINGS; reading++) {
            long due = start + time.toNanos() / (READINGS + 1) * reading;
            searcher.join(Math.max(1, (due - System.nanoTime()) / 1_000_000));
            peak = Math.max(peak, liveBytes());
            earlyPeak = 2 * reading <= READINGS ? peak : earlyPeak;
        }
        long nodes = search.get().nodes();
        List.of(System.nanoTime() - start, nodes, peak, earlyPeak).forEach(System.out::println);
    }

    /** The use at the end of the collection, without what the search has allocated since. */
    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull)
                .mapToLong(usage -> usage.getUsed())
                .sum();
    }
}
