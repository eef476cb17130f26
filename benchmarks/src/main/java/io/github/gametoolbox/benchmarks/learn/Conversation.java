package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.benchmarks.BadCall;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Talks to a program line by line. If the program ends or does not answer in time, a {@link BadCall} says so. */
final class Conversation implements AutoCloseable {
    /** Marks the end of the output, since no line can be it. */
    private static final String END = "\n";

    private final String program;
    private final Duration patience;
    private final Process process;
    private final PrintWriter input;

    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    /** An engine may spin for ever once its input has ended, so it must not outlive a Ctrl-C. */
    private final Thread hook = new Thread(this::kill);

    Conversation(List<String> command, Duration patience) {
        this.patience = patience;
        program = command.get(0);
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw failure("did not start: " + e.getMessage());
        }
        Runtime.getRuntime().addShutdownHook(hook);
        input = new PrintWriter(process.outputWriter());
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    private void read() {
        try (BufferedReader output = process.inputReader()) {
            output.lines().forEach(line -> lines.add(line.strip()));
        } catch (IOException | UncheckedIOException e) {
            lines.add(e.toString());
        }
        lines.add(END);
    }

    void tell(String command) {
        input.print(command + "\n");
        input.flush();
    }

    /** Sends a command, and gives the first group of the first line that matches the answer's pattern. */
    String ask(String command, String answer) {
        tell(command);
        Pattern pattern = Pattern.compile(answer);
        long deadline = System.nanoTime() + patience.toNanos();
        for (String last = ""; ; ) {
            String line = next(deadline);
            if (line == null || line.equals(END)) {
                String fate = line == null ? "took over " + patience.toSeconds() + " s" : "ended when it was";
                throw failure(fate + " to answer '" + command + "'. Its last line was '" + last + "'.");
            }
            last = line;
            Matcher matcher = pattern.matcher(last);
            if (matcher.matches()) {
                return matcher.group(1);
            }
        }
    }

    private @Nullable String next(long deadline) {
        try {
            long left = deadline - System.nanoTime();
            return left < 0 ? null : lines.poll(left, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for " + program);
        }
    }

    BadCall failure(String what) {
        return new BadCall(program + " " + what);
    }

    @Override
    public void close() {
        tell("quit");
        kill();
        process.onExit().join();
        Runtime.getRuntime().removeShutdownHook(hook);
    }

    /** The program may be a script that has started the engine. */
    private void kill() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}
