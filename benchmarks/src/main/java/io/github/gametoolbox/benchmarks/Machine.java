package io.github.gametoolbox.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the operating system tells about this machine and this process. */
final class Machine {
    /** Linux counts in hundredths of a second here, whatever the kernel's own tick. */
    private static final double TICKS_PER_SECOND = 100;

    private Machine() {}

    static String description() {
        String processor = read("/proc/cpuinfo")
                .lines()
                .filter(line -> line.startsWith("model name"))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst()
                .orElse(System.getProperty("os.arch"));
        return MarkdownTable.escape(processor + ", " + Runtime.getRuntime().availableProcessors() + " cores, "
                + System.getProperty("os.name") + ", "
                + ManagementFactory.getRuntimeMXBean().getVmName() + " "
                + System.getProperty("java.version") + ".");
    }

    /** The user and system time of all the children that have ended, or NaN on a system without /proc. */
    static double childCpuSeconds() {
        String stat = read("/proc/self/stat");
        // The second field is a name in brackets, which may hold spaces. The 16th and 17th are the children's times.
        String[] fromThird = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
        return fromThird.length < 15
                ? Double.NaN
                : (Long.parseLong(fromThird[13]) + Long.parseLong(fromThird[14])) / TICKS_PER_SECOND;
    }

    private static String read(String file) {
        try {
            return Files.readString(Path.of(file), StandardCharsets.ISO_8859_1);
        } catch (IOException notLinux) {
            return "";
        }
    }
}
