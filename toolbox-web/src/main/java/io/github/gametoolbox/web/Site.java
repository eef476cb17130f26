package io.github.gametoolbox.web;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The step of a build that turns games into one script, and a page that opens from disk. */
public final class Site {

    /** The folder of a gallery's scripts, which front.html names too. */
    private static final String PARTS = "games";

    private Site() {}

    /**
     * Writes a page, and beside it a script of the same name: {@code index.html} gets {@code index.js}. The script defines
     * an element for each game, and any other page can use it too. Each game is first played at random, to find mistakes.
     * If the system property {@code train} gives a number of minutes, each {@linkplain WebGame#withLearner model} is trained anew.
     *
     * <p>With {@code --gallery} before the other arguments, the page has a picture for each game, and loads a game only when it is
     * opened. Its scripts are in the folder {@code games}. The script for other pages is then {@code gallery.js}.
     *
     * @param args the page to write, and then one class for each game. Each is public, has a public constructor without
     *     arguments, and implements {@code Supplier<WebGame<S, M>>}. Its {@code get} runs here and in the browser.
     * @throws IOException if a file cannot be written
     * @throws IllegalArgumentException if an argument is wrong, two games have one tag, or a resource is missing
     * @throws IllegalStateException if a game cannot be played on a page, uses a part of Java that the browser lacks, or has
     *     no model that fits it
     */
    public static void main(String[] args) throws IOException {
        boolean isGallery = args.length > 0 && args[0].equals("--gallery");
        List<String> rest = List.of(args).subList(isGallery ? 1 : 0, args.length);
        if (rest.size() < 2 || !rest.get(0).endsWith(".html")) {
            throw new IllegalArgumentException("Give a page such as target/site/index.html, and then a class for each"
                    + " game. The arguments were " + List.of(args) + ".");
        }
        List<String> suppliers = rest.subList(1, rest.size());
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
        Script script = new Script(games, loader);
        for (int i = 0; i < games.size(); i++) {
            ShippedModel<?> model = games.get(i).model;
            if (model != null) {
                Coach.prepare(model, System.getProperty("train"), suppliers.get(i), project);
            }
        }
        script.compile(suppliers);

        Path page = Path.of(rest.get(0)).toAbsolutePath();
        String name = page.getFileName().toString().replaceFirst("html$", "js");
        Files.createDirectories(page.getParent());
        if (isGallery) {
            writeGallery(script, page, project);
        } else {
            Files.writeString(page.resolveSibling(name), script.whole(), StandardCharsets.US_ASCII);
            Files.writeString(page, page(games, name, project));
        }
        System.out.println("Open " + page.toUri());
    }

    private static void writeGallery(Script script, Path page, ClassLoader project) throws IOException {
        Path folder = Files.createDirectories(page.resolveSibling(PARTS));
        for (Map.Entry<String, String> part : script.parts.entrySet()) {
            Files.writeString(
                    folder.resolve(part.getKey() + ".js"),
                    "document.currentScript.heavyPart = " + part.getValue() + ";\n");
        }
        Files.writeString(folder.resolve("front.js"), script.front(PARTS));
        Files.writeString(page.resolveSibling("gallery.js"), script.whole());
        Files.writeString(page, Bundle.read(Bundle.HOME + "html/front.html", project));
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
        return Bundle.read(Bundle.HOME + "html/page.html", project)
                .formatted(escaped(title), address(script), sections);
    }

    private static String address(String file) {
        return URLEncoder.encode(file, StandardCharsets.UTF_8).replace("+", "%20");
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }
}
