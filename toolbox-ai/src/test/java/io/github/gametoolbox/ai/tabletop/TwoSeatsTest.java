package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import org.junit.jupiter.api.Test;

class TwoSeatsTest {
    private static final List<Outcome> BEST_FOR_FIRST_TO_WORST = List.of(
            Outcome.win(Side.FIRST),
            Outcome.points(Score.MAX_MARGIN, 0),
            Outcome.points(Score.MAX_MARGIN, 1),
            Outcome.points(8, 7),
            Outcome.DRAW,
            Outcome.points(0, 1),
            Outcome.points(0, Score.MAX_MARGIN),
            Outcome.win(Side.SECOND));

    /** The side to move picks how the game ends. */
    private record Pick(Side turn, Outcome outcome) implements GameState<Pick, Outcome> {
        @Override
        public List<Outcome> moves() {
            return BEST_FOR_FIRST_TO_WORST;
        }

        @Override
        public Pick play(Outcome move) {
            return new Pick(turn.other(), move);
        }
    }

    private static List<Estimate<Outcome>> analyze(Side side) {
        return Planner.<TwoSeats<Pick, Outcome>, Outcome>expectimax()
                .analyze(new TwoSeats<>(new Pick(side, Outcome.ONGOING)), Limits.none());
    }

    @Test
    void anOutrightWinOutranksEveryMarginForBothSeats() {
        List<Estimate<Outcome>> first = analyze(Side.FIRST);
        assertThat(first).extracting(Estimate::move).isEqualTo(BEST_FOR_FIRST_TO_WORST);
        assertThat(first).extracting(Estimate::payoff).doesNotHaveDuplicates().containsSubsequence(1.0, 0.5, 0.0, -1.0);

        List<Estimate<Outcome>> second = analyze(Side.SECOND);
        for (int i = 0; i < first.size(); i++) {
            Estimate<Outcome> same = second.get(first.size() - 1 - i);
            assertThat(same.move()).isEqualTo(first.get(i).move());
            assertThat(same.payoff() + first.get(i).payoff()).isZero();
        }
    }

    @Test
    void firstHasSeatZero() {
        assertThat(new TwoSeats<>(new Pick(Side.FIRST, Outcome.ONGOING)).turn().seat())
                .isZero();
    }
}
