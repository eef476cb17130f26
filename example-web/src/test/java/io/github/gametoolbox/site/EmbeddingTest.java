package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.gametoolbox.tictactoe.Computer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The elements in other people's pages. */
class EmbeddingTest extends InChromium {
    private static final String NO_WASM = "<script>delete window.WebAssembly</script>";

    /** As in Firefox 128, which has garbage collection but not try_table, whose code is 0x1f. */
    private static final String NO_TRY_TABLE = "<script>WebAssembly.validate = bytes => !bytes.includes(0x1f)</script>";

    /** The code of a struct type is 0x5f. */
    private static final String NO_GC = "<script>WebAssembly.validate = bytes => !bytes.includes(0x5f)</script>";

    @Test
    void elementsAreIndependentAndTakeTheirWorkersWithThem() throws IOException {
        List<Widget> games = open(TIC_TAC_TOE + TIC_TAC_TOE);
        Widget first = games.get(0).start();
        Widget second = games.get(1).start();
        first.press(0);
        first.awaitPieces(2);
        assertThat(second.pieces()).isEmpty();
        Widget.await("two referees and an opponent", () -> workers() == 3);

        browser.executeScript("arguments[0].remove()", first.host());
        second.press(8);
        second.awaitPieces(2);
        browser.executeScript("document.body.prepend(arguments[0])", second.host());
        Widget.await("one referee and its opponent", () -> workers() == 2);
        assertThat(second.pieces()).as("after a move within the page").containsExactly("person 8", "computer 4");

        browser.executeScript("document.body.append(arguments[0].cloneNode()); arguments[0].remove()", second.host());
        widgets().get(0).start();
        Widget.await("one new referee", () -> workers() == 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5", "9223372036854775808"})
    void badAttributesFallBackWithAWarning(String seed) throws IOException {
        Widget game = open("<script>hold()</script><tic-tac-toe init-intro=maybe init-seed=" + seed + "></tic-tac-toe>")
                .get(0);
        assertThat(game.screen()).isEqualTo("intro");
        browser.executeScript("release()");
        game.start().press(0);
        game.awaitPieces(2);
        assertThat(console())
                .satisfiesExactly(
                        intro -> assertThat(intro).contains("WARNING", "init-intro", "maybe"),
                        warning -> assertThat(warning).contains("WARNING", "init-seed", seed));
    }

    @ParameterizedTest
    @ValueSource(strings = {NO_WASM, NO_TRY_TABLE, NO_GC})
    void anOldBrowserIsToldWhichVersionsWork(String lack) throws IOException {
        assertThat(open(lack + FOUR_IN_A_ROW).get(0).read("*", "e.textContent"))
                .containsExactly("Four in a Row: This game needs a newer browser:"
                        + " Chrome or Edge 137, Firefox 131, Safari 18.4, or later.");
    }

    @ParameterizedTest
    @CsvSource({"visibility, hidden", "pointer-events, none"})
    void aClosedPopUpHidesEveryScreenAndLetsClicksThrough(String property, String value) throws IOException {
        List<Widget> games = open("<script>hold()</script><div id=popup><four-in-a-row></four-in-a-row>" + TIC_TAC_TOE
                + FOUR_IN_A_ROW + NO_WASM + TIC_TAC_TOE + "</div>");
        games.get(2).start().find(".switch").click();
        Widget.await("verdicts", () -> !games.get(2).badges().isEmpty());
        browser.executeScript("popup.style.setProperty(arguments[0], arguments[1])", property, value);
        for (Widget game : games) {
            assertThat(game.read("*", "getComputedStyle(e).getPropertyValue('" + property + "')"))
                    .containsOnly(value);
        }
    }

    @Test
    void anElementWorksInAnotherDocument() throws IOException {
        Widget game = open(TIC_TAC_TOE + "<iframe width=900 height=1200></iframe>")
                .get(0)
                .start();
        game.press(0);
        game.awaitPieces(2);
        browser.executeScript("""
                const fresh = arguments[0].cloneNode();
                document.implementation.createHTMLDocument().body.append(arguments[0]);
                frames[0].document.body.append(arguments[0], fresh);""", game.host());
        browser.switchTo().frame(0);
        List<Widget> games = widgets();
        games.get(1).awaitStatus("You open");
        for (Widget framed : games) {
            assertThat(framed.read(".card", "getComputedStyle(e).display")).containsExactly("grid");
            // The driver cannot hold on to a node that another window made, so a script clicks.
            framed.read(".play, [role=row]:first-child .move:nth-child(2)", "e.click()");
        }
        games.get(0).awaitPieces(4);
        games.get(1).awaitPieces(2);
    }

    @Test
    void itPlaysUnderTrustedTypes() throws IOException {
        Widget game = openWithHead(policy("game-toolbox"), TIC_TAC_TOE).get(0).start();
        new Mirror<>(game, new TicTacToeGame(), Computer.series(4711))
                .playRound(state -> state.moves().get(0));
        assertThat(game.read(".game .core", "e.getTotalLength() > 0")).containsExactly("true");
    }

    @Test
    void aPageThatRefusesItsPolicyGetsAMessage() throws IOException {
        Widget game = openWithHead(policy("another"), TIC_TAC_TOE).get(0);
        assertThat(game.find("[role=alert]").getText()).startsWith("Tic-Tac-Toe: This game cannot run here.");
        assertThat(console()).anyMatch(line -> line.contains("policy") && line.contains("'game-toolbox'"));
    }

    @Test
    void theSitePlaysFromAServerAndAsksForNothingMore() throws IOException {
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String name = exchange.getRequestURI().getPath().substring(1);
            requests.add(name);
            byte[] body = Files.readAllBytes(SITE.resolve(name));
            // Any connection that the script or its Workers tried would be an error in the console.
            exchange.getResponseHeaders()
                    .add(
                            "Content-Security-Policy",
                            "default-src 'none'; img-src data:;"
                                    + " style-src 'unsafe-inline'; script-src 'self' 'unsafe-eval'; worker-src blob:");
            exchange.getResponseHeaders().add("Content-Type", name.endsWith(".js") ? "text/javascript" : "text/html");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        try {
            browser.get("http://localhost:" + server.getAddress().getPort() + "/game-toolbox.html");
            assertThat(widgets()).hasSize(2);
            for (Widget game : widgets()) {
                game.start().press(3);
                game.awaitPieces(2);
            }
            assertThat(requests).containsExactly("game-toolbox.html", "game-toolbox.js");
        } finally {
            server.stop(0);
        }
    }

    private static String policy(String name) {
        return "<meta http-equiv=Content-Security-Policy content=\"require-trusted-types-for 'script'; trusted-types "
                + name + "\">";
    }

    private static long workers() {
        List<?> targets = (List<?>)
                browser.executeCdpCommand("Target.getTargets", Map.of()).get("targetInfos");
        return targets.stream()
                .filter(target -> "worker".equals(((Map<?, ?>) target).get("type")))
                .count();
    }
}
