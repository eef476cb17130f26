package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** How the card looks in windows and containers of all kinds. */
class LayoutTest extends InChromium {
    /** Names whatever is cut off, too small to read, or wider than its box. */
    private static final String FAULTS = """
            const card = root.querySelector(".card").getBoundingClientRect();
            const faults = card.height > innerHeight || card.right > innerWidth ? [`card ${card.width}x${card.height}`] : [];
            const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
            while (texts.nextNode()) {
              const text = texts.currentNode, parent = text.parentElement;
              if (!text.data.trim() || !parent.checkVisibility() || parent.closest(".unseen, select, ol")) continue;
              const range = new Range();
              range.selectNode(text);
              const ink = range.getBoundingClientRect();
              const box = parent.closest(".score div, .verdict, button, .card").getBoundingClientRect();
              const spills = outer => ink.left < outer.left - 0.5 || ink.right > outer.right + 0.5;
              if (spills(box) || spills(card) || ink.bottom > card.bottom) faults.push(`${text.data} spills`);
              // Writing on a piece or a card is scaled with the board, and a poster is only a picture.
              const isDrawn = parent instanceof SVGElement;
              const size = parseFloat(getComputedStyle(parent).fontSize) * (isDrawn ? parent.getScreenCTM().a : 1);
              if (size < (isDrawn ? 7 : 10) && !parent.closest(".poster")) faults.push(`${text.data} is tiny`);
            }
            return faults.join();""";

    /** Phones both ways up, and 1280x720 and 1920x1080 screens at 200% zoom. */
    private static final int[][] WINDOWS = {
        {320, 568},
        {320, 480},
        {375, 667},
        {568, 320},
        {844, 390},
        {640, 300},
        {960, 470},
        {960, 541},
        {960, 621},
        {1280, 720}
    };

    @AfterEach
    void restoreWindow() {
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    @Test
    void everyScreenFitsSmallWindowsAndCanBeRead() throws IOException {
        List<Widget> games = open("<script>hold()</script><style>body { margin: 12px }</style>"
                + "<tic-tac-toe></tic-tac-toe><div style='width: fit-content'>" + FOUR_IN_A_ROW + "</div>" + TIC_TAC_TOE
                + FOUR_IN_A_ROW);
        for (Widget game : games.subList(2, 4)) {
            game.start().find(".switch").click();
            Widget.await("verdicts", () -> !game.badges().isEmpty());
            game.run("root.querySelectorAll('dd, .round').forEach(e => e.textContent = arguments[1])", "88");
            game.run("root.querySelector('.headline').textContent = arguments[1]", "The computer is thinking");
            game.run("root.querySelector('.card').dataset.thinking = arguments[1]", "true");
        }
        assertAllFit(games);

        games.forEach(game -> game.run("root.querySelector('.question').hidden = false", ""));
        assertAllFit(games.subList(2, 4));
    }

    @Test
    void theReviewTheMenuAndALinkFitSmallWindows() throws IOException {
        List<Widget> games = open("<style>body { margin: 12px }</style>" + TIC_TAC_TOE.repeat(3));
        games.forEach(game -> LookingBackTest.lose(game.start()));
        games.get(1).find(".review").click();
        games.get(1).awaitStatus("After move");
        games.get(2).choose(".invite");
        games.get(2).awaitStatus("Red opens");
        games.get(2).place(0);
        games.get(0).run("root.querySelector('.go-on').hidden = false", "");
        games.get(0).find(".more").click();
        assertAllFit(games);
    }

    @Test
    void theFocusStaysOnScreenWhenTheCardIsHigherThanTheWindow() throws IOException {
        resize(320, 180);
        Widget game = open("<script>hold()</script><tic-tac-toe></tic-tac-toe>").get(0);
        game.awaitStatus("You open");
        type(Keys.TAB);
        for (CharSequence key : List.of(Keys.ENTER, Keys.ENTER, Keys.ARROW_DOWN, Keys.HOME, "9")) {
            type(key);
            assertThat(game.read(
                            ":focus",
                            "(box => box.top > -1 && box.bottom < innerHeight + 1)(e.getBoundingClientRect())"))
                    .containsExactly("true");
        }
    }

    @Test
    void playBringsTheWholeBoardOnScreen() throws IOException {
        resize(640, 300);
        Widget game = open(TIC_TAC_TOE + "<div style='height: 900px'></div>").get(0);
        game.awaitStatus("You open");
        browser.executeScript("scrollTo(0, 100)");
        game.find(".play").click();
        assertThat(game.read(
                        ".game .board",
                        "(box => box.top > -1 && box.bottom < innerHeight + 1)(e.getBoundingClientRect())"))
                .containsExactly("true");
    }

    @Test
    void theEndOfTheIntroLeavesAScrolledPageAlone() throws IOException {
        Widget game = open("<script>hold()</script><tic-tac-toe></tic-tac-toe><div style='height: 9000px'></div>")
                .get(0);
        type(Keys.TAB);
        browser.executeScript("scrollTo(0, 3000); release()");
        assertThat(game.read(":focus", "e.textContent + ' ' + scrollY")).containsExactly("Play 3000");
    }

    @Test
    @EnabledIfSystemProperty(named = "browser.required", matches = "true")
    void everyGameOfTheGalleryFitsSmallWindowsAndCanBeRead() throws IOException {
        List<Widget> games = open("<style>body { margin: 12px }</style>"
                + Stream.of(
                                "reversi gomoku hex checkers breakthrough pig sokoban morris los-alamos dots backgammon hearts gin"
                                        .split(" ", -1))
                        .map("<toolbox-%1$s init-intro=false init-seed=3></toolbox-%1$s>"::formatted)
                        .collect(Collectors.joining()));
        assertThat(games).hasSize(13);
        assertAllFit(games);
        for (Widget game : games) {
            game.awaitStatus("Round 1");
            game.run("root.querySelector('.play').click()", "");
        }
        assertAllFit(games);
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

    private static void assertAllFit(List<Widget> games) {
        for (int[] window : WINDOWS) {
            resize(window[0], window[1]);
            Object faults = browser.executeScript(
                    "return arguments[0].map(({ localName, shadowRoot: root }) => [localName, (() => {" + FAULTS
                            + "})()])" + ".filter(([, faults]) => faults).join('; ')",
                    games.stream().map(Widget::host).toList());
            assertThat(faults).as("%d x %d", window[0], window[1]).isEqualTo("");
        }
    }

    private static void resize(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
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
