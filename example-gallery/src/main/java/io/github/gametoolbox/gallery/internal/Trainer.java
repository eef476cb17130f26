package io.github.gametoolbox.gallery.internal;

import io.github.gametoolbox.learn.Learner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Trains one of the gallery's models again, with a progress bar. */
public final class Trainer {
    private static final Path RESOURCES = Path.of("example-gallery", "src", "main", "resources");

    private Trainer() {}

    /** Trains on all cores, and replaces the resource. The property {@code minutes} may give another time. */
    public static <S> void replace(String resource, Learner<S> learner, int usualMinutes) throws IOException {
        Path file = RESOURCES.resolve(resource);
        if (!Files.isWritable(file)) {
            Launcher.refuse("Cannot write " + file + ". Run this in the project's top folder.");
        }
        String minutes = System.getProperty("minutes", String.valueOf(usualMinutes));
        if (!minutes.matches("[1-9]\\d{0,4}")) {
            Launcher.refuse("The minutes must be a whole number from 1 to 99999, but were \"" + minutes + "\".");
        }
        learner.trainInto(file, Duration.ofMinutes(Integer.parseInt(minutes)));
    }
}
