package io.github.gametoolbox.connectfour.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.gametoolbox.connectfour.Solver;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Timer;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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

    @Option(names = "--encoding", paramLabel = "NAME", description = "Such as UTF-32, if it is not UTF-8 or UTF-16.")
    private @Nullable Charset encoding;

    @Option(names = "--stats", description = "End with the positions, nodes and seconds on standard error.")
    private boolean stats;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The positions (default: -, standard input).")
    private String file = "-";

    /** System.out would hide a failure to write. Tests replace this stream. */
    OutputStream out = new FileOutputStream(FileDescriptor.out);

    private int status;

    @Override
    public Integer call() {
        try (InputStream bytes = file.equals("-") ? System.in : new FileInputStream(file)) {
            Solver solver = new Solver(sizeOption.size(), threads, tableMegabytes, !noBook);
            solveAll(new LineReader(bytes, encoding), solver);
        } catch (IllegalArgumentException e) {
            fail(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            String hint = file.matches("[0-9]+|start") ? "; to solve one position, send it to standard input" : "";
            fail("cannot read the positions: " + e.getMessage() + hint);
        }
        return status;
    }

    private void solveAll(LineReader lines, Solver solver) throws IOException {
        QueryParser parser = new QueryParser(sizeOption.size());
        Complaints complaints = new Complaints();
        Progress progress = new Progress();
        new Timer("progress", true).schedule(progress, 500, 500);
        long solved = 0;
        boolean titled = false;
        for (String line = lines.next(complaints::flush); line != null; line = lines.next(complaints::flush)) {
            try {
                Query query = parser.parse(line);
                if (query != null) {
                    complaints.flush();
                    progress.begin(lines.number());
                    List<Integer> scores = query.solve(solver, analyze, weak);
                    progress.end();
                    solved++;
                    if (!publish(query.moves() + " " + Query.text(scores) + "\n")) {
                        break;
                    }
                    query.check(scores, weak);
                }
            } catch (BadLineException e) {
                titled |= e.title;
                status = Math.max(status, e.title ? 0 : 1);
                complaints.add(lines.number(), e);
                if (solved > 0) {
                    complaints.flush();
                }
            }
        }
        complaints.flush();
        status = Math.max(status, titled && solved == 0 ? 1 : 0); // A title needs a position below it.
        if (stats) {
            System.err.print("positions: " + solved + ", nodes: " + solver.nodes());
            System.err.printf(Locale.ROOT, ", seconds: %.3f%n", progress.seconds());
        }
    }

    /** Prints the answer, and tells whether the output is still open. */
    private boolean publish(String answer) {
        try {
            out.write(answer.getBytes(US_ASCII));
            out.flush();
            return true;
        } catch (IOException e) {
            // A reader that has seen enough, such as head, is no failure. A full disk is.
            if (!String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                fail("cannot write the scores: " + e.getMessage());
            }
            return false;
        }
    }

    private void fail(String message) {
        status = 2;
        System.err.println("solve: " + Words.escape(message));
    }
}
