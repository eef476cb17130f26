package io.github.gametoolbox.connectfour.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.gametoolbox.connectfour.Solver;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code solve} command: a position a line in, its exact score out. */
@Command(
        name = "solve",
        sortOptions = false,
        description = {
            "Prints the exact score of each position in FILE, as 'moves score'.",
            "A position is the columns played, counted from 1, as in 4453; 'start' is the empty board."
                    + " An expected score may follow it. A score is for the side to move: 0 is a draw,"
                    + " and the sooner the win, the higher the score."
        },
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:All is well.",
            "1:A line was bad, or a score was not the expected one.",
            "2:The call was wrong, or the input or output failed."
        })
final class SolveCommand implements Callable<Integer> {
    private static final int ALL_WELL = 0;
    private static final int BAD_INPUT = 1;
    private static final int WRONG_CALL = 2;
    private static final Duration TICK = Duration.ofMillis(500);

    @Option(
            names = {"-a", "--analyze"},
            description = "Print a score for each column, -1000 for a full one.")
    private boolean analyze;

    @Option(
            names = {"-w", "--weak"},
            description = "Print only -1, 0 or 1: a loss, a draw or a win.")
    private boolean weak;

    @Option(names = "--threads", paramLabel = "N", description = "Threads for each position (default: 1).")
    private int threads = 1;

    @Option(names = "--table-mb", paramLabel = "N", description = "Megabytes for the table (default: 64).")
    private int tableMegabytes = 64;

    @Option(names = "--no-book", description = "Search the openings too, instead of looking them up.")
    private boolean noBook;

    @Mixin
    private SizeOption sizeOption = new SizeOption();

    @Option(names = "--stats", description = "End with the positions, nodes and seconds on standard error.")
    private boolean stats;

    @SuppressWarnings("UnusedVariable") // picocli acts on it
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    private boolean help;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The positions (default: -, standard input).")
    private String file = "-";

    @Spec
    private @Nullable CommandSpec spec;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean ownsProcess;
    private int status = ALL_WELL;

    /** A command on the standard streams. It bypasses System.out, which would hide a failure to write. */
    SolveCommand() {
        this(System.in, new FileOutputStream(FileDescriptor.out), System.err, true);
    }

    /** A command on the given streams, which shows no progress. */
    SolveCommand(InputStream in, OutputStream out, PrintStream err) {
        this(in, out, err, false);
    }

    private SolveCommand(InputStream in, OutputStream out, PrintStream err, boolean ownsProcess) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.ownsProcess = ownsProcess;
    }

    @Override
    public Integer call() {
        String misplaced = optionBeforeCommand();
        if (misplaced != null) {
            report(WRONG_CALL, "solve: " + misplaced + " has no effect before the word solve; options go after it");
            return status;
        }
        Source source = new Source(file);
        try (InputStream bytes = source.open(in);
                Progress progress = progress(source)) {
            Solver solver;
            try {
                solver = new Solver(sizeOption.size(), threads, tableMegabytes, !noBook);
            } catch (IllegalArgumentException e) {
                report(WRONG_CALL, "solve: " + e.getMessage());
                return status;
            }
            progress.start();
            solveAll(new LineReader(bytes), solver, progress);
            if (stats) {
                err.printf(
                        Locale.ROOT,
                        "positions: %d, nodes: %d, seconds: %.3f%n",
                        progress.solved(),
                        solver.nodes(),
                        progress.nanos() / 1e9);
            }
        } catch (IOException e) {
            report(WRONG_CALL, "solve: cannot read " + source.name() + ": " + reason(e));
        }
        return status;
    }

    /** In {@code --size 4x4 solve} the size goes to the game, and the scores would be those of another board. */
    private @Nullable String optionBeforeCommand() {
        if (spec == null || spec.parent() == null) {
            return null;
        }
        List<OptionSpec> options = spec.parent().commandLine().getParseResult().matchedOptions();
        return options.isEmpty() ? null : options.get(0).longestName();
    }

    private void solveAll(LineReader lines, Solver solver, Progress progress) throws IOException {
        QueryParser parser = new QueryParser(sizeOption.size());
        boolean skippedTitle = false;
        while (true) {
            try {
                String line = lines.next();
                if (line == null) {
                    break;
                }
                Query query = parser.parse(line);
                if (query != null) {
                    progress.begin(lines.number());
                    Answer answer = Answer.of(query, solver, analyze, weak);
                    progress.end();
                    if (!publish(answer, lines.number())) {
                        return;
                    }
                } else if (parser.skippedTitle()) {
                    skippedTitle = true;
                    err.println("line " + lines.number() + ": " + Printable.quote(line) + ": skipped as a title");
                }
            } catch (BadLineException e) {
                report(BAD_INPUT, "line " + lines.number() + ": " + e.getMessage());
            }
        }
        if (skippedTitle && progress.solved() == 0 && status == ALL_WELL) {
            report(BAD_INPUT, "solve: the input has text but no position; a position looks like 4453");
        }
    }

    /** Prints the answer and any mismatch, and tells whether the output is still open. */
    private boolean publish(Answer answer, long number) {
        try {
            out.write(answer.line().concat("\n").getBytes(US_ASCII));
            out.flush();
        } catch (IOException e) {
            // A reader that has seen enough, such as head, is no failure. A full disk is.
            if (!reason(e).toLowerCase(Locale.ROOT).contains("pipe")) {
                report(WRONG_CALL, "solve: cannot write the scores: " + reason(e));
            }
            return false;
        }
        String mismatch = answer.mismatch();
        if (mismatch != null) {
            report(BAD_INPUT, "line " + number + ": \"" + answer.query().moves() + "\": mismatch: " + mismatch);
        }
        return true;
    }

    private Progress progress(Source source) {
        Progress.Surroundings surroundings = new Progress.Surroundings() {
            @Override
            public boolean isTerminal() {
                return ownsProcess && Progress.standardErrorIsTerminal();
            }

            @Override
            public long lines() {
                return source.countLines();
            }
        };
        return new Progress(err, surroundings, TICK);
    }

    private void report(int severity, String message) {
        status = Math.max(status, severity);
        err.println(message);
        err.flush();
    }

    private static String reason(IOException e) {
        return Printable.escape(String.valueOf(e.getMessage()));
    }
}
