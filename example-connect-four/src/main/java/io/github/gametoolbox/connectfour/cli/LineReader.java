package io.github.gametoolbox.connectfour.cli;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads numbered lines in bounded memory, and hands each over without waiting for what follows it. */
final class LineReader {
    /** The longest line that is read, in code units of its encoding. */
    static final int LONGEST_LINE = 4096;

    private final Encoding encoding;
    private final char[] buffer = new char[8192];
    private final StringBuilder line = new StringBuilder();
    private int position;
    private int limit;
    private long number;
    private boolean afterReturn;
    private boolean insideLongLine;

    /** Waits for the first bytes of the stream, which tell its encoding. */
    LineReader(InputStream in) throws IOException {
        encoding = Encoding.detect(in);
    }

    /** The number of the line that {@link #next} last returned or refused, from 1. */
    long number() {
        return number;
    }

    /**
     * The next line without its LF, CRLF or CR, or null at the end of the input.
     *
     * @throws BadLineException as soon as the line passes the limit; the next call goes on after that line
     */
    @Nullable
    String next() throws IOException, BadLineException {
        line.setLength(0);
        while (hasInput()) {
            char c = buffer[position++];
            boolean restOfLineEnd = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (restOfLineEnd) {
                continue;
            }
            boolean lineEnd = c == '\n' || c == '\r';
            if (insideLongLine) {
                insideLongLine = !lineEnd;
            } else if (lineEnd) {
                return finishLine();
            } else if (line.length() < LONGEST_LINE) {
                line.append(c);
            } else {
                insideLongLine = true;
                number++;
                throw new BadLineException("longer than the limit of " + LONGEST_LINE + " characters");
            }
        }
        return line.length() == 0 ? null : finishLine();
    }

    private String finishLine() {
        number++;
        return encoding.finish(line.toString());
    }

    private boolean hasInput() throws IOException {
        if (position == limit) {
            position = 0;
            limit = encoding.reader().read(buffer);
        }
        return position < limit;
    }
}
