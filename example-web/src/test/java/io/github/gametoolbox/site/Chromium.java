package io.github.gametoolbox.site;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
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

    static ChromeDriver start() {
        File browser = Programs.find("chromium", "chromium-browser");
        File driver = Programs.find("chromedriver");
        DEVTOOLS.setLevel(Level.SEVERE);
        ChromeDriverService service =
                new ChromeDriverService.Builder().usingDriverExecutable(driver).build();
        return new ChromeDriver(service, options().setBinary(browser));
    }

    /** Without a graphics card, drawing the animations would take much of the tests' time. */
    private static ChromeOptions options() {
        ChromeOptions options = new ChromeOptions()
                .addArguments("--headless", "--window-size=1000,1600", "--disable-gpu", "--disable-dev-shm-usage")
                .addArguments("--no-first-run", "--disable-quic", "--disable-background-networking")
                .addArguments("--disable-component-update", "--disable-sync", "--force-prefers-reduced-motion");
        // A new process for each page would take a good part of the time too.
        options.addArguments("--disable-site-isolation-trials", "--renderer-process-limit=1")
                .addArguments("--disable-features=BackForwardCache,RenderDocument,SpareRendererForSitePerProcess");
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
}
