package io.github.gametoolbox.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One whole process, from its start to its end.
 *
 * @param crash why the process failed, or empty
 * @param cpuSeconds NaN if it is not known
 * @param errors the end of standard error
 */
public record Run(boolean timedOut, String crash, double wallSeconds, double cpuSeconds, String output, String errors) {
    private static final int MAX_OUTPUT_BYTES = 64 << 20;
    private static final int MAX_ERROR_BYTES = 16 << 10;
    private static final int MAX_REASON = 200;

    /** The command that runs a main class of this jar. */
    public static List<String> java(List<String> jvmOptions, Class<?> main, String... arguments) {
        List<String> rest = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        rest.addAll(List.of(arguments));
        return java(jvmOptions, rest);
    }

    /** The command that starts the same JVM as this one. */
    static List<String> java(List<String> jvmOptions, List<String> arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.of(List.of(java), jvmOptions, arguments)
                .flatMap(List::stream)
                .toList();
    }

    /** All three streams are files, so that this process does nothing while the clock runs. */
    public static Run of(List<String> command, String input, Duration timeout)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("benchmarks");
        Path in = folder.resolve("in");
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        try {
            Files.writeString(in, input);
            ProcessBuilder builder = new ProcessBuilder(command)
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            double cpuBefore = Machine.childCpuSeconds();
            long start = System.nanoTime();
            Process process;
            try {
                process = builder.start();
            } catch (IOException e) {
                return new Run(false, "did not start: " + e.getMessage(), 0, Double.NaN, "", "");
            }
            boolean ended = await(process, timeout);
            double wall = (System.nanoTime() - start) / 1e9;
            double cpu = Machine.childCpuSeconds() - cpuBefore;
            String errors = read(err, Math.max(0, Files.size(err) - MAX_ERROR_BYTES), MAX_ERROR_BYTES);
            String crash =
                    ended && process.exitValue() != 0 ? "exit status " + process.exitValue() + reason(errors) : "";
            return new Run(!ended, crash, wall, cpu, read(out, 0, MAX_OUTPUT_BYTES), errors);
        } finally {
            for (Path path : List.of(in, out, err, folder)) {
                Files.deleteIfExists(path);
            }
        }
    }

    /** Leaves nothing running that would slow the next run, even if this process is told to stop. */
    private static boolean await(Process process, Duration timeout) throws InterruptedException {
        Thread hook = new Thread(() -> kill(process));
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return process.waitFor(timeout.toNanos(), TimeUnit.NANOSECONDS);
        } finally {
            kill(process);
            process.waitFor();
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }

    private static void kill(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static String read(Path file, long from, int length) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            bytes.skipNBytes(from);
            return new String(bytes.readNBytes(length), StandardCharsets.UTF_8);
        }
    }

    /** The last line that is not indented, as the frames of a stack trace are. */
    private static String reason(String errors) {
        return errors.lines()
                .filter(line -> !line.isEmpty() && !Character.isWhitespace(line.charAt(0)))
                .reduce((earlier, later) -> later)
                .map(line -> ": " + shorten(line))
                .orElse("");
    }

    static String shorten(String text) {
        return text.length() <= MAX_REASON ? text : text.substring(0, MAX_REASON) + "...";
    }

    /** Why there is no result, or empty. */
    public String failure() {
        return timedOut ? "timed out" : crash;
    }
}
