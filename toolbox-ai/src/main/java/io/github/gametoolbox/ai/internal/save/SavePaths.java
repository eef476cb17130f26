package io.github.gametoolbox.ai.internal.save;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.jspecify.annotations.Nullable;

/** The files that a person may name in the terminal. An IOException from here has a message that is meant for them. */
public final class SavePaths {
    private final @Nullable Path folder;

    private SavePaths(@Nullable Path folder) {
        this.folder = folder;
    }

    /** Any path, for the person who runs the program. */
    public static SavePaths anywhere() {
        return new SavePaths(null);
    }

    /** Only the files of one folder. */
    public static SavePaths in(Path folder) {
        return new SavePaths(folder.toAbsolutePath().normalize());
    }

    /** A name without the quotes that a person or a file manager has put round it, or round its last part. */
    public static String unquoted(String typed) {
        return typed.replaceAll("^(.*[/\\\\])??(?:\"(.*)\"|'(.*)'|\u201C(.*)\u201D)$", "$1$2$3$4");
    }

    public Path find(String name) throws IOException {
        try {
            return folder == null ? Paths.get(withHome(name)) : inside(folder, name);
        } catch (InvalidPathException e) {
            throw new IOException("A file cannot have that name.", e);
        }
    }

    private static String withHome(String name) {
        boolean atHome = name.equals("~") || name.startsWith("~/") || name.startsWith("~" + File.separator);
        return atHome ? System.getProperty("user.home") + name.substring(1) : name;
    }

    private static Path inside(Path folder, String name) throws IOException {
        Path file = folder.resolve(name).normalize();
        if (!folder.equals(file.getParent())) {
            throw new IOException("Give a file's name, without a folder.");
        }
        if (Files.isSymbolicLink(file)
                && !(Files.exists(file)
                        && folder.toRealPath().equals(file.toRealPath().getParent()))) {
            throw new IOException("That is a link, and leads to no file in the folder for saves.");
        }
        return file;
    }
}
