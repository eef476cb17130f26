package io.github.gametoolbox.web;

import static org.junit.jupiter.api.Assumptions.abort;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.util.Arrays;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Starts the Chromium on the PATH. Nothing is downloaded. */
final class Chromium {
    /** It warns of every Chromium that it has no typed DevTools classes for, and the tests use none. */
    private static final Logger DEVTOOLS = Logger.getLogger("org.openqa.selenium.devtools");

    private Chromium() {}

    /** Without a browser the caller's tests are skipped, or fail if browser.required is set. */
    static ChromeDriver start() {
        Optional<File> browser = onPath("chromium").or(() -> onPath("chromium-browser"));
        Optional<File> driver = onPath("chromedriver");
        if (browser.isEmpty() || driver.isEmpty()) {
            String reason = "The browser tests need chromium and chromedriver on the PATH.";
            if (Boolean.getBoolean("browser.required")) {
                throw new IllegalStateException(reason);
            }
            System.err.println(reason + " They are skipped.");
            abort(reason);
        }
        DEVTOOLS.setLevel(Level.SEVERE);
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(driver.orElseThrow())
                .build();
        return new ChromeDriver(service, options().setBinary(browser.orElseThrow()));
    }

    private static ChromeOptions options() {
        ChromeOptions options = new ChromeOptions()
                .addArguments("--headless", "--window-size=1000,1600", "--disable-gpu", "--disable-dev-shm-usage")
                .addArguments("--no-first-run", "--disable-quic", "--disable-background-networking")
                .addArguments("--disable-component-update", "--disable-sync");
        if (isRoot()) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        return options;
    }

    private static boolean isRoot() {
        return System.getProperty("os.name").equals("Linux") && new UnixSystem().getUid() == 0;
    }

    private static Optional<File> onPath(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
