package io.github.gametoolbox.web.site;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes game-toolbox.js and the page that shows it. */
public final class Site {
    private static final String BANNER =
            "/*! Game Toolbox, Apache-2.0. Contains the run time and class library of TeaVM, Apache-2.0. */\n";

    private Site() {}

    /** The arguments are three folders: the web sources, TeaVM's output, and the site to write. */
    public static void main(String[] args) throws IOException {
        Path sources = Path.of(args[0]);
        Path site = Files.createDirectories(Path.of(args[2]));
        String script = Bundle.of(sources.resolve("js/main.js"), Path.of(args[1]));
        Files.writeString(site.resolve("game-toolbox.js"), BANNER + script, StandardCharsets.US_ASCII);
        Files.copy(sources.resolve("index.html"), site.resolve("index.html"), StandardCopyOption.REPLACE_EXISTING);
    }
}
