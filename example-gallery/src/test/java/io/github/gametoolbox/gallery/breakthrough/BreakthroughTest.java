package io.github.gametoolbox.gallery.breakthrough;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.check.Perft;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.gallery.breakthrough.Breakthrough.Move;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.learn.Model;
import java.io.StringReader;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class BreakthroughTest {
    private static Breakthrough whiteToMove(int whiteY, int blackX) {
        Grid2D<Pawn> board = new Grid2D<>(8, 8, Pawn.NONE);
        board.set(0, whiteY, Pawn.WHITE);
        board.set(blackX, whiteY - 1, Pawn.BLACK);
        return new Breakthrough(board, Side.FIRST, Outcome.ONGOING);
    }

    @Test
    void theRulesKeepTheirContract() {
        Checker.check(Breakthrough.START, Model.heuristics(Learnt.model()), 5, 1);
        assertThat(Perft.lines(Breakthrough.START, 2)).isEqualTo(22 * 22);
    }

    @Test
    void aPawnCapturesOnlyDiagonally() {
        assertThat(whiteToMove(4, 0).moves()).map(Move::toString).containsExactly("a4-b5");
        assertThat(whiteToMove(4, 1).moves()).map(Move::toString).containsExactly("a4-a5", "a4-b5");
    }

    @Test
    void theFarRowAndTheLastPawnBothWin() {
        Breakthrough near = whiteToMove(1, 5);
        Breakthrough duel = whiteToMove(4, 1);
        assertThat(near.play(near.moves().get(0)).outcome()).isEqualTo(Outcome.win(Side.FIRST));
        assertThat(duel.moves())
                .map(move -> duel.play(move).outcome())
                .containsExactly(Outcome.ONGOING, Outcome.win(Side.FIRST));
    }

    @Test
    void theModelIsSmallAndBeatsTenTimesItsNodesInPlayouts() {
        Model<Breakthrough> model = Learnt.model();
        Player<Breakthrough, Move> learnt =
                Player.of(Minimax.builder(Model.heuristics(model)).build(), Limits.nodes(200));
        assertThat(model.save()).hasSizeLessThan(1_000_000);
        assertThat(new Arena<>(Breakthrough.START)
                        .play(learnt, Skill.EASY.player(1), 10, 1)
                        .scoreCard()
                        .wins())
                .isEqualTo(10);
    }

    @Test
    void aPersonIsAnswered() {
        StringWriter screen = new StringWriter();
        Main.game(1, 1).play(new StringReader("c2-c4\nC2 D3\nq\n"), screen);
        assertThat(screen.toString())
                .containsSubsequence("\"c2-c4\" is not", "3  .  .  .  W  .", "2  W  W  .  W", "Computer plays ");
    }
}
