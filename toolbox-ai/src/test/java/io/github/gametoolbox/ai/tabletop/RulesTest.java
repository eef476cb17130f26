package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulesTest {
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
        Pick start = new Pick(Side.FIRST, Outcome.ONGOING);
        Rules<Pick, Outcome> rules = Rules.of(start);
        assertThat(rules.turn(start).seat()).isZero();
        assertThat(rules.mover(rules.play(start, Outcome.ONGOING))).isOne();
        assertThat(rules.hasSecrets(start)).isFalse();
    }

    @Test
    void outcomesAreDrawnByWeightEvenIfTheSumPassesAnInt() {
        Rules<Coin, Integer> rules = Rules.tabletop(new Coin(0));
        for (int unit : List.of(1, Integer.MAX_VALUE / 5)) {
            Turn<Integer> turn = Turn.chance(List.of(1, 5, 4), parts -> parts * unit);
            Dice dice = new Dice(1);
            int[] counts = new int[6];
            for (int i = 0; i < 10_000; i++) {
                counts[rules.draw(turn, dice)]++;
            }
            for (int parts : turn.moves()) {
                assertThat(counts[parts]).isCloseTo(1_000 * parts, within(150));
            }
        }
    }

    /** Seat 1 cannot see which way up the coin lies. */
    private record Coin(int face) implements TabletopState<Coin, Integer> {
        @Override
        public int seats() {
            return 2;
        }

        @Override
        public Turn<Integer> turn() {
            return Turn.of(1, List.of(0, 1));
        }

        @Override
        public Coin play(Integer move) {
            return this;
        }

        @Override
        public Coin guess(int seat, Dice dice) {
            return seat == 0 || dice.nextInt(2) == face ? this : new Coin(1 - face);
        }
    }

    @Test
    void aSecretIsOneEvenWhereTheGuessIsRight() {
        Rules<Coin, Integer> rules = Rules.tabletop(new Coin(0));
        assertThat(rules.view(new Coin(0), 1)).isEqualTo(rules.view(new Coin(1), 1));
        for (Coin coin : List.of(new Coin(0), new Coin(1))) {
            assertThat(rules.hidesFrom(coin, 0)).isFalse();
            assertThat(rules.hidesFrom(coin, 1)).isTrue();
            assertThat(rules.hasSecrets(coin)).isTrue();
        }
    }

    @Test
    void theKindCanBeFoundAtRunTime() {
        assertThat(Rules.ofEitherKind(new Coin(0)).mover(new Coin(0))).isOne();
        Pick won = new Pick(Side.FIRST, Outcome.points(0, 3));
        assertThat(Rules.ofEitherKind(won).payoffs(won)).containsExactly(-0.75, 0.75);
        assertThatIllegalArgumentException().isThrownBy(() -> Rules.ofEitherKind("chess"));
    }
}
