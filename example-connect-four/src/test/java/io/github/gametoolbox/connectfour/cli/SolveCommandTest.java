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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class SolveCommandTest {
    private record Run(int status, String out, List<String> err) {}

    private final InputStream realIn = System.in;
    private final PrintStream realErr = System.err;
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @BeforeEach
    void captureErrors() {
        System.setErr(new PrintStream(err, true, UTF_8));
    }

    @AfterEach
    void restoreStreams() {
        System.setIn(realIn);
        System.setErr(realErr);
    }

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
    void analysisThatDiffersIsShownBesideTheExpectedOne() {
        assertThat(solve("start 0 -1 0 -1000\n", "-aw", "--size=4x4").err())
                .containsExactly("line 1: \"start\": mismatch: expected 0 -1 0 -1000, found 0 0 0 0");
    }

    @Test
    void titleIsNotedAndIsAnErrorOnlyOnItsOwn() {
        assertThat(solve("My puzzles\n11224455\n"))
                .isEqualTo(new Run(
                        0,
                        "11224455 17\n",
                        List.of("line 1: \"My puzzles\": skipped as a title, since a position looks like 4453")));
        assertThat(solve("My puzzles\n").status()).isEqualTo(1);
        assertThat(solve("")).isEqualTo(new Run(0, "", List.of()));
    }

    @Test
    void wrongCallGetsOneLineAndStatusTwo(@TempDir Path folder) {
        Path missing = folder.resolve("missing.txt");
        for (Path unreadable : List.of(missing, folder)) {
            Run run = solve("", unreadable.toString());
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err())
                    .singleElement()
                    .asString()
                    .startsWith("solve: cannot read the positions: " + unreadable + " (");
        }
        Run noThreads = solve("11224455\n", "--threads=0");
        assertThat(noThreads.status()).isEqualTo(2);
        assertThat(noThreads.err()).singleElement().asString().containsIgnoringCase("thread");
    }

    @Test
    void sizeBeforeTheCommandIsRefused() {
        assertThat(Main.execute("--size=8x4", "solve")).isEqualTo(2);
        assertThat(err.toString(UTF_8))
                .contains("no effect before the word solve")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b,b,x,o,b,b,win", "7 6 6 5 4", "{\"moves\": [7, 6, 6]}", "7665455434 16 1 25"})
    void fileInAnotherFormatGetsOneMessage(String row) {
        Run run = solve((row + "\r\n").repeat(500));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .singleElement()
                .asString()
                .startsWith("500 lines in a row have no position")
                .contains("line 1: ");
    }

    @Test
    void everyBadLineAfterAPositionIsReported() {
        assertThat(solve("11224455\n" + "8\n".repeat(30)).err()).hasSize(30);
    }

    @Test
    void fullDrawnBoardScoresZero() {
        String full = "1212212134344343";
        assertThat(solve(full + " 0\n", "--size=4x4")).isEqualTo(new Run(0, full + " 0\n", List.of()));
        assertThat(solve(full + " 0\n", "--size=4x4", "-w")).isEqualTo(new Run(0, full + " 0\n", List.of()));
        Run analysis = solve(full + " 0\n", "--size=4x4", "-a");
        assertThat(analysis).isEqualTo(new Run(0, full + " -1000".repeat(4) + "\n", List.of()));
        assertThat(solve(analysis.out(), "--size=4x4").status()).isZero();
        assertThat(solve(full + "1\n", "--size=4x4").err())
                .singleElement()
                .asString()
                .endsWith("move 17: column 1 is full");
    }

    @Test
    void windows1252NeedsNoFlagWhileTheMovesAndScoresAreAscii() throws IOException {
        String text = "# “café”\nmoves;score;café\n7665455434;16;à\n11224455;17;€\0\n";
        assertThat(solve(text.getBytes("windows-1252"))).isEqualTo(solve("7665455434\n11224455\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"44444156666222214 –1\n", "“44444156666222214”\n", "44444156666222214\u00A0-1\n"})
    void aDashOrQuoteOrSpaceOfWindows1252AsksForTheFlag(String line) throws IOException {
        byte[] bytes = line.getBytes("windows-1252");
        assertThat(solve(bytes).err()).singleElement().asString().endsWith("try --encoding windows-1252");
        assertThat(solve(bytes, "--encoding=windows-1252")).isEqualTo(new Run(0, "44444156666222214 -1\n", List.of()));
    }

    /** On a French keyboard, é and è are the keys 2 and 7 without Shift. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "445é",
                "445é\n",
                "é445\n",
                "44é5\n",
                "é445è\n",
                "“445é”\n",
                "445é;1\n",
                "445 1è\n",
                "445 é\n",
                "éè\n"
            })
    void aStrayByteInTheMovesOrTheScoreIsReported(String line) throws IOException {
        Run run = solve(line.getBytes("windows-1252"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).singleElement().asString().startsWith("line 1: ").endsWith("try --encoding windows-1252");
    }

    @Test
    void badFirstLineIsReportedBeforeMoreInputIsAskedFor() {
        InputStream partner = new ByteArrayInputStream("8\r\n".getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                assertThat(err.toString(UTF_8)).hasLineCount(available() == 0 ? 1 : 0);
                return super.read(into, offset, length);
            }
        };
        assertThat(run(partner, new ByteArrayOutputStream()).err())
                .singleElement()
                .asString()
                .startsWith("line 1: ");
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

    private Run solve(String input, String... arguments) {
        return solve(input.getBytes(UTF_8), arguments);
    }

    private Run solve(byte[] input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Run run = run(new ByteArrayInputStream(input), out, arguments);
        return new Run(run.status(), out.toString(UTF_8), run.err());
    }

    private Run run(InputStream in, OutputStream out, String... arguments) {
        System.setIn(in);
        err.reset();
        SolveCommand command = new SolveCommand();
        command.out = out;
        int status = new CommandLine(command)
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
