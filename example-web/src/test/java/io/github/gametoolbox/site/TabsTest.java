package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** Tabs and elements that store their game under one name. */
class TabsTest extends InChromium {
    private static final String KEY = "game-toolbox/tic-tac-toe/mine";
    private static final String STORED = TIC_TAC_TOE.replace("init-seed", "init-save=mine init-seed");

    /** The page gets no event of this type. */
    private static final String DEAF =
            "<script>addEventListener('%s', e => e.stopImmediatePropagation(), true)</script>";

    private final String firstTab = browser.getWindowHandle();

    @AfterEach
    void forget() {
        for (String tab : browser.getWindowHandles()) {
            if (!tab.equals(firstTab)) {
                browser.switchTo().window(tab).close();
            }
        }
        browser.switchTo().window(firstTab);
        browser.executeScript("localStorage.clear()");
    }

    @Test
    void aFrozenTabCatchesUpInsteadOfOverwritingAndAnotherFollowsAtOnce() throws IOException {
        Widget older = open(DEAF.formatted("storage") + DEAF.formatted("visibilitychange") + STORED)
                .get(0)
                .start();
        String secondTab = browser.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        Widget newer = open(DEAF.formatted("visibilitychange") + STORED).get(0).start();
        newer.find(".two-people").click();
        newer.awaitStatus("Red opens");
        newer.place(0, 3, 1, 4, 2);
        newer.find(".new-round").click();
        newer.awaitStatus("Yellow opens");
        newer.place(0, 3, 1, 4, 2);
        Object storage = storage();

        browser.switchTo().window(firstTab);
        Widget.await("the other tab's writes", () -> storage().equals(storage));
        assertThat(older.status()).isEqualTo("Round 1. You open.");
        older.press(8);
        older.awaitStatus("Yellow wins! Score: red 1, yellow 1, draws 0.");
        assertThat(storage()).isEqualTo(storage);

        older.find(".new-round").click();
        older.awaitStatus("Round 3");
        browser.switchTo().window(secondTab);
        newer.awaitStatus("Round 3. Red opens.");
        assertThat(newer.score()).isEqualTo("1 0 1");
    }

    @Test
    void twoElementsOfOnePageShareTheGameAndTheSettings() throws IOException {
        List<Widget> games =
                open(FOUR_IN_A_ROW.replace("init-seed", "init-save init-seed").repeat(2));
        Widget one = games.get(0).start();
        Widget other = games.get(1).start();
        one.chooseLevel("easy");
        one.press(0);
        other.awaitPieces(2);
        other.press(6);
        one.awaitPieces(4);
        other.find(".switch").click();
        assertThat(other.pieces()).isEqualTo(one.pieces());
        assertThat(other.read("select", "e.value")).containsExactly("easy");
        assertThat(one.read(".switch input", "e.checked")).containsExactly("true");
    }

    @Test
    void theComputerStillAnswersIfTheElementThatAskedIsGone() throws IOException {
        List<Widget> games = open(STORED + STORED);
        games.forEach(Widget::start);
        browser.executeScript("const tasks = window.tasks = []; setTimeout = task => tasks.push(task)");
        games.get(0).press(0);
        games.get(1).awaitStatus("thinking");
        browser.executeScript("arguments[0].remove()", games.get(0).host());
        browser.executeScript("setTimeout = task => task(); tasks.forEach(task => task())");
        games.get(1).awaitStatus("The computer played centre");
    }

    @Test
    void aPageThatCannotReadTheNewerGameLeavesItAlone() throws IOException {
        Widget game = open(STORED).get(0).start();
        browser.executeScript("localStorage[arguments[0]] = 'Game Toolbox save, version 99'", KEY);
        Object storage = storage();
        game.press(0);
        Widget.await("a message", () -> game.find("[role=alert]") != null);
        assertThat(game.find("[role=alert]").getText()).endsWith("Reload to play on.");
        assertThat(storage()).isEqualTo(storage);
    }

    private static Object storage() {
        return browser.executeScript("return {...localStorage}");
    }
}
