package io.github.gametoolbox.connectfour.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class SolveCommandTest {
    private record Run(int status, String out, List<String> err) {}

    @Test
    void scoresComeInInputOrderWithNothingElse() {
        assertThat(solve("7665455434\n11224455 17\n", "-"))
                .isEqualTo(new Run(0, "7665455434 16\n11224455 17\n", List.of()));
    }

    @Test
    void spreadsheetExportReadsLikeACleanFile(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("my positions.txt");
        Files.writeString(file, "Moves\tScore\r\n\"7665455434\"\t16\r\n\t\r\n11224455\t\r\n", UTF_16);
        assertThat(solve("", file.toString())).isEqualTo(solve("7665455434\n11224455\n"));
    }

    @Test
    void badLinesAreReportedAndTheRestSolved() {
        assertThat(solve("1111111\n\n" + "4".repeat(5000) + "\n4\u001B[2J\n11224455\n"))
                .isEqualTo(new Run(
                        1,
                        "11224455 17\n",
                        List.of(
                                "line 1: \"1111111\": move 7: column 1 is full",
                                "line 3: longer than the limit of 4096 characters",
                                "line 4: \"4<U+001B>[2J\": move 2: \"<U+001B>\" is not a column")));
    }

    @Test
    void mismatchIsReportedBesideTheTrueScore() {
        assertThat(solve("11224455 3\n"))
                .isEqualTo(
                        new Run(1, "11224455 17\n", List.of("line 1: \"11224455\": mismatch: expected 3, found 17")));
    }

    @Test
    void weakComparesSigns() {
        assertThat(solve("11224455 3\n", "-w")).isEqualTo(new Run(0, "11224455 1\n", List.of()));
        assertThat(solve("11224455 0\n", "-w").status()).isEqualTo(1);
        assertThat(solve("11224455 53\n", "-w").status()).isEqualTo(1);
    }

    @Test
    void analysisIsComparedByItsBestColumn() {
        assertThat(solve("start 0\n", "-a", "--size=4x4")).isEqualTo(new Run(0, "start 0 0 0 0\n", List.of()));
        // The second player must block column 1; anything else loses to the seventh stone.
        Run block = solve("12121 -5\n", "-a", "--size=4x4");
        assertThat(block.out()).endsWith(" -5 -5 -5\n");
        assertThat(block.err()).singleElement().asString().contains("mismatch: expected -5, found");
    }

    @Test
    void analysisIsValidInputInEveryMode() {
        Run analysis = solve("1111\n12121\n", "-a", "--size=4x4");
        assertThat(analysis.out()).startsWith("1111 -1000 ");
        assertThat(solve(analysis.out(), "-a", "--size=4x4")).isEqualTo(analysis);
        for (String mode : List.of("-aw", "-w", "--no-book")) {
            assertThat(solve(analysis.out(), mode, "--size=4x4")).isEqualTo(solve("1111\n12121\n", mode, "--size=4x4"));
        }
    }

    @Test
    void columnThatDiffersIsNamed() {
        assertThat(solve("start 0 -1 0 -1000\n", "-aw", "--size=4x4").err())
                .containsExactly("line 1: \"start\": mismatch: "
                        + "column 2: expected -1, found 0; column 4: expected -1000, found 0");
    }

    @Test
    void titleIsNotedAndIsAnErrorOnlyOnItsOwn() {
        assertThat(solve("My puzzles\n11224455\n"))
                .isEqualTo(new Run(0, "11224455 17\n", List.of("line 1: \"My puzzles\": skipped as a title")));
        assertThat(solve("My puzzles\n").status()).isEqualTo(1);
        assertThat(solve("")).isEqualTo(new Run(0, "", List.of()));
    }

    @Test
    void wrongCallGetsOneLineAndStatusTwo(@TempDir Path folder) {
        Path missing = folder.resolve("missing.txt");
        assertThat(solve("", missing.toString()))
                .isEqualTo(new Run(2, "", List.of("solve: cannot read " + missing + ": no such file")));
        assertThat(solve("", folder.toString()))
                .isEqualTo(new Run(2, "", List.of("solve: cannot read " + folder + ": it is a directory")));
        Run noThreads = solve("11224455\n", "--threads=0");
        assertThat(noThreads.status()).isEqualTo(2);
        assertThat(noThreads.err()).singleElement().asString().containsIgnoringCase("thread");
    }

    @Test
    void sizeBeforeTheCommandIsRefused() {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        int status = new CommandLine(new SizeOption())
                .addSubcommand(new SolveCommand(input("11224455\n"), both, new PrintStream(both, true, UTF_8)))
                .execute("--size=8x4", "solve");
        assertThat(status).isEqualTo(2);
        assertThat(both.toString(UTF_8))
                .startsWith("solve: --size has no effect before")
                .hasLineCount(1);
    }

    @Test
    void statsGoToStandardError() {
        Run run = solve("start\n1\n", "--stats", "--no-book", "--size=4x4");
        assertThat(run.out()).hasLineCount(2);
        assertThat(run.err())
                .singleElement()
                .asString()
                .matches("positions: 2, nodes: [1-9]\\d*, seconds: \\d+\\.\\d{3}");
    }

    @Test
    void answerIsFlushedBeforeMoreInputIsAskedFor() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        InputStream partner = new ByteArrayInputStream("11224455\n".getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                assertThat(out.toString(UTF_8)).isEqualTo(available() == 0 ? "11224455 17\n" : "");
                return super.read(into, offset, length);
            }
        };
        assertThat(run(partner, new BufferedOutputStream(out)).status()).isZero();
    }

    @Test
    void closedPipeEndsTheRunQuietly() {
        assertThat(run(input("11224455\n44a5\n"), failing("Broken pipe"))).isEqualTo(new Run(0, "", List.of()));
    }

    @Test
    void fullDiskIsReported() {
        assertThat(run(input("11224455\n"), failing("No space left on device")))
                .isEqualTo(new Run(2, "", List.of("solve: cannot write the scores: No space left on device")));
    }

    private static Run solve(String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = run(input(input), out, arguments);
        return new Run(run.status(), out.toString(UTF_8), run.err());
    }

    private static Run run(InputStream in, OutputStream out, String... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new CommandLine(new SolveCommand(in, out, new PrintStream(err, true, UTF_8)))
                .execute(Stream.concat(Stream.of("--table-mb=1"), Stream.of(arguments))
                        .toArray(String[]::new));
        return new Run(status, "", err.toString(UTF_8).lines().toList());
    }

    private static InputStream input(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static OutputStream failing(String reason) {
        return new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(reason);
            }
        };
    }
}
