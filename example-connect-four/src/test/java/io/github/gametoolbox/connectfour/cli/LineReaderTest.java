package io.github.gametoolbox.connectfour.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineReaderTest {
    private static final List<String> MARKED = List.of("UTF-8", "UTF-16LE", "UTF-16BE");
    private static final List<String> NAMED = List.of("UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "windows-1252");

    @Property(seed = "1", tries = 300)
    void linesAreThoseOfTheStandardLibraryInEveryEncoding(
            @ForAll @Chars({'4', ' ', '\r', '\n', 'é'}) @StringLength(max = 20) String text) throws Exception {
        assertThat(read(text.getBytes(UTF_8), null)).isEqualTo(text.lines().toList());
        String marked = "\uFEFF" + text;
        for (String name : MARKED) {
            assertThat(read(marked.getBytes(name), null))
                    .as(name)
                    .isEqualTo(text.lines().toList());
        }
        for (String name : NAMED) {
            assertThat(read(text.getBytes(name), Charset.forName(name)))
                    .as(name)
                    .isEqualTo(text.lines().toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4\n", "4\r", "44\n", "4\r\n", "4453\n"})
    void firstLineComesWithoutWaitingForMore(String typed) throws Exception {
        assertThat(next(new LineReader(thenSilence(typed.getBytes(UTF_8)), null)))
                .isEqualTo(typed.strip());
        String marked = "\uFEFF" + typed;
        for (String name : MARKED) {
            assertThat(next(new LineReader(thenSilence(marked.getBytes(name)), null)))
                    .as(name)
                    .isEqualTo(typed.strip());
        }
    }

    @Test
    void joinedFilesLoseEveryByteOrderMark() throws Exception {
        assertThat(read("\uFEFF44\r\n\uFEFF53\r\n".getBytes(UTF_8), null)).containsExactly("44", "53");
    }

    @Test
    void longLineIsCutOffBeforeItsEndArrives() throws Exception {
        LineReader lines = new LineReader(thenSilence("4".repeat(4097).getBytes(UTF_8)), null);
        assertThat(next(lines)).hasSize(4097);
    }

    @Test
    void readingGoesOnAfterALongLine() throws Exception {
        String longest = "4".repeat(LineReader.LONGEST_LINE);
        String text = longest + "\n" + longest.repeat(10) + "\r\n53";
        LineReader lines = new LineReader(new ByteArrayInputStream(text.getBytes(UTF_8)), null);
        assertThat(next(lines)).isEqualTo(longest);
        assertThat(next(lines)).isEqualTo(longest + "4");
        assertThat(lines.number()).isEqualTo(2);
        assertThat(next(lines)).isEqualTo("53");
        assertThat(lines.number()).isEqualTo(3);
        assertThat(next(lines)).isNull();
    }

    @Test
    void binaryFileOrWideTextWithoutAMarkIsRefused() throws Exception {
        for (byte[] bytes : List.of(
                new byte[] {'P', 'K', 3, 4, 20, 0},
                new byte[] {0x1F, (byte) 0x8B, 8, 0},
                "\n4453".getBytes(UTF_16LE),
                "\uFEFF4453".getBytes("UTF-32LE"))) {
            assertThatThrownBy(() -> read(bytes, null)).hasMessageContainingAll("as CSV", "compressed", "--encoding");
        }
    }

    private static String next(LineReader lines) throws IOException {
        return lines.next(() -> {});
    }

    private static List<String> read(byte[] bytes, Charset encoding) throws IOException {
        LineReader reader = new LineReader(new ByteArrayInputStream(bytes), encoding);
        List<String> lines = new ArrayList<>();
        for (String line = next(reader); line != null; line = next(reader)) {
            lines.add(line);
        }
        return lines;
    }

    /** A stream that fails where a pipe would block. */
    private static InputStream thenSilence(byte[] bytes) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public synchronized int read() {
                assertThat(available()).as("bytes to read without waiting").isPositive();
                return super.read();
            }

            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                assertThat(available()).as("bytes to read without waiting").isPositive();
                return super.read(into, offset, length);
            }
        };
    }
}
