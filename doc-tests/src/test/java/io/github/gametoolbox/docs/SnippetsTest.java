package io.github.gametoolbox.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.gallery.gomoku.Gomoku;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.web.Scene;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the pages of this checkout. release/try-released-docs points it at those of a release instead. */
class SnippetsTest {
    private static final Path ROOT = Path.of(System.getProperty("docs.root", ".."));

    @TempDir
    Path folder;

    static List<Path> pagesWithJava() throws IOException {
        List<Path> pages = new ArrayList<>();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .toList()) {
                if (page.toString().endsWith(".md") && Files.readString(page).contains("```java")) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithJava")
    void theJavaOfAPageRunsAndPrintsWhatThePageSays(Path markdown) throws Exception {
        Page page = Page.of(Files.readString(markdown).replace("\r", ""));
        String classPath = String.join(
                File.pathSeparator,
                folder.toString(),
                home(Grid2D.class),
                home(Minimax.class),
                home(Learner.class),
                home(Scene.class),
                home(Gomoku.class),
                home(ObjectMapper.class),
                home(JsonParser.class),
                home(JsonProperty.class));
        compile(page, classPath);
        assertThat(page.expectedLines()).as("what the page says is printed").isNotEmpty();
        assertThat(run(classPath)).containsSubsequence(withoutChangedOutput(markdown, page.expectedLines()));
    }

    /** Leaves out the lines of a released page that have changed on purpose. Each is listed as "page.md: line". */
    private static List<String> withoutChangedOutput(Path markdown, List<String> lines) throws IOException {
        String list = System.getProperty("docs.changedOutput");
        String prefix = markdown.getFileName() + ": ";
        List<String> kept = new ArrayList<>(lines);
        for (String entry : list == null ? List.<String>of() : Files.readAllLines(Path.of(list))) {
            if (entry.startsWith(prefix)) {
                assertThat(kept.remove(entry.substring(prefix.length())))
                        .as("the page has the line of \"%s\"", entry)
                        .isTrue();
            }
        }
        return kept;
    }

    private static String home(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    private void compile(Page page, String classPath) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-cp", classPath));
        for (Map.Entry<String, String> file : page.files().entrySet()) {
            arguments.add(Files.writeString(folder.resolve(file.getKey() + ".java"), file.getValue())
                    .toString());
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
    }

    /** Runs the page with no input, so that a terminal game ends at its first prompt. */
    private List<String> run(String classPath) throws Exception {
        Path output = folder.resolve("output");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classPath, Page.MAIN_CLASS)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("the page ends").isTrue();
            assertThat(process.exitValue()).as(Files.readString(output)).isZero();
            return Files.readAllLines(output).stream()
                    .map(String::stripTrailing)
                    .toList();
        } finally {
            process.destroyForcibly();
        }
    }
}
