package io.github.gametoolbox.ai.internal.save;

import io.github.gametoolbox.ai.internal.Words;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Reads and writes the files of saves. An IOException from here has a message that is meant for a player. */
public final class SaveFiles {
    private static final int MAX_MEGABYTES = 16;
    private static final int FIRST_CHARACTERS = 4_096;

    private SaveFiles() {}

    public static String read(Path file) throws IOException {
        if (!Files.exists(file)) {
            throw new IOException("There is no such file.");
        }
        String start = startOf(file);
        if (!Save.TITLE.startsWith(start)) {
            throw new IOException(Save.whyNoSave(start));
        }
        checkSize("file", Files.size(file));
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    /** Writes a draft beside the file and then renames it, so that a failure leaves an earlier save whole. */
    public static synchronized void write(Path target, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        checkSize("game", bytes.length);
        boolean replaces = Files.exists(target);
        Path file = replaces ? replaceable(target) : target.toAbsolutePath();
        Path draft = newDraftOf(file);
        // A channel refuses to work for a thread that is interrupted, as one may be that saves while its program ends.
        boolean interrupted = Thread.interrupted();
        try {
            if (replaces) {
                Files.copy(file, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(draft, bytes);
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            Files.deleteIfExists(draft);
        }
    }

    private static Path replaceable(Path file) throws IOException {
        String start = startOf(file);
        if (!start.isEmpty() && !start.equals(Save.TITLE)) {
            throw new IOException("That file is there already, and is no saved game. Choose another name.");
        }
        if (!Files.isWritable(file)) {
            throw new IOException("The file is read-only.");
        }
        return file.toRealPath();
    }

    /** A name for a draft, once those are gone that a killed program has left of this file. */
    private static Path newDraftOf(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new IOException("There is no such folder.");
        }
        if (!Files.isWritable(folder)) {
            throw new IOException("The folder may not be written to.");
        }
        String prefix = ".game-toolbox-draft-"
                + Integer.toHexString(String.valueOf(file.getFileName()).hashCode()) + "-";
        if (Files.isReadable(folder)) {
            try (DirectoryStream<Path> left = Files.newDirectoryStream(folder, prefix + "*")) {
                for (Path draft : left) {
                    Files.deleteIfExists(draft);
                }
            }
        }
        return folder.resolve(prefix + UUID.randomUUID());
    }

    /** As many characters as a save's title has, after any blanks. So a wrong file is known without reading it all. */
    private static String startOf(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("That is a folder or a device, not a file.");
        }
        if (!Files.isReadable(file)) {
            throw new IOException("The file may not be read.");
        }
        try (Reader in = new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8)) {
            char[] first = new char[FIRST_CHARACTERS];
            String start = Words.plain(new String(first, 0, Math.max(0, in.read(first))))
                    .replaceFirst("^\\s+", "");
            return start.substring(0, Math.min(start.length(), Save.TITLE.length()));
        }
    }

    private static void checkSize(String what, long bytes) throws IOException {
        if (bytes > MAX_MEGABYTES << 20) {
            throw new IOException("The " + what + " is larger than " + MAX_MEGABYTES + " MB, the limit for a save.");
        }
    }
}
