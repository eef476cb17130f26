package io.github.gametoolbox.connectfour.cli;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.AutoCloseInputStream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** Reads numbered lines in bounded memory, and hands each over without waiting for what follows it. */
final class LineReader {
    static final int LONGEST_LINE = 4096;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final BufferedReader text;
    private long characters;
    private long number;
    private boolean afterReturn;
    private boolean insideLongLine;

    /**
     * With no encoding, the stream is UTF-16 if it begins with that byte-order mark, and otherwise UTF-8. A byte that does
     * not fit becomes U+FFFD, which no moves or score may hold.
     */
    LineReader(InputStream in, @Nullable Charset encoding) throws IOException {
        InputStream bytes = new BufferedInputStream(
                AutoCloseInputStream.builder().setInputStream(in).get());
        // Looking for a longer mark, or reading on through BOMInputStream, would keep the line "4" waiting on a pipe.
        bytes.mark(2);
        String marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()
                .getBOMCharsetName();
        bytes.reset();
        Charset charset = encoding != null ? encoding : Charset.forName(marked != null ? marked : "UTF-8");
        text = new BufferedReader(new InputStreamReader(bytes, charset));
    }

    /** The number of the line that {@link #next} last returned, from 1. */
    long number() {
        return number;
    }

    /**
     * The next line without its LF, CRLF or CR, or null at the end. A line is cut off one character past the limit.
     *
     * @param beforeWaiting runs whenever the input has nothing more for the moment
     */
    @Nullable
    String next(Runnable beforeWaiting) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = read(beforeWaiting); c >= 0; c = read(beforeWaiting)) {
            if (c == BYTE_ORDER_MARK) {
                continue; // Files that were joined have one at the start of each.
            }
            boolean lineEnd = c == '\n' || c == '\r';
            boolean skip = insideLongLine || (afterReturn && c == '\n');
            afterReturn = c == '\r';
            insideLongLine =
                    !lineEnd && (insideLongLine || line.append((char) c).length() > LONGEST_LINE);
            if (!skip && (lineEnd || insideLongLine)) {
                number++;
                return line.toString();
            }
        }
        number += line.isEmpty() ? 0 : 1;
        return line.isEmpty() ? null : line.toString();
    }

    private int read(Runnable beforeWaiting) throws IOException {
        if (!text.ready()) {
            beforeWaiting.run();
        }
        int c = text.read();
        if (++characters <= 16 && c == 0) {
            throw new IOException("the input has zero bytes. Save a workbook as CSV, unpack a compressed file,"
                    + " or give the --encoding, such as UTF-16LE or UTF-32");
        }
        return c;
    }
}
