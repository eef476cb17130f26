package io.github.gametoolbox.gallery.twenty48;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.gallery.twenty48.Move.Slide;
import io.github.gametoolbox.gallery.twenty48.Move.Tile;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class Twenty48Test {
    /** Rows from the top, with a slash between them. */
    private static Board board(String rows) {
        String[] cells = rows.split("[ /]+", -1);
        Board board = Board.EMPTY;
        for (int cell = 0; cell < Board.CELLS; cell++) {
            if (!cells[cell].equals(".")) {
                board = board.with(cell, Integer.numberOfTrailingZeros(Integer.parseInt(cells[cell])));
            }
        }
        return board;
    }

    @Test
    void theRulesPassTheChecker() {
        Checker.checkTabletop(Twenty48.START);
    }

    @Test
    void tilesMergeOnceAndFromTheWall() {
        Board board = board("2 2 2 2 / 2 2 4 . / 2 . 2 2 / . 4 2 8");
        assertThat(board.slide(Slide.LEFT)).isEqualTo(board("4 4 . . / 4 4 . . / 4 2 . . / 4 2 8 ."));
        assertThat(board.slide(Slide.RIGHT)).isEqualTo(board(". . 4 4 / . . 4 4 / . . 2 4 / . 4 2 8"));
        assertThat(board.slide(Slide.UP)).isEqualTo(board("4 4 2 4 / 2 4 4 8 / . . 4 . / . . . ."));
        assertThat(board.slide(Slide.DOWN)).isEqualTo(board(". . . . / . . 2 . / 2 4 4 4 / 4 4 4 8"));
    }

    @Test
    void aNewTileIsAFourOneTimeInTen() {
        Turn<Move> turn = new Twenty48(board("2 4 2 4 / 4 . 4 2 / 2 4 2 4 / 4 2 4 2"), 1).turn();
        assertThat(turn.moves()).containsExactly(new Tile(5, 1), new Tile(5, 2));
        assertThat(turn.moves().stream().map(turn::weight)).containsExactly(9, 1);
    }

    @Test
    void beingStuckLosesAnd2048Wins() {
        assertThat(new Twenty48(board("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2"), 0)
                        .turn()
                        .payoffs())
                .containsExactly(0);
        Twenty48 almost = new Twenty48(board("1024 1024 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2"), 0);
        assertThat(almost.turn().moves()).containsExactly(Slide.LEFT, Slide.RIGHT);
        assertThat(almost.play(Slide.LEFT).turn().payoffs()).containsExactly(1);
    }

    @Test
    void aSortedBoardIsTidierAndBothLieBetweenThePayoffs() {
        Tidiness tidiness = new Tidiness();
        double sorted = tidiness.payoff(new Twenty48(board("2 2 2 2 / 2 2 2 2 / 2 2 2 2 / 2 2 2 2"), 0), 0);
        double mixed = tidiness.payoff(new Twenty48(board("1024 2 1024 2 / 2 1024 2 1024 / ".repeat(2)), 0), 0);
        assertThat(mixed).isStrictlyBetween(0.0, sorted);
        assertThat(sorted).isLessThan(1);
    }

    @Test
    void evenAShallowPlannerWinsMostGamesAndTheyCanBeSaved() {
        int won = 0;
        for (int seed = 1; seed <= 5; seed++) {
            Round<Scored, Move> start = Round.of(Scored.START, seed);
            Strategy<Twenty48, Move> shallow = Strategy.of(Planner.expectimax(new Tidiness()), Limits.depth(3));
            StringWriter screen = new StringWriter();
            Round<Scored, Move> end = new TerminalRound<>(start)
                    .withComputer(0, scored -> shallow.choose(scored.game()))
                    .withView(new Twenty48View())
                    .play(new StringReader(""), screen);
            boolean isWon = end.turn().payoff(0) == 1;
            assertThat(screen.toString().strip()).endsWith(isWon ? "2048!" : "No slide is left.");
            assertThat(start.load(end.save()).state()).isEqualTo(end.state());
            won += isWon ? 1 : 0;
        }
        assertThat(won).isGreaterThanOrEqualTo(3);
    }
}
