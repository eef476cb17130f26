package io.github.gametoolbox.benchmarks.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.gallery.twenty48.Move;
import io.github.gametoolbox.gallery.twenty48.Tidiness;
import io.github.gametoolbox.gallery.twenty48.Twenty48;
import java.util.List;
import org.junit.jupiter.api.Test;

class HandWrittenTest {
    @Test
    void bothSearchesFor2048ChooseThePlannersMoves() {
        Planner<Twenty48, Move> planner = Planner.expectimax(new Tidiness());
        Round<Twenty48, Move> round = Round.of(Twenty48.START, 1);
        for (int slide = 0; !round.turn().isOver(); slide++) {
            int depth = slide % 50 == 0 ? 5 : 3;
            List<Estimate<Move>> all = planner.analyze(round.state(), Limits.depth(depth));
            // Of equal moves the planner takes the sooner, and these searches the first.
            Move move = round.turn().moves().stream()
                    .filter(each -> all.stream()
                            .anyMatch(best -> best.move().equals(each)
                                    && best.payoff() == all.get(0).payoff()))
                    .findFirst()
                    .orElseThrow();
            assertThat(new HandWrittenOnRules().choose(round.state(), depth)).isEqualTo(move);
            assertThat(new HandWrittenOnBoard().choose(round.state().board(), depth))
                    .isEqualTo(move);
            round = round.play(move);
        }
    }
}
