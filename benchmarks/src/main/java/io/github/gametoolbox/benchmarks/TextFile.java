package io.github.gametoolbox.benchmarks;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a file of problems that the user has named. It is UTF-8, unless a byte-order mark says UTF-16. */
public final class TextFile {
    private static final int MAX_BYTES = 16 << 20;

    private TextFile() {}

    public static List<String> lines(String file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(Files.newInputStream(Path.of(file)))
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE)
                .get()) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadCall(file + " is larger than " + (MAX_BYTES >> 20) + " MB");
            }
            return new String(bytes, in.hasBOM() ? in.getBOMCharsetName() : "UTF-8")
                    .lines()
                    .toList();
        } catch (NoSuchFileException e) {
            throw new BadCall("there is no file " + file);
        } catch (IOException | InvalidPathException e) {
            throw new BadCall("cannot read " + file + ": " + e.getMessage());
        }
    }
}
