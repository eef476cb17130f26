package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleTest {
    @TempDir
    Path folder;

    @Test
    void aModuleComesOnceBeforeItsUserAndTextIsEscaped() throws IOException {
        Files.writeString(folder.resolve("a.css"), "\"\\é\"\r\n");
        Files.writeString(folder.resolve("a.js"), "import css from \"./a.css\";\nexport const a = css;");
        assertThat(bundle("import { a } from \"./a.js\";\nimport { a } from \"./a.js\";\nuse(a);")
                        .lines())
                .containsOnlyOnce("const a = css;")
                .containsSubsequence(
                        "const css = \"\\\"\\\\\\u00e9\\\"\\n\";", "return { a };", "const { a } = $0;", "use(a);");
    }

    @Test
    void eachModuleHasAScopeOfItsOwn() throws IOException {
        Files.writeString(folder.resolve("a.js"), "function draw() {}\nexport default draw;");
        assertThat(bundle("import other from \"./a.js\";\nfunction draw() {}").lines())
                .containsSubsequence(
                        "const $0 = (() => {",
                        "function draw() {}",
                        "return { $default };",
                        "})();",
                        "const other = $0.$default;",
                        "function draw() {}");
    }

    @Test
    void anImportThatRenamesIsRefused() {
        assertThatThrownBy(() -> bundle("import { a as b } from \"./a.js\";"))
                .hasMessageContainingAll("main.js", "a as b");
    }

    private String bundle(String main) throws IOException {
        Files.writeString(folder.resolve("main.js"), main);
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            return Bundle.of("/main.js", loader);
        }
    }
}
