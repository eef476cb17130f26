package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Computer;
import io.github.gametoolbox.tictactoe.TicTacToe;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Undo, two people at one screen, and what survives a reload. */
class StoreTest extends InChromium {
    private static final String KEY = "game-toolbox/tic-tac-toe/mine";
    private static final String STORED = TIC_TAC_TOE.replace("init-seed", "init-save=mine init-seed");

    @AfterEach
    void forget() {
        browser.executeScript("localStorage.clear()");
    }

    @Test
    void undoTakesBackTheAnswerTooAndNothingIsStoredUnasked() throws IOException {
        Widget game = open(TIC_TAC_TOE).get(0).start();
        assertThat(game.read(".undo", "e.ariaDisabled")).containsExactly("true");
        game.press(0);
        game.awaitPieces(2);
        browser.executeScript("hold()");
        game.press(1);
        game.awaitStatus("thinking");
        game.find(".undo").click();
        game.awaitStatus("The computer played centre. Your turn.");
        browser.executeScript("release()");
        assertThat(game.pieces()).containsExactly("person 0", "computer 4");
        game.find(".undo").click();
        game.awaitStatus("You open");
        assertThat(game.pieces()).isEmpty();
        assertThat(browser.executeScript("return localStorage.length")).isEqualTo(0L);
    }

    @Test
    void twoPeoplePlayOnAfterAReloadAndTheTerminalReadsTheirGame() throws IOException {
        Widget game = open(STORED).get(0).start();
        game.find(".two-people").click();
        game.awaitStatus("Red opens");
        int played = 0;
        for (int cell : new int[] {0, 3, 1, 4, 2}) {
            game.press(cell);
            game.awaitPieces(++played);
        }
        assertThat(game.status()).endsWith("Red wins! Score: red 1, yellow 0, draws 0.");
        game.find(".new-round").click();
        game.awaitStatus("Round 2. Yellow opens.");
        game.press(8);
        Widget.await(
                "the save", () -> stored(KEY).contains("round 2") && stored(KEY).contains("moves 1"));

        Series<TicTacToe, GridPosition> terminal = Computer.series(1);
        terminal.load(stored(KEY));
        assertThat(terminal.moves()).containsExactly(new GridPosition(2, 2));
        assertThat(terminal.save()).isEqualTo(stored(KEY));

        game = open(STORED).get(0);
        game.awaitStatus("Yellow played bottom right. Red’s turn.");
        assertThat(game.screen()).isEqualTo("game");
        assertThat(game.score()).isEqualTo("1 0 0");
        assertThat(game.labels()).contains("bottom right: Yellow’s O");
    }

    @Test
    void theLevelSurvivesAReload() throws IOException {
        String element = FOUR_IN_A_ROW.replace("init-seed", "init-save init-seed");
        open(element).get(0).start().chooseLevel("easy");
        assertThat(open(element).get(0).read("select", "e.value")).containsExactly("easy");
    }

    // Visitors' browsers hold such keys and texts, so every later release must open the next three as they are.

    @Test
    void aDamagedGameIsExplainedAndKept() throws IOException {
        String damaged = "Game Toolbox save, version 1\nseed 0\nmoves 1\n1. \"<b>\"\n";
        open("");
        browser.executeScript("localStorage[arguments[0]] = arguments[1]", KEY, damaged);
        browser.executeScript("localStorage[arguments[0]] = 'earlier'", KEY + "/unreadable-1");
        Widget game = open(STORED).get(0).start();
        assertThat(game.find("[role=alert]").getText())
                .startsWith("The stored game cannot be opened. Move 1 of the save, \"<b>\", is not legal.")
                .endsWith(KEY + "/unreadable-2.");
        game.press(0);
        Widget.await("a new save", () -> stored(KEY).contains("moves 2"));
        assertThat(stored(KEY + "/unreadable-1")).isEqualTo("earlier");
        assertThat(stored(KEY + "/unreadable-2")).isEqualTo(damaged);
    }

    @Test
    void aFullStorageKeepsEvenADamagedGameAndPlayGoesOn() throws IOException {
        Widget game = open("<script>localStorage['" + KEY + "'] = 'rubbish';"
                        + " Storage.prototype.setItem = () => { throw new Error('full') }</script>" + STORED)
                .get(0)
                .start();
        game.press(0);
        game.awaitPieces(2);
        assertThat(game.read("[role=alert]", "e.textContent"))
                .singleElement()
                .asString()
                .contains("refuses to store");
        assertThat(stored(KEY)).isEqualTo("rubbish");
    }

    private static String stored(String key) {
        return String.valueOf(browser.executeScript("return localStorage[arguments[0]]", key));
    }
}
