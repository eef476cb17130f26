package io.github.gametoolbox.benchmarks.grid;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;

/** What one call of a job takes: its time in the fastest round, and the bytes that it allocates in the last. */
public record Timing(double micros, double bytes) {
    private static final long ROUND_NANOS = 40_000_000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** The jobs' answers end up here, so that the JIT cannot drop the work. */
    private static final AtomicInteger SINK = new AtomicInteger();

    /** The jobs take turns in each round, so that a slow spell of the machine falls on all of them. */
    public static List<Timing> race(int rounds, List<IntSupplier> jobs) {
        List<Timing> best = new ArrayList<>(jobs.stream().map(Timing::round).toList());
        for (int round = 1; round < rounds; round++) {
            for (int job = 0; job < jobs.size(); job++) {
                Timing timing = round(jobs.get(job));
                best.set(job, new Timing(Math.min(timing.micros, best.get(job).micros), timing.bytes));
            }
        }
        return best;
    }

    /** A job that does the same for each of some inputs. */
    public static <T> IntSupplier forEach(List<T> inputs, ToIntFunction<T> work) {
        return () -> {
            int sum = 0;
            for (T input : inputs) {
                sum += work.applyAsInt(input);
            }
            return sum;
        };
    }

    public Timing per(int count) {
        return new Timing(micros / count, bytes / count);
    }

    private static Timing round(IntSupplier job) {
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        long start = System.nanoTime();
        int calls = 0;
        long nanos;
        do {
            SINK.addAndGet(job.getAsInt());
            calls++;
            nanos = System.nanoTime() - start;
        } while (nanos < ROUND_NANOS);
        return new Timing(nanos / 1000.0, (double) (THREADS.getCurrentThreadAllocatedBytes() - bytes)).per(calls);
    }
}
