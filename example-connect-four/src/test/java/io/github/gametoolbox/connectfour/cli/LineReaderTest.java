package io.github.gametoolbox.connectfour.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
    private static final List<String> ENCODINGS = List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE");

    @Property(seed = "1", tries = 300)
    void linesAreThoseOfTheStandardLibraryInEveryEncoding(
            @ForAll @Chars({'4', ' ', '\r', '\n', 'é'}) @StringLength(max = 20) String text, @ForAll boolean mark)
            throws Exception {
        String saved = (mark ? "\uFEFF" : "") + text;
        for (String encoding : ENCODINGS) {
            assertThat(read(saved.getBytes(Charset.forName(encoding))))
                    .as(encoding)
                    .isEqualTo(text.lines().toList());
        }
    }

    @Test
    void lineThatIsNotUtf8IsWindows1252() throws Exception {
        assertThat(read("4\u00A0\u00961\n".getBytes(ISO_8859_1))).containsExactly("4\u00A0–1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4\n", "4\r", "44\n", "4\r\n", "4453\n", "\uFEFF4\n"})
    void firstLineComesWithoutWaitingForMore(String typed) throws Exception {
        for (String encoding : ENCODINGS) {
            LineReader lines = new LineReader(thenSilence(typed.getBytes(Charset.forName(encoding))));
            assertThat(lines.next())
                    .as(encoding)
                    .isEqualTo(typed.replace("\uFEFF", "").strip());
        }
    }

    @Test
    void longLineIsRefusedBeforeItsEndArrives() throws Exception {
        LineReader lines = new LineReader(thenSilence("4".repeat(4097).getBytes(UTF_8)));
        assertThatThrownBy(lines::next).hasMessage("longer than the limit of 4096 characters");
    }

    @Test
    void readingGoesOnAfterALongLine() throws Exception {
        String longest = "4".repeat(LineReader.LONGEST_LINE);
        String text = longest + "\n" + longest.repeat(10) + "\r\n53";
        LineReader lines = new LineReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
        assertThat(lines.next()).isEqualTo(longest);
        assertThatThrownBy(lines::next).isInstanceOf(BadLineException.class);
        assertThat(lines.number()).isEqualTo(2);
        assertThat(lines.next()).isEqualTo("53");
        assertThat(lines.number()).isEqualTo(3);
        assertThat(lines.next()).isNull();
    }

    @Test
    void binaryFilesAreRefusedByKind() {
        assertThatThrownBy(() -> read(new byte[] {'P', 'K', 3, 4, 20})).hasMessageContaining("save it as CSV");
        assertThatThrownBy(() -> read(new byte[] {0x1F, (byte) 0x8B, 8, 0})).hasMessageContaining("gzip");
        assertThatThrownBy(() -> read(new byte[100])).hasMessage("it is not a text file");
    }

    private static List<String> read(byte[] bytes) throws IOException, BadLineException {
        LineReader reader = new LineReader(new ByteArrayInputStream(bytes));
        List<String> lines = new ArrayList<>();
        for (String line = reader.next(); line != null; line = reader.next()) {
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
