package io.github.gametoolbox.ai.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The work of an arena, as one job for each opening. The jobs are made and their results handed over on the calling thread, and
 * in order, so that other threads make no difference.
 *
 * @param count 1 or more
 */
record Jobs<T>(int count, Supplier<Supplier<T>> next) {
    /** So many jobs for each thread may be ahead of the oldest, lest one long game leave the other threads idle. */
    private static final int JOBS_AHEAD = 8;

    /** Adds up the results that a run hands over. */
    static <T> T sum(BinaryOperator<T> add, Consumer<Consumer<T>> run) {
        List<T> sum = new ArrayList<>();
        run.accept(result -> sum.add(sum.isEmpty() ? result : add.apply(sum.remove(0), result)));
        return sum.get(0);
    }

    void inTurn(Consumer<T> results) {
        for (int done = 0; done < count; done++) {
            results.accept(next.get().get());
        }
    }

    /** After a failure, the other jobs are interrupted. */
    void inParallel(int threads, Consumer<T> results) {
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, but was " + threads);
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, "game-toolbox-arena");
            thread.setDaemon(true);
            return thread;
        });
        try {
            Queue<Future<T>> running = new ArrayDeque<>();
            int started = 0;
            do {
                for (; started < count && running.size() / JOBS_AHEAD < threads; started++) {
                    running.add(pool.submit(next.get()::get));
                }
                results.accept(running.remove().get());
            } while (started < count || !running.isEmpty());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The thread was interrupted before the match was over.");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }
}
