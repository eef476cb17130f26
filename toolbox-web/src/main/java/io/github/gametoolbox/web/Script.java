package io.github.gametoolbox.web;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The JavaScript of some games. It has a light part, with the elements and each game's pictures. The heavy parts are the engine, which
 * is the Worker with all the games' Java, and each game's model.
 */
final class Script {

    /** The name of the engine among the parts. No tag can be the same. */
    private static final String ENGINE = "engine";

    private final List<WebGame<?, ?>> games;
    private final GameLoader loader;
    private final List<Json> descriptions = new ArrayList<>();

    /** Each heavy part as a JavaScript string, a model under its game's tag. */
    final Map<String, String> parts = new LinkedHashMap<>();

    private final List<String> pictures = new ArrayList<>();

    /** Plays each game, and throws IllegalStateException if one cannot be played on a page. */
    Script(List<WebGame<?, ?>> games, GameLoader loader) throws IOException {
        this.games = games;
        this.loader = loader;
        for (WebGame<?, ?> game : games) {
            try {
                Rehearsal<?, ?> rehearsal = new Rehearsal<>(game);
                Json description = rehearsal.run().with("hasModel", game.model != null);
                game.resources.stream().filter(Pictures::isPicture).forEach(rehearsal.pictures::add);
                descriptions.add(description.with("pictures", Pictures.packed(rehearsal.pictures, loader.getParent())));
                pictures.addAll(rehearsal.pictures);
            } catch (RuntimeException e) {
                throw new IllegalStateException("<" + game.tag + "> cannot be played on a page. " + e.getMessage(), e);
            }
        }
    }

    /** Makes the heavy parts. Takes the class that has supplied each game. */
    void compile(List<String> suppliers) throws IOException {
        List<String> named =
                games.stream().flatMap(game -> game.resources.stream()).toList();
        List<String> resources = Stream.concat(named.stream(), loader.resources.stream())
                .distinct()
                .toList();
        List<String> packed = new ArrayList<>(resources);
        packed.addAll(pictures);
        for (WebGame<?, ?> game : games) {
            packed.add(game.skin);
            if (game.model != null) {
                packed.add(game.model.resource);
                parts.put(game.tag, Bundle.packed("/" + game.model.resource, loader.getParent()));
            }
        }
        Path work = Files.createTempDirectory("toolbox-web");
        try (URLClassLoader withWasm =
                new URLClassLoader(new URL[] {work.toUri().toURL()}, loader.getParent())) {
            Reach reach = new Reach(Wasm.compile(suppliers, resources, work, withWasm), loader);
            reach.refuseFiles();
            reach.refuseUnseenResources(packed, !named.isEmpty());
            parts.put(ENGINE, Json.write(Bundle.of(Bundle.HOME + "js/worker.js", withWasm)));
        } finally {
            try (Stream<Path> files = Files.walk(work)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    /** One script with all that the elements need. */
    String whole() throws IOException {
        StringBuilder all = new StringBuilder();
        parts.forEach((name, part) -> all.append(Json.write(name) + ": " + part + ",\n"));
        return light("defineAll", "game-element.js", "{\n" + all + "}");
    }

    /** The script of a front page, which loads each heavy part from a folder when it is needed. */
    String front(String folder) throws IOException {
        return light("showFront", "front.js", Json.write(folder));
    }

    /** Calls a function with the games, each with its skin, and with one more argument. */
    private String light(String function, String module, String argument) throws IOException {
        StringBuilder main =
                new StringBuilder("import { " + function + " } from \"" + Bundle.HOME + "js/" + module + "\";\n");
        List<String> skins = new ArrayList<>();
        for (WebGame<?, ?> game : games) {
            String skin = "skin" + skins.size();
            skins.add(game.skin.isEmpty() ? "{}" : skin);
            if (!game.skin.isEmpty()) {
                main.append("import " + skin + " from " + Json.write("/" + game.skin) + ";\n");
            }
        }
        main.append(function + "(" + Json.write(descriptions) + ", " + skins + ", " + argument + ");\n");
        ClassLoader project = loader.getParent();
        return Bundle.read(Bundle.HOME + "notices.txt", project) + Bundle.ofText(main.toString(), project);
    }
}
