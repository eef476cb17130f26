package io.github.gametoolbox.connectfour.cli;

import java.io.IOException;
import java.util.Locale;
import java.util.TimerTask;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;

/** Times the solver. Each run redraws a status line, which {@link #end} erases so that answers land on a clean line. */
final class Progress extends TimerTask {
    private long line;
    private long beganAt;
    private long earlierNanos;
    private String shown = "";

    synchronized void begin(long number) {
        line = number;
        beganAt = System.nanoTime();
    }

    synchronized void end() {
        earlierNanos += System.nanoTime() - beganAt;
        line = 0;
        System.err.print(shown.isEmpty() ? "" : '\r' + " ".repeat(shown.length()) + '\r');
        shown = "";
    }

    /** The time spent solving, which leaves out waiting for input. */
    synchronized double seconds() {
        return (earlierNanos + (line > 0 ? System.nanoTime() - beganAt : 0)) / 1e9;
    }

    @Override
    public void run() {
        try {
            if (seconds() >= 1 && TerminalProvider.load("jni").isSystemStream(SystemStream.Error)) {
                draw();
            }
        } catch (IOException | InterruptedException | LinkageError noNativeCode) {
            cancel();
        }
    }

    synchronized void draw() throws InterruptedException {
        if (line > 0) {
            Thread.sleep(10); // Holds the next answer up while a program such as tee passes the last one on.
            shown = String.format(Locale.ROOT, "line %d, %d:%02d", line, (long) seconds() / 60, (long) seconds() % 60);
            System.err.print('\r' + shown);
        }
    }
}
