package io.github.gametoolbox.web;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Sees to a game's model during the build. It trains one on request, and refuses one that is stale. */
final class Coach {
    private static final String ADVICE = " To train one for a minute, run: mvn package -Dtrain=1";

    private Coach() {}

    /** Trains if it is given minutes. The page is the class that has supplied the game. Its project gets the model. */
    static void prepare(ShippedModel<?> model, @Nullable String minutes, String page, ClassLoader project)
            throws IOException {

        if (minutes != null) {
            train(model, timeOf(minutes), folderOfClasses(page, project));
        }
        try (InputStream in = project.getResourceAsStream(model.resource)) {
            if (in == null) {
                throw new IllegalStateException("There is no model " + model.resource + " yet." + ADVICE);
            }
            model.learner.load(in.readAllBytes());
        } catch (IllegalArgumentException stale) {
            throw new IllegalStateException(model.resource + " does not fit the game. " + stale.getMessage() + ADVICE);
        }
    }

    private static Duration timeOf(String minutes) {
        if (!minutes.matches("\\d{0,5}\\.?\\d{1,5}") || Double.parseDouble(minutes) == 0) {
            throw new IllegalArgumentException(
                    "Give the minutes to train, as in -Dtrain=2 or -Dtrain=0.5, but got \"" + minutes + "\".");
        }
        return Duration.ofMillis((long) (60_000 * Double.parseDouble(minutes)));
    }

    private static Path folderOfClasses(String page, ClassLoader project) {
        String file = GameLoader.fileOf(page);
        URL url = project.getResource(file);
        if (url == null || !url.getProtocol().equals("file")) {
            throw new IllegalStateException(
                    page + " comes from a jar. Train its model in the project that has its source.");
        }
        String up = "../".repeat(file.split("/", -1).length);
        return Path.of(URI.create(url.toString())).resolve(up).normalize();
    }

    private static void train(ShippedModel<?> model, Duration time, Path classes) throws IOException {
        Path home = classes;
        while (home != null && !Files.isDirectory(home.resolve("src/main"))) {
            home = home.getParent();
        }
        if (home == null) {
            throw new IllegalStateException(
                    "The model belongs in src/main/resources, but " + classes + " is in no project with src/main.");
        }
        Path file = home.resolve("src/main/resources").resolve(model.resource);
        model.learner.trainInto(file, time);
        // Maven has copied the resources beside the classes before this step.
        if (classes.endsWith("target/classes")) {
            Path copy = classes.resolve(model.resource);
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
