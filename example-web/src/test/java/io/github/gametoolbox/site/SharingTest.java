package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** Links and files. */
class SharingTest extends InChromium {
    private static final String STORED = TIC_TAC_TOE.replace("init-seed", "init-save=mine init-seed");
    private static final String KEY = "game-toolbox/tic-tac-toe/mine";

    @AfterEach
    void forget() {
        browser.executeScript("localStorage.clear()");
    }

    private static String linkOf(Widget game) {
        Widget.await("the link", () -> game.find(".link input").isDisplayed());
        return game.find(".link input").getDomProperty("value");
    }

    private static Widget follow(String link) {
        browser.get("about:blank");
        browser.get(link);
        Widget.await("the game", () -> !widgets().isEmpty());
        return widgets().get(0);
    }

    private static String notice(Widget game) {
        Widget.await("a notice", () -> game.find(".notice") != null);
        return game.find(".notice p").getText();
    }

    private static Object storedGame() {
        return browser.executeScript("return localStorage[arguments[0]]", KEY);
    }

    @Test
    void friendsPlayByLinkBesideTheStoredGameAndAChangedPastIsPointedOut() throws IOException {
        Widget game = open(STORED).get(0).start();
        game.press(0);
        game.awaitPieces(2);
        Object stored = storedGame();
        game.choose(".invite");
        game.awaitStatus("Red opens");
        game.place(8);
        String first = linkOf(game);
        game.find(".undo").click();
        game.awaitStatus("Red opens");
        game.place(4);

        Widget friend = follow(linkOf(game) + ").");
        friend.awaitStatus("Red played centre. Yellow’s turn.");
        assertThat(notice(friend)).contains("made in this browser");
        assertThat(friend.read(".move.last", "e.ariaLabel")).containsExactly("centre: Red’s X");
        friend.place(0);
        assertThat(friend.offered()).isEmpty();
        assertThat(friend.find(".notice")).isNull();
        assertThat(notice(follow(first))).contains("from move 1 on");

        assertThat(storedGame()).isEqualTo(stored);
        Widget own = widgets().get(0);
        own.find(".leave").click();
        own.awaitStatus("The computer played centre. Your turn.");
        assertThat(browser.getCurrentUrl()).endsWith("#tic-tac-toe");
    }

    @Test
    void aGameByLinkOutlivesAReloadAndFollowsAnotherTab() throws IOException {
        Widget game = open(STORED).get(0).start();
        String page = browser.getCurrentUrl();
        game.choose(".invite");
        game.awaitStatus("Red opens");
        game.place(4);
        String link = linkOf(game);
        browser.navigate().refresh();
        assertThat(linkOf(widgets().get(0))).isEqualTo(link).isEqualTo(browser.getCurrentUrl());

        Widget later = follow(page).start();
        later.choose(".go-on");
        assertThat(linkOf(later)).isEqualTo(link);
        String firstTab = browser.getWindowHandle();
        browser.switchTo().newWindow(WindowType.TAB);
        Widget friend = follow(link);
        friend.awaitStatus("Yellow’s turn");
        friend.place(0);
        browser.close();
        browser.switchTo().window(firstTab);
        later.awaitStatus("Yellow played top left. Red’s turn.");
        assertThat(later.offered()).hasSize(7);
    }

    @Test
    void aLinkOfAnotherGameOrACutOneIsExplained() throws IOException {
        open(FOUR_IN_A_ROW);
        String page = browser.getCurrentUrl();
        assertThat(notice(follow(page + "#" + sample(0)))).contains("for another game");
        assertThat(notice(follow(page + "#game-toolbox/1/four-in"))).contains("cut off");
        browser.get(SITE.resolve("index.html").toUri() + "#game-toolbox/1/no-game/");
        assertThat(browser.getPageSource()).contains("a game that is not here");
    }

    /** These stand for links that people have kept. Each line has one, and after a space what the page must say. */
    @Test
    void linksOfVersion1Open() throws IOException {
        for (int line = 0; line < samples().size(); line++) {
            follow(SITE.resolve("index.html").toUri() + "#" + sample(line))
                    .awaitStatus(samples().get(line).split(" ", 2)[1]);
        }
    }

    private static List<String> samples() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/links/version-1.txt"));
    }

    private static String sample(int line) throws IOException {
        return samples().get(line).split(" ", 2)[0];
    }

    @Test
    void aFinishedGameIsSharedDownloadedAndOpened() throws IOException {
        Widget game = LookingBackTest.lose(open(STORED).get(0).start());
        browser.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        game.choose(".download");
        Path file = folder.resolve("tic-tac-toe.txt");
        Widget.await("the file", () -> file.toFile().length() > 0);
        assertThat(Files.readString(file)).isEqualTo(storedGame());
        game.choose(".share");
        String link = linkOf(game);
        forget();

        Widget other = follow(link);
        other.awaitStatus("Yellow wins");
        other.find(".review").click();
        other.awaitStatus("After move 4 of 6");
        other.find("[type=file]")
                .sendKeys(Files.writeString(folder.resolve("large.txt"), " ".repeat(1_000_001))
                        .toString());
        assertThat(notice(other)).contains("larger than 1 MB");
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        other.find("[type=file]").sendKeys(file.toString());
        other.awaitStatus("The computer wins");
        assertThat(storedGame()).isNull();
    }
}
