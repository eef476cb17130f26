package io.github.gametoolbox.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.ConnectFour;
import io.github.gametoolbox.connectfour.Level;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One round in Firefox. It needs no driver: the page plays by itself, and reports to the test's server. */
class FirefoxTest {
    /** Always plays the first open column, and reports the columns of both sides, the result and the card's display. */
    private static final String PAGE = """
            <!doctype html><meta charset=utf-8>
            <script>
              const report = text => fetch("/report", { method: "POST", body: text });
              onerror = console.error = report;
              const later = setTimeout.bind(window);
              setTimeout = task => later(task);
            </script>
            <script src=game-toolbox.js></script>
            <four-in-a-row init-intro=false init-seed=4711></four-in-a-row>
            <script>
              const root = document.querySelector("four-in-a-row").shadowRoot;
              const card = root.querySelector(".card") ?? report(root.textContent);
              root.querySelector(".play").click();
              new MutationObserver(() => {
                if (card.dataset.phase === "person") {
                  root.querySelector(".move[aria-disabled=false]").click();
                } else if (card.dataset.phase !== "computer") {
                  const columns = [...root.querySelectorAll(".game .piece")].map(piece => piece.dataset.cell % 7);
                  report([columns.join(""), card.dataset.phase, getComputedStyle(card).display].join(" "));
                }
              }).observe(card, { attributeFilter: ["data-phase"] });
            </script>""";

    /** Without names to look up, Firefox reaches none of its own services. The rest shortens its start. */
    private static final String PREFERENCES = """
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("datareporting.policy.dataSubmissionEnabled", false);
            user_pref("browser.aboutwelcome.enabled", false);
            user_pref("browser.preonboarding.enabled", false);
            user_pref("browser.newtab.preload", false);
            user_pref("browser.startup.homepage_override.mstone", "ignore");
            user_pref("dom.ipc.processPrelaunch.enabled", false);
            user_pref("ui.prefersReducedMotion", 1);
            """;

    @TempDir
    Path home;

    @Test
    void aRoundOfFourInARowGoesAsOnTheJvm() throws Exception {
        File firefox = Programs.find("firefox-esr", "firefox");
        CompletableFuture<String> report = new CompletableFuture<>();
        HttpServer server = serve(report);
        try {
            Process process =
                    launch(firefox, "http://127.0.0.1:" + server.getAddress().getPort() + "/");
            try {
                assertThat(report.get(90, TimeUnit.SECONDS)).isEqualTo(columnsOnTheJvm() + " loss grid");
            } finally {
                end(process);
            }
        } finally {
            server.stop(0);
        }
    }

    private static String columnsOnTheJvm() {
        Series<ConnectFour, Integer> series = Level.MEDIUM.series(BoardSize.STANDARD, 4711);
        StringBuilder columns = new StringBuilder();
        while (!series.state().outcome().isOver()) {
            int column = series.isComputersTurn()
                    ? series.computersMove()
                    : Collections.min(series.state().moves());
            series.play(column);
            columns.append(column);
        }
        return columns.toString();
    }

    private static HttpServer serve(CompletableFuture<String> report) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        answer(server, "/", "text/html", PAGE.getBytes(UTF_8));
        answer(
                server,
                "/game-toolbox.js",
                "text/javascript",
                Files.readAllBytes(InChromium.SITE.resolve("game-toolbox.js")));
        server.createContext("/report", exchange -> {
            report.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.close();
        });
        server.start();
        return server;
    }

    private static void answer(HttpServer server, String path, String type, byte[] body) {
        server.createContext(path, exchange -> {
            exchange.getResponseHeaders().add("Content-Type", type);
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
    }

    private Process launch(File firefox, String address) throws IOException {
        Path profile = Files.createDirectory(home.resolve("profile"));
        Files.writeString(profile.resolve("user.js"), PREFERENCES);
        ProcessBuilder builder = new ProcessBuilder(
                        firefox.getPath(), "--headless", "--no-remote", "--profile", profile.toString(), address)
                .redirectErrorStream(true)
                .redirectOutput(InChromium.SITE.resolveSibling("firefox.log").toFile());
        builder.environment().put("HOME", home.toString());
        return builder.start();
    }

    private static void end(Process process) throws InterruptedException {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().waitFor();
        children.forEach(ProcessHandle::destroyForcibly);
    }
}
