package io.github.gametoolbox.benchmarks.platforms;

import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.benchmarks.Run;
import io.github.gametoolbox.benchmarks.Samples;
import io.github.gametoolbox.web.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs each {@link Workload} in a new JVM, and as a page of its own in a new browser. */
@Command(name = "platforms", description = "Nodes a second and the time to the first move, on the JVM and on a page.")
public final class PlatformsCommand implements Callable<Integer> {
    enum Kind {
        SEARCH,
        MONTE_CARLO,
        PLANNER,
        MODEL;

        Class<?> workload() {
            return switch (this) {
                case SEARCH -> Workload.Search.class;
                case MONTE_CARLO -> Workload.Playouts.class;
                case PLANNER -> Workload.Planning.class;
                case MODEL -> Workload.Learnt.class;
            };
        }
    }

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Pattern REPORT = Pattern.compile(Workload.REPORT + "(\\d+) (\\d+)");
    private static final Pattern OPENED = Pattern.compile("Opened: (\\d+)");

    /** Lets the browser finish its own start, opens the page, has the computer open a round, and closes the browser after its move. */
    private static final String OPENER = """
            <script>
            const startRound = () => document.querySelector("timed-game").shadowRoot.querySelector(".new-round").click();
            const sequels = { resume: startRound, think: close };
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (call) {
              this.addEventListener("message", () => setTimeout(sequels[call.name]), { once: true });
              post.call(this, call);
            };
            setTimeout(() => {
              console.log("Opened: " + Date.now());
              document.write('<script src="index.js"><\\/script><timed-game init-intro="false"></timed-game>');
              document.close();
            }, 1500);
            </script>
            """;

    @Parameters(paramLabel = "KIND", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    List<Kind> kinds = List.of(Kind.values());

    @Option(names = "--browser", paramLabel = "FILE", description = "Chromium or Chrome (default: chromium).")
    String browser = "chromium";

    @Option(names = "--rounds", paramLabel = "N", description = "The median of so many runs counts (default: 3).")
    int rounds = 3;

    private record Timing(double firstMoveMillis, double nodesASecond) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        BadCall.requirePositive("--rounds", rounds);
        MarkdownTable table =
                new MarkdownTable("Kind", "Nodes a second, JVM", "Page", "Ratio", "First move in ms, JVM", "Page");
        for (Kind kind : kinds) {
            Path folder = Files.createTempDirectory("benchmarks");
            try {
                measure(kind, folder, table);
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        }
        System.out.println("### The JVM and the page\n\n" + table);
        return 0;
    }

    private void measure(Kind kind, Path folder, MarkdownTable table) throws IOException, InterruptedException {
        String name = kind.workload().getName();
        run(Run.java(List.of(), Site.class, folder.resolve("index.html").toString(), name));
        Path opener = Files.writeString(folder.resolve("opener.html"), OPENER);
        List<Timing> jvm = new ArrayList<>();
        List<Timing> page = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            long launched = System.currentTimeMillis();
            jvm.add(timing(run(Run.java(List.of(), Workload.class, name)), launched));
            String console = run(browse(opener, folder.resolve("profile" + round)));
            page.add(timing(console, Long.parseLong(find(OPENED, console).group(1))));
            System.err.println(kind + ": " + jvm.get(round) + " on the JVM, " + page.get(round) + " on the page");
        }
        table.row(
                kind.name(),
                MarkdownTable.number(median(jvm, Timing::nodesASecond)),
                MarkdownTable.number(median(page, Timing::nodesASecond)),
                MarkdownTable.number(median(page, Timing::nodesASecond) / median(jvm, Timing::nodesASecond)),
                MarkdownTable.number(median(jvm, Timing::firstMoveMillis)),
                MarkdownTable.number(median(page, Timing::firstMoveMillis)));
    }

    /** Chromium has no sandbox for root, and this page needs none. */
    private List<String> browse(Path page, Path profile) {
        return List.of(
                browser,
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--enable-logging=stderr",
                "--user-data-dir=" + profile,
                page.toUri().toString());
    }

    private static String run(List<String> command) throws IOException, InterruptedException {
        Run run = Run.of(command, "", PATIENCE);
        if (!run.failure().isEmpty()) {
            throw new BadCall(command.get(0) + " failed: " + run.failure());
        }
        return run.output() + run.errors();
    }

    private static Timing timing(String console, long began) {
        Matcher report = find(REPORT, console);
        return new Timing((double) (Long.parseLong(report.group(1)) - began), Double.parseDouble(report.group(2)));
    }

    private static Matcher find(Pattern pattern, String console) {
        Matcher matcher = pattern.matcher(console);
        if (!matcher.find()) {
            throw new IllegalStateException("The console lacks " + pattern + ":\n" + console);
        }
        return matcher;
    }

    private static double median(List<Timing> timings, ToDoubleFunction<Timing> figure) {
        return new Samples(timings.stream().mapToDouble(figure).toArray()).median();
    }
}
