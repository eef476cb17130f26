package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebElement;

/** The mouse, the keyboard, and the names that assistive tools use. */
class InputTest extends InChromium {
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
    void aDoubleClickCountsOnce() throws IOException {
        Widget game = open("<script>hold()</script><tic-tac-toe></tic-tac-toe>").get(0);
        game.awaitStatus("You open");
        doubleClickOnto(game, ".intro", ".play");
        assertThat(game.screen()).isEqualTo("start");
        doubleClickOnto(game, ".play", ".move");
        assertThat(game.screen()).isEqualTo("game");
        doubleClickOnto(game, ".new-round", ".new-round");

        browser.executeScript("release()");
        game.awaitStatus("Your turn");
        assertThat(sent()).containsExactly("resume", "newRound", "think", "answer");
    }

    @Test
    void quickClicksOnOneColumnAllCount() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        for (int count = 1; count <= 2; count++) {
            click(game.find(".move"), count);
            game.awaitPieces(2 * count);
        }
    }

    @Test
    void aHeldKeyCountsOnce() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0);
        game.awaitStatus("You open");
        type(Keys.TAB);
        hold("Enter", "\r");
        assertThat(game.screen()).isEqualTo("game");
        hold("1", "1");
        game.awaitPieces(2);
        type(Keys.TAB, Keys.TAB, Keys.TAB);
        hold("Enter", "\r");
        game.awaitStatus("Your turn");
        assertThat(sent()).containsOnlyOnce("play", "newRound");
    }

    @Test
    void digitsPlayWhereverInTheGameTheFocusIs() throws IOException {
        Widget game = open(FOUR_IN_A_ROW + "<input>").get(0).start();
        assertThat(game.find(".notes").getText()).startsWith("Keys: 1 to 7 play a column");
        game.find(".new-round").click();
        game.awaitPieces(1);
        type("1");
        game.awaitPieces(3);
        game.find(".banner").click();
        type("7");
        game.awaitPieces(5);
        browser.findElement(By.tagName("input")).sendKeys("4");
        assertThat(sent()).filteredOn("play"::equals).hasSize(2);
    }

    @Test
    void theArrowsReachTheBoardAfterNewRound() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        game.find(".new-round").click();
        game.awaitStatus("Your turn");
        type(Keys.ARROW_LEFT);
        assertThat(game.read(":focus", "e.ariaLabel"))
                .singleElement()
                .asString()
                .startsWith("column 3");
        type(Keys.ENTER);
        game.awaitPieces(3);
    }

    @Test
    void theIntroIsNamedByItsText() throws IOException {
        Widget game = open("<script>hold()</script><tic-tac-toe></tic-tac-toe>").get(0);
        assertThat(game.find(".intro").getAccessibleName()).isEqualTo("Game Toolbox Click to skip");
    }

    /** Also lists the name of each call to a Worker. */
    @Override
    List<Widget> open(String body) throws IOException {
        return super.open("""
                <script>
                  const sent = [], post = Worker.prototype.postMessage;
                  Worker.prototype.postMessage = function (message) { sent.push(message.name); post.call(this, message); };
                </script>""" + body);
    }

    private static List<String> sent() {
        return ((List<?>) browser.executeScript("return sent"))
                .stream().map(String::valueOf).toList();
    }

    /** The second click lands on what the first has uncovered, wherever the layout puts that. */
    private static void doubleClickOnto(Widget game, String first, String second) {
        click(game.find(first), 1);
        click(game.find(second), 2);
    }

    private static void click(WebElement element, int count) {
        Point corner = element.getLocation();
        for (String type : List.of("mousePressed", "mouseReleased")) {
            browser.executeCdpCommand(
                    "Input.dispatchMouseEvent",
                    Map.of(
                            "type",
                            type,
                            "x",
                            corner.x + 25,
                            "y",
                            corner.y + 20,
                            "button",
                            "left",
                            "clickCount",
                            count));
        }
    }

    private static void hold(String key, String text) {
        for (boolean repeat : List.of(false, true, true)) {
            browser.executeCdpCommand(
                    "Input.dispatchKeyEvent",
                    Map.of("type", "keyDown", "key", key, "text", text, "autoRepeat", repeat));
        }
        browser.executeCdpCommand("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", key));
    }
}
