package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rounds in the browser go as they do on the JVM. */
class BrowserTest extends InChromium {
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
    void aLongThoughtAtPerfectIsExplainedUntilItEnds() throws IOException {
        Widget game = open(FOUR_IN_A_ROW).get(0).start();
        browser.executeScript("""
                hold();
                const post = Worker.prototype.postMessage;
                Worker.prototype.postMessage = function (message) {
                  if (message.args[0] !== "perfect") post.call(this, message);
                };""");
        game.press(0);
        game.awaitStatus("thinking");
        game.chooseLevel("perfect");
        assertThat(game.find(".notes").getText()).startsWith("Keys");

        browser.executeScript("release()");
        game.awaitStatus("Perfect is solving the game to its end");
        assertThat(game.find(".notes").getText()).isEqualTo(game.status()).contains("choose a lower level");

        game.chooseLevel("easy");
        game.awaitStatus("Your turn");
        assertThat(game.find(".notes").getText()).startsWith("Keys");
    }
}
