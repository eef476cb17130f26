package io.github.gametoolbox.ai.internal.save;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/** The files that a person names in the terminal. An IOException from here has a message that is meant for them. */
public final class SaveFiles {
    private static final int MAX_MEGABYTES = 16;

    private final @Nullable Path folder;

    private SaveFiles(@Nullable Path folder) {
        this.folder = folder;
    }

    /** Any path, for the person who runs the program. */
    public static SaveFiles anywhere() {
        return new SaveFiles(null);
    }

    /** Only the files of one folder. */
    public static SaveFiles in(Path folder) {
        return new SaveFiles(folder.toAbsolutePath().normalize());
    }

    public String read(String name) throws IOException {
        Path file = find(name);
        if (!Files.exists(file)) {
            throw new IOException("There is no such file.");
        }
        return textOf(file);
    }

    /** Writes beside the file and then renames, so that a failure leaves an earlier save whole. */
    public void write(String name, String text) throws IOException {
        Path file = find(name);
        if (Files.exists(file)) {
            checkReplaceable(file);
            file = file.toRealPath();
        }
        Path parent = file.getParent();
        if (parent == null || !Files.isDirectory(parent)) {
            throw new IOException("There is no such folder.");
        }
        if (!Files.isWritable(parent)) {
            throw new IOException("The folder may not be written to.");
        }
        Path draft = Files.createTempFile(parent, "save", ".tmp");
        try {
            Files.write(draft, text.getBytes(StandardCharsets.UTF_8));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void checkReplaceable(Path file) throws IOException {
        String old = textOf(file).replace("\uFEFF", "").trim();
        if (!old.isEmpty() && !old.startsWith(Save.TITLE)) {
            throw new IOException("That file is there already, and is no saved game. Choose another name.");
        }
        if (!Files.isWritable(file)) {
            throw new IOException("The file is read-only.");
        }
    }

    private static String textOf(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException("That is a folder or a device, not a file.");
        }
        if (Files.size(file) > MAX_MEGABYTES << 20) {
            throw new IOException("The file is larger than " + MAX_MEGABYTES + " MB, the limit for a save.");
        }
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (AccessDeniedException e) {
            throw new IOException("The file may not be read.", e);
        }
    }

    private Path find(String name) throws IOException {
        try {
            if (folder == null) {
                return Paths.get(name).toAbsolutePath();
            }
            Path file = folder.resolve(name).normalize();
            if (!folder.equals(file.getParent())) {
                throw new IOException("Give a file's name, without a folder.");
            }
            return file;
        } catch (InvalidPathException e) {
            throw new IOException("A file cannot have that name.", e);
        }
    }
}
