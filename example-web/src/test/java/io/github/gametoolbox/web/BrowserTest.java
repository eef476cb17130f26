package io.github.gametoolbox.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.ConnectFour;
import io.github.gametoolbox.connectfour.Level;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Computer;
import io.github.gametoolbox.tictactoe.TicTacToe;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The built site in Chromium. No test may leave a warning or an error in the console. */
class BrowserTest {
    private static final Path SITE = Path.of(System.getProperty("site.output", "target/site"));
    private static final String TIC_TAC_TOE = "<tic-tac-toe init-intro=false init-seed=4711></tic-tac-toe>";
    private static final String FOUR_IN_A_ROW = "<four-in-a-row init-intro=false init-seed=4711></four-in-a-row>";

    /** The page's timers fire at once, or, after hold(), not until release(). */
    private static final String CLOCK = """
            <script>
              const later = setTimeout.bind(window);
              let held = null;
              window.setTimeout = (task, millis) => millis > 3000 ? later(task, millis) : held ? -held.push(task) : later(task);
              function hold() { held = []; }
              function release() { held.splice(0).forEach(task => task()); held = null; }
            </script>""";

    private static ChromeDriver browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void startBrowser() {
        browser = Chromium.start();
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void consoleIsQuiet() {
        assertThat(console()).isEmpty();
    }

    @Test
    void wholeRoundsOfTicTacToeAreTheTerminals() throws IOException {
        Widget game = open(TIC_TAC_TOE).get(0).start();
        Mirror<TicTacToe, GridPosition> mirror = new Mirror<>(game, new TicTacToeGame(), Computer.series(4711));

        mirror.playRound(Player.of(new Minimax<TicTacToe, GridPosition>(), Limits.none()));
        assertThat(game.status()).endsWith("It’s a draw. Score: you 0, computer 0, draws 1.");
        assertThat(game.read(".game .core", "e.tagName")).isEmpty();

        mirror.newRound();
        assertThat(game.pieces()).singleElement().asString().startsWith("computer");
        mirror.playRound(state -> state.moves().get(0));
        assertThat(game.find(".headline").getText()).isEqualTo("The computer wins");
        assertThat(game.score()).isEqualTo("0 1 1");
        assertThat(game.read(".game .core", "e.tagName")).hasSize(1);
        assertThat(game.read(".game .piece:not(.dimmed)", "e.classList[1]"))
                .containsExactly("computer", "computer", "computer");
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, Long.MAX_VALUE})
    void anyLongSeedsTheTerminalsOpenings(long seed) throws IOException {
        Widget game = open(TIC_TAC_TOE.replace("4711", "" + seed)).get(0).start();
        Mirror<TicTacToe, GridPosition> mirror = new Mirror<>(game, new TicTacToeGame(), Computer.series(seed));
        for (int round = 2; round <= 6; round++) {
            mirror.newRound();
        }
    }

    @Test
    void aWinAtFourInARowStaysOnTheCardWhenTheLevelChanges() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        assertThat(game.read("option", "e.value"))
                .isEqualTo(Arrays.stream(Level.values()).map(Level::toString).toList());
        game.chooseLevel("beginner");
        Mirror<ConnectFour, Integer> mirror =
                new Mirror<>(game, new FourInARowGame(), Level.BEGINNER.series(BoardSize.STANDARD, 4711));
        mirror.playRound(Level.HARD.player(1));
        assertThat(game.status()).contains("You win!");
        assertThat(game.read(".game .core", "e.tagName")).isNotEmpty();

        game.chooseLevel("hard");
        game.find(".new-round").click();
        game.awaitStatus("Your turn");
        assertThat(game.score()).isEqualTo("1 0 0");
    }

    @Test
    void theStrongestLevelPlaysAsOnTheJvm() throws IOException {
        Level strongest = Collections.max(List.of(Level.values()));
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        game.chooseLevel(strongest.toString());
        Mirror<ConnectFour, Integer> mirror =
                new Mirror<>(game, new FourInARowGame(), strongest.series(BoardSize.STANDARD, 4711));
        mirror.play(3);
        mirror.newRound();
        mirror.play(3);
    }

    @Test
    void clicksOutOfTurnOrOnATakenCellDoNothing() throws IOException {
        Widget game = open(TIC_TAC_TOE).get(0).start();
        browser.executeScript("hold()");
        game.press(0);
        game.awaitStatus("You played top left. The computer is thinking.");
        game.press(8);
        browser.executeScript("release()");
        game.awaitStatus("The computer played centre. Your turn.");
        game.press(0);
        game.press(4);
        game.press(1);
        game.awaitPieces(4);
        assertThat(game.pieces()).containsExactly("person 0", "computer 4", "person 1", "computer 2");
    }

    @Test
    void aNewRoundDropsTheAnswerOnItsWay() throws IOException {
        Widget game = open(TIC_TAC_TOE).get(0).start();
        browser.executeScript("hold()");
        game.press(0);
        game.awaitStatus("thinking");
        game.find(".new-round").click();
        game.awaitStatus("Round 2. The computer opens.");
        game.find(".new-round").click();
        game.awaitStatus("Round 3. You open.");
        browser.executeScript("release()");
        game.press(8);
        game.awaitPieces(2);
        assertThat(game.pieces()).containsExactly("person 8", "computer 4");
        assertThat(game.score()).isEqualTo("0 0 0");
    }

    @Test
    void theKeyboardAloneGetsFromTheIntroToAMove() throws IOException {
        Widget game = open("<script>hold()</script><tic-tac-toe></tic-tac-toe>").get(0);
        game.awaitStatus("You open");
        assertThat(game.screen()).isEqualTo("intro");
        type(Keys.TAB, Keys.ENTER);
        assertThat(game.screen()).isEqualTo("start");
        browser.executeScript("held = null");

        type(Keys.ENTER, Keys.ARROW_UP, Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.SPACE);
        game.awaitPieces(2);
        type("2");
        game.awaitPieces(4);
        assertThat(game.labels())
                .startsWith("top left: your X", "top: your X", "top right: the computer’s O", "left: free");

        type(Keys.TAB, Keys.TAB, Keys.ENTER);
        Widget.await("round 2", () -> game.pieces().size() == 1);
    }

    @Test
    void verdictsAreMarkedAsProvenOrEstimated() throws IOException {
        List<Widget> games = open(TIC_TAC_TOE + FOUR_IN_A_ROW);
        Widget small = games.get(0).start();
        small.find(".switch").click();
        small.press(0);
        Widget.await(
                "verdicts",
                () -> small.labels().get(4).contains("O")
                        && small.labels().get(1).contains("proven"));
        assertThat(small.read(".verdict:not([hidden])", "e.textContent"))
                .hasSize(7)
                .containsOnly("Draw");
        small.press(1);
        Widget.await("verdicts", () -> small.labels().get(3).contains("loss"));
        assertThat(small.labels()).contains("left: free: proven loss in 2", "bottom left: free: proven draw");
        small.find(".switch").click();
        assertThat(small.labels()).noneMatch(label -> label.contains("proven"));

        Widget large = games.get(1).start();
        // Too deep for the book, and too early for a quick proof.
        for (int column : List.of(3, 2, 4, 1)) {
            int pieces = large.pieces().size();
            large.press(column);
            large.awaitPieces(pieces + 2);
        }
        large.find(".switch").click();
        Widget.await("estimates", () -> large.labels().stream().anyMatch(label -> label.contains("estimated")));
        assertThat(large.labels()).hasSize(7).allMatch(label -> label.matches(".*: (estimated|proven) .*"));
        large.find(".new-round").click();
        Widget.await("round 2", () -> large.pieces().size() == 1);
    }

    /** In the last position the first pass already proves every column, but not how soon the game ends. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            44444156666222214 | Loss in 24, Loss in 22, Loss in 22, Loss in 22, Loss in 22, Loss in 22
            44744443233365373 | Win in 11, Win in 15, Win in 3, Win in 11, Win in 19
            41143716115167455 | Loss in 12, Loss in 2, Loss in 2, Loss in 2, Loss in 2, Loss in 2
            """)
    void verdictsAreRefinedUntilTheyAreExact(String moves, String badges) throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        Staging.showVerdicts(game, moves, 20_000);
        Widget.await(badges, () -> game.badges().equals(badges));
    }

    @Test
    void withoutTimeAVerdictReadsAsABound() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        Staging.showVerdicts(game, "44444156666222214", 0);
        Widget.await("verdicts", () -> !game.badges().isEmpty());
        assertThat(game.badges()).endsWith("Loss ≤ 24").doesNotContain("Loss in 24");
        assertThat(game.labels().get(6)).endsWith("proven loss in at most 24");
    }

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

    @Test
    void aBrowserWithoutWasmGcGetsAPlainMessage() throws IOException {
        Widget game = open("<script>WebAssembly.validate = () => false</script>" + FOUR_IN_A_ROW)
                .get(0);
        assertThat(game.read("*", "e.textContent"))
                .containsExactly("Four in a Row: This game needs a newer browser, one that supports WebAssembly GC.");
    }

    @Test
    void itFitsAPhoneAndNoStyleLeaksInOrOut() throws IOException {
        List<Widget> games = open("<style>div { width: 304px } #loud { font: italic 50px/3 serif; direction: rtl;"
                + " text-transform: uppercase; letter-spacing: 9px; --ink: red } #loud button { display: none }</style>"
                + "<div>" + FOUR_IN_A_ROW + "</div><div id=loud>" + FOUR_IN_A_ROW + "</div><p class=screen>Text</p>");
        games.forEach(Widget::start);
        String look = "[e.offsetLeft, e.offsetWidth, e.offsetHeight, getComputedStyle(e).color].join()";
        assertThat(games.get(1).read(".game > *, .controls > *", look))
                .isEqualTo(games.get(0).read(".game > *, .controls > *", look));
        assertThat(games.get(0).read(".card", "e.offsetWidth + ' ' + (e.scrollWidth - e.clientWidth)"))
                .containsExactly("304 0");
        assertThat(browser.findElement(By.tagName("p")).isDisplayed()).isTrue();
    }

    @Test
    void darkModeAndReducedMotionAreRespected() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        game.press(3);
        game.awaitPieces(2);
        try {
            emulate("light", "no-preference");
            assertThat(game.find(".card").getCssValue("background-color")).contains("255, 255, 255");
            assertThat(game.find(".game .piece").getCssValue("animation-name")).isEqualTo("fall");
            emulate("dark", "reduce");
            assertThat(game.find(".card").getCssValue("background-color")).contains("20, 21, 43");
            assertThat(game.find(".game .piece").getCssValue("animation-name")).isEqualTo("none");
        } finally {
            emulate("", "");
        }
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
            browser.get("http://localhost:" + server.getAddress().getPort() + "/index.html");
            assertThat(widgets()).hasSize(2);
            for (Widget game : widgets()) {
                Widget.await("the start screen", () -> game.screen().equals("start"));
                game.start().press(3);
                game.awaitPieces(2);
            }
            assertThat(requests).containsExactly("index.html", "game-toolbox.js");
        } finally {
            server.stop(0);
        }
    }

    /** Opens a page from disk. It declares an old encoding, which the script must not mind. */
    private List<Widget> open(String body) throws IOException {
        String head = "<!doctype html><meta charset=windows-1252>" + CLOCK + "<script src='"
                + SITE.resolve("game-toolbox.js").toUri() + "'></script><body>";
        browser.get(Files.writeString(folder.resolve("page.html"), head + body)
                .toUri()
                .toString());
        return widgets();
    }

    private static List<Widget> widgets() {
        return browser.findElements(By.cssSelector("tic-tac-toe, four-in-a-row")).stream()
                .map(host -> new Widget(browser, host))
                .toList();
    }

    private static void type(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    private static List<String> console() {
        return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::toString)
                .toList();
    }

    private static long workers() {
        List<?> targets = (List<?>)
                browser.executeCdpCommand("Target.getTargets", Map.of()).get("targetInfos");
        return targets.stream()
                .filter(target -> "worker".equals(((Map<?, ?>) target).get("type")))
                .count();
    }

    private static void emulate(String scheme, String motion) {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", scheme),
                                Map.of("name", "prefers-reduced-motion", "value", motion))));
    }
}
