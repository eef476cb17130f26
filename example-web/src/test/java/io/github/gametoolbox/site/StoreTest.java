package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.gallery.sokoban.Push;
import io.github.gametoolbox.gallery.sokoban.Sokoban;
import io.github.gametoolbox.gallery.sokoban.SokobanPage;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Computer;
import io.github.gametoolbox.tictactoe.TicTacToe;
import io.github.gametoolbox.web.PageOnJvm;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Undo, two people at one screen, and what survives a reload. */
class StoreTest extends InChromium {
    private static final String KEY = "game-toolbox/tic-tac-toe/mine";
    private static final String STORED = TIC_TAC_TOE.replace("init-seed", "init-save=mine init-seed");

    private static final String SOKOBAN_KEY = "game-toolbox/toolbox-sokoban/mine";
    private static final String SOKOBAN = "<toolbox-sokoban init-intro=false init-save=mine></toolbox-sokoban>";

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
        game.place(0, 3, 1, 4, 2);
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

    @Test
    void theVerdictsSwitchSurvivesAReload() throws IOException {
        open(STORED).get(0).start().find(".switch").click();
        Widget game = open(STORED).get(0).start();
        Widget.await("verdicts", () -> game.badges().contains("Draw"));
        game.find(".switch").click();
        assertThat(open(STORED).get(0).start().read(".switch input", "e.checked"))
                .containsExactly("false");
    }

    /** Each reload comes while the computer is about to open. Without a seed, the stored round has the only one. */
    @ParameterizedTest
    @ValueSource(strings = {"init-seed=4711", ""})
    void aReloadChangesNoOpening(String seed) throws IOException {
        String element = "<tic-tac-toe init-intro=false init-save=mine " + seed + "></tic-tac-toe>";
        Series<TicTacToe, GridPosition> terminal = Computer.series(4711);
        Widget game = open(element).get(0).start();
        for (int round = 2; round <= 4; round++) {
            browser.executeScript("hold()");
            game.find(".new-round").click();
            game.awaitStatus("Round " + round);
            terminal.nextRound();
            if (seed.isEmpty()) {
                terminal.load(stored(KEY));
            }
            if (terminal.isComputersTurn()) {
                game = open(element).get(0);
                game.awaitPieces(1);
                terminal.play(terminal.computersMove());
            }
            assertThat(stored(KEY)).isEqualTo(terminal.save());
        }
    }

    @Test
    void twoPeopleHaveAScoreOfTheirOwnAndEachScoreCanBeReset() throws IOException {
        Widget game = open(STORED).get(0).start();
        new Mirror<>(game, new TicTacToeGame(), Computer.series(4711))
                .playRound(state -> state.moves().get(0));
        game.find(".two-people").click();
        game.awaitStatus("Score: red 0, yellow 0, draws 0.");
        game.find(".new-round").click();
        game.awaitStatus("Yellow opens");
        game.place(8, 0, 7, 1, 3, 2);

        game = open(STORED).get(0);
        game.awaitStatus("Score: red 1, yellow 0, draws 0.");
        game.find(".two-people").click();
        game.awaitStatus("Score: you 0, computer 1, draws 0.");
        game.find(".reset").click();
        game.find(".wipe").click();
        game.awaitStatus("Score: you 0, computer 0, draws 0.");

        game = open(STORED).get(0);
        game.awaitStatus("Score: you 0, computer 0, draws 0.");
        game.find(".two-people").click();
        game.awaitStatus("Score: red 1, yellow 0, draws 0.");
    }

    @Test
    void aResetAsksFirstAndNeedsOnlyTheKeyboard() throws IOException {
        Widget game = openWith(Map.of(KEY + "/score-1", "3 won, 2 drawn, 1 lost"), STORED)
                .start();
        browser.switchTo().activeElement().sendKeys(Keys.chord(Keys.SHIFT, Keys.TAB));
        assertThat(game.find(":focus").getAccessibleName()).isEqualTo("Reset the score");
        type(Keys.ENTER);
        assertThat(game.find("[role=alertdialog]").getAccessibleName()).isEqualTo("Reset the score?");
        assertThat(game.find(":focus").getAccessibleName()).isEqualTo("Keep");
        type(Keys.ENTER, Keys.ENTER, Keys.ESCAPE);
        assertThat(game.find(".question").isDisplayed()).isFalse();
        type(Keys.ENTER, "1");
        game.awaitPieces(2);
        assertThat(game.find(".question").isDisplayed()).as("after a move").isFalse();
        assertThat(game.score()).isEqualTo("3 2 1");

        game.find(".reset").sendKeys(Keys.ENTER, Keys.chord(Keys.SHIFT, Keys.TAB), Keys.ENTER);
        Widget.await("a blank score", () -> game.score().equals("0 0 0"));
        assertThat(game.read(".tally [aria-live]", "e.textContent")).containsExactly("The score is back at 0.");
        assertThat(game.find(":focus").getAccessibleName()).isEqualTo("Reset the score");
        assertThat(game.pieces()).hasSize(2);
    }

    @Test
    void aStoredPuzzleFindsItsLevelInAChangedList() throws IOException {
        List<Sokoban> levels = new PageOnJvm<>(new SokobanPage().get()).starts();
        Session<Sokoban, Push> earlier = inSecondRound(levels.get(0), levels.get(2));
        Widget game = openWith(Map.of(SOKOBAN_KEY, earlier.save()), SOKOBAN);
        game.awaitStatus("You played");
        assertThat(game.score()).isEqualTo("1 0 0");
        assertThat(game.labels()).as("the third level, of 8x6").hasSize(48);
        game.find(".new-round").click();
        game.awaitStatus("Round 3");
        assertThat(game.labels()).as("the fourth, of 8x7").hasSize(56);
        assertThat(game.read("[role=alert]", "e.textContent")).isEmpty();
    }

    @Test
    void aStoredPuzzleWhoseLevelIsGoneKeepsItsScoreAndItsRound() throws IOException {
        Sokoban first = new PageOnJvm<>(new SokobanPage().get()).starts().get(0);
        String save =
                inSecondRound(first, first.play(first.turn().moves().get(0))).save();
        Widget game = openWith(Map.of(SOKOBAN_KEY, save), SOKOBAN);
        game.awaitStatus("Round 2");
        assertThat(game.find("[role=alert]").getText()).contains("of another start");

        game = open(SOKOBAN).get(0);
        game.awaitStatus("Round 2");
        assertThat(game.score()).isEqualTo("1 0 0");
        assertThat(game.read("[role=alert]", "e.textContent")).isEmpty();
        assertThat(stored(SOKOBAN_KEY + "/unreadable-1")).isEqualTo(save);
    }

    /** A page with these two levels, after a win and one more push. */
    private static Session<Sokoban, Push> inSecondRound(Sokoban first, Sokoban second) {
        Session<Sokoban, Push> session = new Session<>(List.of(Rules.tabletop(first), Rules.tabletop(second)), 1);
        Puzzles.shortest(first, Limits.none()).moves().forEach(session::play);
        session.nextRound();
        session.play(session.current().turn().moves().get(0));
        return session;
    }

    private Widget openWith(Map<String, String> storage, String element) throws IOException {
        open("");
        browser.executeScript("Object.assign(localStorage, arguments[0])", storage);
        return open(element).get(0);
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
