package io.github.gametoolbox.ai.play;

import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Thinks in the background for a user interface, and hands the answer to the interface's thread.
 *
 * <pre>{@code
 * Thinker thinker = new Thinker(SwingUtilities::invokeLater);
 * thinker.think(series::computersMove, series::play);
 * thinker.cancel();   // for Undo, New game or a closing window
 * }</pre>
 *
 * <p>It is always safe to cancel and start again at once. New work waits in the background until the old has stopped, so
 * both may use the same engine, and no method here waits. Once {@link #cancel cancel} or {@link #think think} has been called on the
 * interface's thread, nothing more is heard of the old work, even if its answer is already on the way.
 *
 * <p>There is nothing to close: its one daemon thread exists only while there is work. Any thread may call it.
 */
public final class Thinker {
    private final Executor ui;
    private final Object lock = new Object();

    /** The work whose answer is still wanted. It may be waiting, running or on its way to the interface. */
    private @Nullable Job<?> wanted;

    private @Nullable Job<?> waiting;
    private @Nullable Job<?> running;
    private @Nullable Thread worker;

    /**
     * Makes a thinker that is idle.
     *
     * @param ui runs a task on the interface's thread, such as {@code SwingUtilities::invokeLater}, {@code
     *     Platform::runLater} or {@code activity::runOnUiThread}
     */
    public Thinker(Executor ui) {
        this.ui = Objects.requireNonNull(ui, "ui");
    }

    /**
     * Cancels any earlier work, and starts this.
     *
     * @param work runs in the background, and should stop soon after an interrupt, as engines and planners do. What it
     *     throws is thrown again on the interface's thread, unless it was cancelled. What is not unchecked comes as the
     *     cause of an {@link IllegalStateException}.
     * @param done gets the answer on the interface's thread, unless the work was cancelled
     * @param <T> the type of the answer
     */
    public <T> void think(Supplier<? extends T> work, Consumer<? super T> done) {
        Job<T> job = new Job<>(Objects.requireNonNull(work, "work"), Objects.requireNonNull(done, "done"));
        synchronized (lock) {
            cancel();
            if (worker == null) {
                startWorker();
            }
            wanted = job;
            waiting = job;
        }
    }

    /** Interrupts the work, if there is any, and drops its answer and its reports. */
    public void cancel() {
        synchronized (lock) {
            wanted = null;
            waiting = null;
            if (worker != null && running != null) {
                worker.interrupt();
            }
        }
    }

    /** {@return whether an answer is still to come} It is false by the time that {@code done} is called. */
    public boolean isThinking() {
        synchronized (lock) {
            return wanted != null;
        }
    }

    /**
     * Reports progress from inside the work, such as from an engine's listener. Called from anywhere else, it does nothing.
     *
     * @param update runs on the interface's thread, unless the work was cancelled
     */
    public void report(Runnable update) {
        Objects.requireNonNull(update, "update");
        Job<?> job;
        synchronized (lock) {
            job = Thread.currentThread().equals(worker) ? running : null;
        }
        if (job != null && isWanted(job, false)) {
            ui.execute(() -> {
                if (isWanted(job, false)) {
                    update.run();
                }
            });
        }
    }

    private boolean isWanted(Job<?> job, boolean forTheLastTime) {
        synchronized (lock) {
            boolean isWanted = job.equals(wanted);
            if (isWanted && forTheLastTime) {
                wanted = null;
            }
            return isWanted;
        }
    }

    private void startWorker() {
        Thread thread = new Thread(this::work, "game-toolbox-thinker");
        thread.setDaemon(true);
        thread.start();
        worker = thread;
    }

    private void work() {
        for (Job<?> job = next(); job != null; job = next()) {
            Runnable ending = job.run();
            synchronized (lock) {
                // Interrupts come only under the lock, and only while a job runs, so none can reach the next.
                running = null;
                Thread.interrupted();
            }
            try {
                deliver(job, ending);
            } catch (Throwable ignored) {
                // It comes from the handler for uncaught exceptions. Java ignores that too, and later work must be
                // done.
            }
        }
    }

    /** The job to run now, or null if this thread is to end. */
    private @Nullable Job<?> next() {
        synchronized (lock) {
            running = waiting;
            waiting = null;
            if (running == null) {
                worker = null;
            }
            return running;
        }
    }

    private void deliver(Job<?> job, Runnable ending) {
        try {
            if (isWanted(job, false)) {
                ui.execute(() -> {
                    if (isWanted(job, true)) {
                        ending.run();
                    }
                });
            }
        } catch (Throwable failure) {
            // The executor has refused, or has run the ending right here. Later work must still be done.
            isWanted(job, true);
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        }
    }

    private static final class Job<T> {
        private final Supplier<? extends T> work;
        private final Consumer<? super T> done;

        Job(Supplier<? extends T> work, Consumer<? super T> done) {
            this.work = work;
            this.done = done;
        }

        /** Does the work, and gives what the interface's thread is to do about it. */
        Runnable run() {
            try {
                T answer = work.get();
                return () -> done.accept(answer);
            } catch (RuntimeException | Error failure) {
                return () -> {
                    throw failure;
                };
            } catch (Throwable checked) {
                // Kotlin throws these without declaring them, InterruptedException among them.
                return () -> {
                    throw new IllegalStateException(checked);
                };
            }
        }
    }
}
