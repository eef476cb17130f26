package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Kalah;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ReviewTest {

    private static <S, M> Round<S, M> atRandom(Round<S, M> start, long seed) {
        Dice dice = new Dice(seed);
        Round<S, M> round = start;
        while (!round.turn().isOver()) {
            round = round.play(dice.shuffled(round.turn().moves()).get(0));
        }
        return round;
    }

    /** Whoever is left with a multiple of three sticks has lost. */
    @Property(tries = 30, seed = "1")
    void exactlyTheMovesThatThrowAWinAwayLose(@ForAll long seed) {
        Round<Sticks, Integer> round = atRandom(Round.of(new Sticks(14, Side.FIRST)), seed);
        int left = 14;
        for (Review.Verdict<Integer> verdict :
                Review.of(round, new Minimax<>(), Limits.none()).verdicts()) {
            boolean isBlunder = left % 3 != 0 && verdict.move() != left % 3;
            assertThat(verdict.loss()).isEqualTo(isBlunder ? 2 : 0);
            assertThat(verdict.best()).isEqualTo(isBlunder ? left % 3 : verdict.move());
            assertThat(verdict.isProven()).isTrue();
            left -= verdict.move();
        }
        assertThat(left).isZero();
    }

    /** Kalah with three pits of two seeds is worth 4 points to the opener. */
    @Property(tries = 10, seed = "2")
    void thePointsThatBothLoseAddUpToTheResult(@ForAll long seed) {
        Round<Kalah, Integer> round = atRandom(Round.of(Kalah.of(3, 2)), seed);
        double lostByFirst = Review.of(round, new Minimax<>(), Limits.none()).verdicts().stream()
                .mapToDouble(verdict -> verdict.seat() == 0 ? verdict.loss() : -verdict.loss())
                .sum();
        Outcome end = round.state().outcome();
        assertThat(4 - lostByFirst).isEqualTo(end.points(Side.FIRST) - end.points(Side.SECOND));
    }

    @Test
    void theWorstMoveIsTheFirstOfEqualOnesAndALostGameHasNone() {
        Round<Sticks, Integer> round =
                Round.of(new Sticks(7, Side.FIRST)).play(2).play(1).play(2).play(2);
        Review<Integer> review = Review.of(round, new Minimax<>(), Limits.none());
        assertThat(review.worstMove(0)).hasValue(0);
        assertThat(review.worstMove(1)).hasValue(1);
        assertThat(review.verdicts().get(0)).hasToString("Move 1, 2, lost 2. 1 was better.");
        assertThat(Review.of(Round.of(new Sticks(3, Side.FIRST)).play(2).play(1), new Minimax<>(), Limits.none())
                        .worstMove(0))
                .isEmpty();
        assertThatThrownBy(() -> review.worstMove(2)).hasMessageContaining("no seat 2");
    }

    @Test
    void aShortSearchDoesNotCallItsVerdictsProven() {
        Round<Sticks, Integer> round = Round.of(new Sticks(40, Side.FIRST)).play(2);
        assertThat(Review.of(round, new Minimax<>(), Limits.depth(2)).verdicts())
                .singleElement()
                .matches(verdict -> !verdict.isProven());
    }

    /** Six sticks are lost. This analysis proves it for the move that was played, and for the other only when it is asked about it. */
    @Test
    void aRivalThatLosesTooIsNotCalledBetter() {
        Round<Sticks, Integer> round = Round.of(new Sticks(6, Side.FIRST)).play(2);
        Minimax<Sticks, Integer> engine = new Minimax<>();
        Score guess = new Minimax<Sticks, Integer>()
                .search(new Sticks(40, Side.FIRST), Limits.depth(1))
                .score();
        Review<Integer> review = Review.byScores(
                round,
                seat -> true,
                state -> state.left() == 6
                        ? List.of(new ScoredMove<>(1, guess), new ScoredMove<>(2, Score.loss(4)))
                        : engine.analyze(state, Limits.none()));
        assertThat(review.verdicts()).containsExactly(new Review.Verdict<>(0, 0, 2, 2, -1, 0, true, true));
        assertThat(review).hasToString("No mistake was found.");
        assertThat(Review.byScores(
                        round,
                        seat -> true,
                        state -> List.of(new ScoredMove<>(1, guess), new ScoredMove<>(2, Score.loss(4)))))
                .hasToString("Move 1, 2, loses. 1 may hold, unless the game was lost already.");
    }

    @Property(tries = 10, seed = "3")
    void theChoiceIsJudgedAndNotTheRoll(@ForAll long seed) {
        Round<Race, String> round = Round.of(Race.of(2, 8), seed).play("roll").play("step");
        Review<String> review = Review.of(round, Planner.expectimax(), Limits.none());
        assertThat(review.worstMove(0)).isEmpty();
        assertThat(review.worstMove(1)).hasValue(2);
        assertThat(review.verdicts()).allMatch(Review.Verdict::isProven);
    }

    /** Take 4, or a hidden digit, which is worth 4.5 on average. */
    private record Gamble(int digit, int paid) implements TabletopState<Gamble, String> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<String> turn() {
            return paid < 0 ? Turn.of(0, List.of("four", "digit")) : Turn.over(paid);
        }

        @Override
        public Gamble play(String move) {
            return new Gamble(digit, move.equals("four") ? 4 : digit);
        }

        @Override
        public Gamble guess(int seat, Dice dice) {
            return paid < 0 ? new Gamble(dice.nextInt(10), paid) : this;
        }
    }

    @Test
    void aSecretPlaysNoPart() {
        for (int digit : new int[] {0, 9}) {
            Round<Gamble, String> start = Round.of(new Gamble(digit, -1), 1);
            assertThat(Review.of(start.play("digit"), Planner.monteCarlo(1), Limits.nodes(20_000))
                            .worstMove(0))
                    .isEmpty();
            assertThat(Review.of(start.play("four"), Planner.monteCarlo(1), Limits.nodes(20_000))
                            .verdicts()
                            .get(0)
                            .loss())
                    .isCloseTo(0.5, within(0.1));
        }
    }
}
