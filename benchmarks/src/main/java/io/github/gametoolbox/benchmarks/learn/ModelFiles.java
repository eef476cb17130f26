package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The files that the commands which learn are given. */
public final class ModelFiles {
    private ModelFiles() {}

    public static <S> Model<S> load(Learner<S> learner, Path file) {
        try {
            return learner.load(Files.readAllBytes(file));
        } catch (IOException | IllegalArgumentException e) {
            throw new BadCall("cannot load " + file + ": " + (e instanceof IOException ? e : e.getMessage()));
        }
    }

    /** Finds out before the training what would lose its result. Takes null if no file was asked for. */
    public static void requireWritable(@Nullable Path file) {
        if (file == null) {
            return;
        }
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new BadCall("cannot write " + file);
        }
    }
}
