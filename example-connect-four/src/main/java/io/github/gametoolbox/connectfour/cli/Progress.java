package io.github.gametoolbox.connectfour.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/**
 * A status line that a thread of its own keeps up to date.
 *
 * <p>It is on the screen only between {@link #begin} and {@link #end}. Whatever is written or typed outside those
 * calls therefore lands on a clean line.
 */
final class Progress implements Runnable, AutoCloseable {
    /** The time that a program such as {@code tee} gets to pass the last answer on to the same terminal. */
    private static final long SETTLE_NANOS = 10_000_000;

    /** What is costly to find out, and is asked only of a run that has lasted a while. */
    interface Surroundings {
        /** Whether the status line would go to a terminal. */
        boolean isTerminal();

        /** The number of lines in the input, or 0 if that is not known. */
        long lines();
    }

    private final PrintStream err;
    private final Surroundings surroundings;
    private final Duration tick;
    private final Thread ticker = new Thread(this, "progress");
    private boolean solving;
    private long line;
    private long solved;
    private long beganAt;
    private long earlierNanos;
    private int shownLength;

    /** Nothing shows before {@link #start}, nor before the solver has worked for two ticks. */
    Progress(PrintStream err, Surroundings surroundings, Duration tick) {
        this.err = err;
        this.surroundings = surroundings;
        this.tick = tick;
    }

    /** Whether this process's standard error is a terminal. Java 17 can tell that only of input and output together. */
    static boolean standardErrorIsTerminal() {
        try {
            Process test = new ProcessBuilder("/bin/sh", "-c", "test -t 2")
                    .redirectError(Redirect.INHERIT)
                    .start();
            return test.waitFor() == 0;
        } catch (IOException noShell) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    void start() {
        ticker.setDaemon(true);
        ticker.start();
    }

    /** The solver starts on the position on this line. */
    synchronized void begin(long number) {
        solving = true;
        line = number;
        beganAt = System.nanoTime();
    }

    /** The solver has its answer. The status line is gone when this returns. */
    synchronized void end() {
        earlierNanos = nanos();
        solved++;
        solving = false;
        erase();
    }

    synchronized long solved() {
        return solved;
    }

    /** The time spent solving, which leaves out waiting for input. */
    synchronized long nanos() {
        return earlierNanos + (solving ? System.nanoTime() - beganAt : 0);
    }

    @Override
    public void run() {
        try {
            while (nanos() < 2 * tick.toNanos()) {
                Thread.sleep(tick.toMillis());
            }
            if (surroundings.isTerminal()) {
                long lines = surroundings.lines();
                while (true) {
                    draw(lines);
                    Thread.sleep(tick.toMillis());
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void close() {
        solving = false;
        erase();
        ticker.interrupt();
    }

    private synchronized void draw(long lines) throws InterruptedException {
        if (!solving) {
            return;
        }
        // The lock stays held, so no further answer is written in the meantime.
        TimeUnit.NANOSECONDS.sleep(SETTLE_NANOS - (System.nanoTime() - beganAt));
        long seconds = TimeUnit.NANOSECONDS.toSeconds(nanos());
        String status = String.format(
                Locale.ROOT, "line %d%s, %d:%02d", line, lines > 0 ? " of " + lines : "", seconds / 60, seconds % 60);
        // The numbers only grow, so the new text covers the old.
        err.print('\r' + status);
        err.flush();
        shownLength = status.length();
    }

    private void erase() {
        if (shownLength > 0) {
            err.print('\r' + " ".repeat(shownLength) + '\r');
            err.flush();
            shownLength = 0;
        }
    }
}
