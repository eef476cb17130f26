package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Tests of the built site, which share one Chromium. No test may leave a warning or an error in the console. */
abstract class InChromium {
    static final Path SITE = Path.of(System.getProperty("site.output", "target/site"));
    static final String TIC_TAC_TOE = "<tic-tac-toe init-intro=false init-seed=4711></tic-tac-toe>";
    static final String FOUR_IN_A_ROW = "<four-in-a-row init-intro=false init-seed=4711></four-in-a-row>";

    /** The page's timers fire at once, or, after hold(), not until release(). */
    private static final String CLOCK = """
            <script>
              const later = setTimeout.bind(window);
              let held = null;
              window.setTimeout = (task, millis) => millis > 3000 ? later(task, millis) : held ? -held.push(task) : later(task);
              function hold() { held = []; }
              function release() { held.splice(0).forEach(task => task()); held = null; }
            </script>""";

    static ChromeDriver browser;

    /** JUnit closes what is in the root's store after the last test. */
    @RegisterExtension
    static final BeforeAllCallback START = context -> context.getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(Chromium.class, key -> {
                browser = Chromium.start();
                return (AutoCloseable) browser::quit;
            });

    @TempDir
    Path folder;

    @AfterEach
    void consoleIsQuiet() {
        assertThat(console()).isEmpty();
    }

    List<Widget> open(String body) throws IOException {
        return openWithHead("", body);
    }

    /** Opens a page from disk. It declares an old encoding, which the script must not mind. */
    List<Widget> openWithHead(String tags, String body) throws IOException {
        String head = "<!doctype html><meta charset=windows-1252>" + tags + CLOCK + "<script src='"
                + SITE.resolve(body.contains("<toolbox-") ? "gallery.js" : "game-toolbox.js")
                        .toUri() + "'></script><body>";
        browser.get(Files.writeString(folder.resolve("page.html"), head + body)
                .toUri()
                .toString());
        return widgets();
    }

    static List<Widget> widgets() {
        return browser.findElements(By.xpath("//*[contains(name(), '-')]")).stream()
                .map(host -> new Widget(browser, host))
                .toList();
    }

    static void type(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    static List<String> console() {
        return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::toString)
                .toList();
    }
}
