package io.github.gametoolbox.connectfour.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * The encoding of a stream of text, told from its first bytes.
 *
 * <p>UTF-8 and Windows-1252 cannot be told apart that early. Both are read a byte to a character, and
 * {@link #finish} settles the matter line by line.
 */
final class Encoding {
    private static final int MARK_LENGTH = 4;

    private final Charset charset;
    private final Reader reader;

    private Encoding(byte[] head, int length, InputStream rest) throws IOException {
        charset = charsetOf(head, length);
        byte[] mark = "\uFEFF".getBytes(charset.equals(ISO_8859_1) ? UTF_8 : charset);
        int skip = length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length) ? mark.length : 0;
        InputStream start = new ByteArrayInputStream(head, skip, length - skip);
        reader = new InputStreamReader(new SequenceInputStream(start, rest), charset);
    }

    /**
     * Looks at the start of the stream, but never past the end of its first line, so that whoever sent that line is
     * not left waiting for the answer.
     *
     * @throws IOException if the stream cannot be read, or is plainly not text
     */
    static Encoding detect(InputStream in) throws IOException {
        byte[] head = new byte[MARK_LENGTH];
        int length = 0;
        while (length < MARK_LENGTH && !isWholeLine(head, length)) {
            int next = in.read();
            if (next < 0) {
                // A terminal can be read again after its end of input, and would wait.
                return new Encoding(head, length, InputStream.nullInputStream());
            }
            head[length++] = (byte) next;
        }
        return new Encoding(head, length, in);
    }

    /** In UTF-16 and UTF-32 a line with anything on it takes four bytes or more, and has zeros among them. */
    private static boolean isWholeLine(byte[] head, int length) {
        return length >= 2 && head[0] > 0 && head[1] > 0 && (head[length - 1] == '\n' || head[length - 1] == '\r');
    }

    private static Charset charsetOf(byte[] head, int length) throws IOException {
        String mark = new String(head, 0, length, ISO_8859_1);
        if (mark.equals("PK\3\4") || mark.equals("\u00D0\u00CF\21\u00E0")) {
            throw new IOException("it is a workbook, a document or an archive; save it as CSV or plain text");
        }
        if (mark.startsWith("\37\u008B")) {
            throw new IOException("it is compressed with gzip; unpack it first");
        }
        if (mark.equals("\0\0\0\0") || mark.equals("%PDF") || mark.equals("\177ELF") || mark.equals("\u0089PNG")) {
            throw new IOException("it is not a text file");
        }
        if (length == MARK_LENGTH && head[0] == 0 && head[1] == 0) {
            return Charset.forName("UTF-32BE");
        }
        if (length == MARK_LENGTH && head[2] == 0 && head[3] == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (mark.startsWith("\u00FF\u00FE")) {
            return UTF_16LE;
        }
        if (mark.startsWith("\u00FE\u00FF")) {
            return UTF_16BE;
        }
        int zero = mark.indexOf(0);
        if (zero < 0) {
            return ISO_8859_1;
        }
        return zero % 2 == 0 ? UTF_16BE : UTF_16LE;
    }

    /** The whole stream, without its byte-order mark. Each line of it must go through {@link #finish}. */
    Reader reader() {
        return reader;
    }

    /** The text of a line that was read from {@link #reader}. */
    String finish(String line) {
        if (!charset.equals(ISO_8859_1)) {
            return line;
        }
        byte[] bytes = line.getBytes(ISO_8859_1);
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
