package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The list of moves, the review and the second try. */
class LookingBackTest extends InChromium {
    @AfterEach
    void forget() {
        browser.executeScript("localStorage.clear()");
    }

    /** After a corner and the centre, the first free cell each time. */
    static Widget lose(Widget game) {
        for (int cell : new int[] {0, 1, 3}) {
            game.press(cell);
            game.awaitStatus(cell == 3 ? "The computer wins" : cell == 0 ? "played centre" : "played top right");
        }
        return game;
    }

    @Test
    void theReviewShowsTheBetterMoveAndASecondTryDoesNotChangeTheScore() throws IOException {
        Widget game = lose(open(TIC_TAC_TOE.replace("init-seed", "init-save=mine init-seed"))
                .get(0)
                .start());
        Object stored = browser.executeScript("return JSON.stringify(localStorage)");
        game.find(".review").click();
        game.awaitStatus("After move 4 of 6");
        assertThat(game.find(".remark").getText()).isEqualTo("Your worst move: left. Proven better: bottom left.");
        assertThat(game.read(".played, .better", "e.classList[e.classList.length - 1] + ' ' + e.ariaLabel"))
                .containsExactly("played left: free", "better bottom left: free");
        assertThat(game.read(".history .worst", "e.textContent")).containsExactly("5. left");
        assertThat(game.read(".graph .lead", "e.getAttribute('d')"))
                .containsExactly("M0 0V0L0 0L1 0L2 0L3 0L4 0L5 1H6V0Z");

        game.find(".retry").click();
        game.awaitStatus("Your turn");
        game.press(6);
        game.awaitPieces(6);
        assertThat(game.status()).contains("The computer played left. Your turn.");
        game.find(".leave").click();
        game.awaitStatus("After move 4 of 6");
        game.find(".close").click();
        game.awaitStatus("The computer wins");
        assertThat(game.score()).isEqualTo("0 0 1");
        assertThat(browser.executeScript("return JSON.stringify(localStorage)")).isEqualTo(stored);
    }

    @Test
    void theKeysStepThroughAGameThatGoesOnMeanwhile() throws IOException {
        Widget game = open(TIC_TAC_TOE).get(0).start();
        browser.executeScript("hold()");
        game.press(0);
        game.awaitStatus("thinking");
        game.choose(".list-moves");
        Widget.await("the list", () -> game.read(":focus", "e.title").contains("Back"));
        type(Keys.ARROW_LEFT);
        game.awaitStatus("The start");
        browser.executeScript("release()");
        Widget.await(
                "the answer", () -> game.read(".history li", "e.textContent").contains("2. centre"));
        assertThat(game.pieces()).isEmpty();
        assertThat(game.offered()).isEmpty();
        type(Keys.END);
        game.awaitStatus("Your turn");
        assertThat(game.offered()).hasSize(7);
    }
}
