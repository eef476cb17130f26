package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Computer;
import io.github.gametoolbox.tictactoe.TicTacToe;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One round from disk in WebKitGTK, which has Safari's engine. It has no headless mode, so it gets a display of its own. */
class WebKitTest {
    /** Always plays the first free cell, and gives the cells of both sides, the result and the card's display. */
    private static final String PLAY = """
            const report = arguments[0];
            const later = setTimeout.bind(window);
            setTimeout = task => later(task);
            console.error = report;
            document.body.innerHTML = "<tic-tac-toe init-intro=false init-seed=4711></tic-tac-toe>";
            const root = document.body.firstChild.shadowRoot;
            const card = root.querySelector(".card") ?? report(root.textContent);
            root.querySelector(".play").click();
            new MutationObserver(() => {
              if (card.dataset.phase === "person") {
                root.querySelector(".move[aria-disabled=false]").click();
              } else if (card.dataset.phase !== "computer") {
                const cells = [...root.querySelectorAll(".game .piece")].map(piece => piece.dataset.cell);
                report([cells.join(""), card.dataset.phase, getComputedStyle(card).display].join(" "));
              }
            }).observe(card, { attributeFilter: ["data-phase"] });""";

    @TempDir
    Path home;

    @Test
    void aRoundOfTicTacToeFromDiskGoesAsOnTheJvm() throws Exception {
        int port = PortProber.findFreePort();
        Process driver = launch(Programs.find("WebKitWebDriver"), Programs.find("xvfb-run"), port);
        try {
            PortProber.waitForPortUp(port, 30, TimeUnit.SECONDS);
            RemoteWebDriver browser = new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(), new ImmutableCapabilities(), false);
            try {
                String page = "<!doctype html><script src='"
                        + InChromium.SITE.resolve("game-toolbox.js").toUri() + "'></script>";
                browser.get(Files.writeString(home.resolve("page.html"), page)
                        .toUri()
                        .toString());
                assertThat(browser.executeAsyncScript(PLAY)).isEqualTo(cellsOnTheJvm() + " loss grid");
            } finally {
                browser.quit();
            }
        } finally {
            end(driver);
        }
    }

    private static String cellsOnTheJvm() {
        Series<TicTacToe, GridPosition> series = Computer.series(4711);
        StringBuilder cells = new StringBuilder();
        while (!series.state().outcome().isOver()) {
            GridPosition cell = series.isComputersTurn()
                    ? series.computersMove()
                    : series.state().moves().get(0);
            series.play(cell);
            cells.append(series.state().board().indexOf(cell));
        }
        return cells.toString();
    }

    private Process launch(File driver, File xvfb, int port) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        xvfb.getPath(), "--auto-servernum", driver.getPath(), "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(InChromium.SITE.resolveSibling("webkit.log").toFile());
        builder.environment().put("HOME", home.toString());
        // Without a graphics card, compositing only takes time.
        builder.environment().put("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        return builder.start();
    }

    /** Once its children have gone, xvfb-run removes its files and ends. */
    private static void end(Process xvfb) throws InterruptedException {
        xvfb.descendants().forEach(ProcessHandle::destroy);
        xvfb.waitFor();
    }
}
