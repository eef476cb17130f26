package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Cards, dice, dragging and small screens, in the games of the gallery. */
@EnabledIfSystemProperty(named = "browser.required", matches = "true")
class TableTest extends InChromium {

    @AfterEach
    void restore() {
        browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        browser.executeScript("localStorage.clear()");
    }

    private Widget start(String name) throws IOException {
        Widget game = open("<toolbox-%1$s init-intro=false init-seed=7></toolbox-%1$s>".formatted(name))
                .get(0);
        game.awaitStatus("Round 1");
        game.find(".play").click();
        return game;
    }

    private static List<String> cardsIn(Widget game) {
        return Pattern.compile("\\w+ of (clubs|diamonds|hearts|spades)")
                .matcher(game.read(".game", "e.outerHTML").get(0))
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    @Test
    void peopleAtOneScreenEachSeeOnlyTheirOwnHand() throws IOException {
        Widget game = start("hearts");
        List<String> first = cardsIn(game);
        assertThat(first).hasSize(8);
        game.find(".two-people").click();
        game.find(".company input").click();
        game.awaitStatus("Pass the device to Red");
        assertThat(cardsIn(game)).isEmpty();
        assertThat(game.pieces()).isEmpty();

        type(Keys.ESCAPE);
        game.find(".pass-device").click();
        game.awaitStatus("Red opens");
        game.click(first.get(0));
        game.awaitStatus("Yellow’s turn");
        assertThat(game.offered()).isEmpty();
        type(Keys.ENTER);
        game.awaitStatus("Pass the device to Yellow");
        type(Keys.ENTER);
        game.awaitStatus("Yellow’s turn");
        assertThat(cardsIn(game)).hasSize(9).contains(first.get(0)).doesNotContainAnyElementsOf(first.subList(1, 8));
    }

    @Test
    void aDraggedPieceMovesAndTheAnswerIsSeenToSlide() throws IOException {
        Widget game = start("los-alamos");
        browser.executeScript("""
                const animate = Element.prototype.animate, match = matchMedia;
                window.slid = [];
                window.matchMedia = () => match("not all");
                Element.prototype.animate = function (...how) { slid.push(this.classList[1]); return animate.apply(this, how); };""");
        new Actions(browser).dragAndDrop(game.place("b1"), game.place("b3")).perform();
        assertThat(game.find(".remark").getText()).isEqualTo("That is no legal move.");
        new Actions(browser).dragAndDrop(game.place("b1"), game.place("c3")).perform();
        game.awaitStatus("The computer played");
        assertThat(game.labels()).contains("c3: your knight", "b1: free");
        assertThat(browser.executeScript("return slid")).asInstanceOf(LIST).contains("computer");
        assertThat(game.read(".game image", "e.getAttribute('href').slice(0, 19)"))
                .containsOnly("data:image/svg+xml;");
    }

    @Test
    void aCrowdedBoardTakesASecondTap() throws IOException {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 320, "height", 568, "deviceScaleFactor", 1, "mobile", false));
        Widget game = start("gomoku");
        for (String point : List.of("g8", "h8")) {
            tap(game.place(point));
            assertThat(game.find(".remark").getText()).isEqualTo("Tap again for " + point + ".");
        }
        tap(game.place("h8"));
        game.awaitPieces(2);
        assertThat(game.labels()).contains("h8: your stone").doesNotContain("g8: your stone");
    }

    private static void tap(WebElement place) {
        browser.executeScript("""
                arguments[0].dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
                arguments[0].dispatchEvent(new MouseEvent("click", { detail: 1, bubbles: true }));""", place);
    }

    @Test
    void theArrowsReachEveryPlaceOfAGridThatAScreenReaderKnows() throws IOException {
        Widget game = start("morris");
        assertThat(game.place("d7").getAriaRole()).isEqualTo("gridcell");
        Set<String> reached = new HashSet<>();
        type(Keys.HOME);
        for (int row = 0; row < 7; row++) {
            type(Keys.ARROW_LEFT.toString().repeat(7));
            for (int place = 0; place < (row == 3 ? 8 : 3); place++) {
                reached.addAll(game.read(":focus", "e.ariaLabel"));
                type(Keys.ARROW_RIGHT);
            }
            type(Keys.ARROW_DOWN);
        }
        assertThat(reached).containsExactlyInAnyOrderElementsOf(game.labels());
    }

    @Test
    void backgammonIsPlayedOneCheckerAtATime() throws IOException {
        Widget game = start("backgammon");
        assertThat(game.caption()).startsWith("You rolled ");
        for (int dice = 2; dice > 0; dice--) {
            int left = dice;
            Widget.await(
                    left + " dice",
                    () -> game.read(".game .is-die", "e.tagName").size() == left);
            game.click(game.offered().get(0));
            game.click(game.offered().get(0));
        }
        game.awaitStatus("The computer played");
        assertThat(game.caption()).containsSubsequence("The computer played ", "You rolled ");
    }

    @Test
    void theWorkerWalksWithTheArrowsAndALevelCanBeRestarted() throws IOException {
        Widget game = start("sokoban");
        List<String> before = game.labels();
        type(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ARROW_UP);
        Widget.await("a box that is stuck", () -> game.caption().startsWith("Stuck!"));
        game.find(".restart").click();
        Widget.await("the start", () -> game.labels().equals(before));
    }

    @Test
    void theFrontPageLoadsAGameOnlyWhenItIsOpened() {
        String scripts = "return [...document.scripts].map(script => script.getAttribute('src')).join(' ')";
        browser.get(SITE.resolve("index.html").toUri().toString());
        assertThat(browser.findElements(By.cssSelector("li a"))).hasSize(15);
        assertThat(browser.executeScript(scripts)).isEqualTo("games/front.js");

        browser.findElement(By.partialLinkText("Gin Rummy")).click();
        Widget.await("the game", () -> !widgets().isEmpty());
        Widget game = widgets().get(0).start();
        game.click("stock");
        game.awaitStatus("You played stock");
        assertThat(browser.executeScript(scripts)).isEqualTo("games/front.js games/engine.js games/toolbox-gin.js");

        browser.navigate().back();
        Widget.await("the front page", () -> widgets().isEmpty());
    }
}
