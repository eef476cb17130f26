package io.github.gametoolbox.connectfour.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * Where the positions come from.
 *
 * @param path a file's name as the user gave it, or {@code -} for standard input
 */
record Source(String path) {
    /** The name to show in a message. */
    String name() {
        return isStandardInput() ? "standard input" : Printable.escape(path);
    }

    /**
     * Opens the source, which may also be a named pipe.
     *
     * @throws IOException with the bare reason as its message
     */
    InputStream open(InputStream standardInput) throws IOException {
        if (isStandardInput()) {
            return standardInput;
        }
        File file = new File(path);
        if (!file.exists()) {
            boolean moves = Words.isDigits(path) || path.equals(Query.START);
            throw new IOException("no such file" + (moves ? "; to solve one position, send it to standard input" : ""));
        }
        if (file.isDirectory()) {
            throw new IOException("it is a directory");
        }
        if (!file.canRead()) {
            throw new IOException("permission denied");
        }
        return new FileInputStream(file);
    }

    /** The number of lines, or 0 if the source cannot be read a second time. */
    long countLines() {
        // On some systems /dev/stdin and /dev/fd/N share their position with the stream that is being solved.
        if (isStandardInput() || path.startsWith("/dev/") || !new File(path).isFile()) {
            return 0;
        }
        try (InputStream in = new FileInputStream(path)) {
            LineReader lines = new LineReader(in);
            while (true) {
                try {
                    if (lines.next() == null) {
                        return lines.number();
                    }
                } catch (BadLineException tooLong) {
                    // It has been counted like any other.
                }
            }
        } catch (IOException e) {
            return 0;
        }
    }

    private boolean isStandardInput() {
        return path.equals("-");
    }
}
