package io.github.gametoolbox.gallery.internal;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import io.github.gametoolbox.learn.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Trains one of the gallery's models again, with a progress bar. */
public final class Trainer {
    private static final Path RESOURCES = Path.of("example-gallery", "src", "main", "resources");
    private static final int BAR = 20;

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
        Duration time = Duration.ofMinutes(Integer.parseInt(minutes));
        System.out.println("Training for " + minutes + " min. Ctrl-C keeps the old model.");
        Model<S> model = learner.withThreads(Runtime.getRuntime().availableProcessors())
                .withProgress(progress -> System.out.printf("\r%-79s", line(progress, time)))
                .train(Limits.time(time));
        Files.write(file, model.save());
        System.out.printf("%nSaved %s%n", file);
    }

    /** It fits 80 columns, so that the next one can overwrite it. */
    private static String line(Progress<?> progress, Duration time) {
        int done = (int) Math.min(BAR, BAR * progress.elapsed().toMillis() / time.toMillis());
        return "[%s%s] %,d games".formatted("#".repeat(done), "-".repeat(BAR - done), progress.games())
                + progress.againstEarlier()
                        .map(match -> ", wins %.0f%% against an earlier self".formatted(100 * match.winRate()))
                        .orElse("");
    }
}
