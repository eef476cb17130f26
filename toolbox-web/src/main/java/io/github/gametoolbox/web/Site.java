package io.github.gametoolbox.web;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The step of a build that turns games into one script, and a page that opens from disk. */
public final class Site {

    private static final String HOME = "/io/github/gametoolbox/web/";

    private Site() {}

    /**
     * Writes a page, and beside it a script of the same name: {@code index.html} gets {@code index.js}. The script defines
     * an element for each game, and any other page can use it too. Each game is first played at random, to find mistakes.
     * If the system property {@code train} gives a number of minutes, each {@linkplain WebGame#withLearner model} is trained anew.
     *
     * @param args the page to write, and then one class for each game. Each is public, has a public constructor without
     *     arguments, and implements {@code Supplier<WebGame<S, M>>}. Its {@code get} runs here and in the browser.
     * @throws IOException if a file cannot be written
     * @throws IllegalArgumentException if an argument is wrong, two games have one tag, or a resource is missing
     * @throws IllegalStateException if a game cannot be played on a page, uses a part of Java that the browser lacks, or has
     *     no model that fits it
     */
    public static void main(String[] args) throws IOException {
        if (args.length < 2 || !args[0].endsWith(".html")) {
            throw new IllegalArgumentException("Give a page such as target/site/index.html, and then a class for each"
                    + " game. The arguments were " + List.of(args) + ".");
        }
        List<String> suppliers = List.of(args).subList(1, args.length);
        ClassLoader project = Thread.currentThread().getContextClassLoader();
        GameLoader loader = new GameLoader(project);
        List<WebGame<?, ?>> games = new ArrayList<>();
        Set<String> tags = new HashSet<>();
        for (String supplier : suppliers) {
            WebGame<?, ?> game = load(supplier, loader);
            if (!tags.add(game.tag)) {
                throw new IllegalArgumentException("Two games have the tag " + game.tag + ".");
            }
            games.add(game);
        }
        String entry = entry(games);
        for (int i = 0; i < games.size(); i++) {
            ShippedModel<?> model = games.get(i).model;
            if (model != null) {
                Coach.prepare(model, System.getProperty("train"), suppliers.get(i), project);
            }
        }
        String code = Bundle.read(HOME + "notices.txt", project) + script(entry, suppliers, games, loader);

        Path page = Path.of(args[0]).toAbsolutePath();
        String script = page.getFileName().toString().replaceFirst("html$", "js");
        Files.createDirectories(page.getParent());
        Files.writeString(page.resolveSibling(script), code, StandardCharsets.US_ASCII);
        Files.writeString(page, page(games, script, project));
        System.out.println("Open " + page.toUri());
    }

    private static WebGame<?, ?> load(String name, ClassLoader project) {
        String demand = name + " must be a public class with a public constructor without arguments, which implements"
                + " Supplier<WebGame<S, M>>.";
        Object made;
        try {
            made = project.loadClass(name).getConstructor().newInstance();
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException("There is no class " + name + ". Give its name with its package.", e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(demand, e);
        }
        if (!(made instanceof Supplier<?> supplier && supplier.get() instanceof WebGame<?, ?> game)) {
            throw new IllegalArgumentException(demand);
        }
        for (String resource : game.resources) {
            if (project.getResource(resource) == null) {
                throw new IllegalArgumentException(name + " needs the resource " + resource
                        + ", which is not on the class path. Give its whole name, with no slash in front.");
            }
        }
        return game;
    }

    private static String script(String main, List<String> suppliers, List<WebGame<?, ?>> games, GameLoader seen)
            throws IOException {
        List<String> named =
                games.stream().flatMap(game -> game.resources.stream()).toList();
        List<String> resources = Stream.of(
                        named.stream(),
                        seen.resources.stream(),
                        games.stream()
                                .flatMap(game -> Stream.ofNullable(game.model))
                                .map(model -> model.resource))
                .flatMap(names -> names)
                .distinct()
                .toList();
        Path work = Files.createTempDirectory("toolbox-web");
        try (URLClassLoader loader = new URLClassLoader(new URL[] {work.toUri().toURL()}, seen.getParent())) {
            Reach reach = new Reach(Wasm.compile(suppliers, resources, work, loader), seen);
            reach.refuseFiles();
            reach.refuseUnseenResources(
                    Stream.concat(resources.stream(), games.stream().map(game -> game.skin))
                            .toList(),
                    !named.isEmpty());
            Files.writeString(work.resolve("game-toolbox-main.js"), main);
            return Bundle.of("/game-toolbox-main.js", loader);
        } finally {
            try (Stream<Path> files = Files.walk(work)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    /** The module that defines the elements, each with its skin. */
    private static String entry(List<WebGame<?, ?>> games) {
        StringBuilder module = new StringBuilder("import { define } from \"" + HOME + "js/game-element.js\";\n");
        List<Json> descriptions = new ArrayList<>();
        List<String> skins = new ArrayList<>();
        for (WebGame<?, ?> game : games) {
            String skin = "skin" + skins.size();
            skins.add(game.skin.isEmpty() ? "{}" : skin);
            if (!game.skin.isEmpty()) {
                module.append("import " + skin + " from " + Json.write("/" + game.skin) + ";\n");
            }
            try {
                descriptions.add(Rehearsal.of(game));
            } catch (RuntimeException e) {
                throw new IllegalStateException("<" + game.tag + "> cannot be played on a page. " + e.getMessage(), e);
            }
        }
        return module + "define(" + Json.write(descriptions) + ", " + skins + ");\n";
    }

    static String page(List<WebGame<?, ?>> games, String script, ClassLoader project) throws IOException {
        StringBuilder sections = new StringBuilder();
        for (WebGame<?, ?> game : games) {
            sections.append("""
                    <section>
                      <%1$s init-intro="false" init-save="page"></%1$s>
                      <p>%2$s</p>
                    </section>
                    """.formatted(game.tag, escaped(game.rules)));
        }
        String title = games.size() == 1 ? games.get(0).title : "Games";
        String address = URLEncoder.encode(script, StandardCharsets.UTF_8).replace("+", "%20");
        return Bundle.read(HOME + "html/page.html", project).formatted(escaped(title), address, sections);
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }
}
