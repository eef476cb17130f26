package io.github.gametoolbox.ai.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.ai.tabletop.TwoSeats;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The checker and perft on a game with a die and three seats, which can have one broken turn. */
class TabletopRulesTest {
    /** A seat adds 1 or 2 to the total, and then a die adds 1 to 3. Whoever moved last wins, once it is 12. */
    private record Count(int total, int plies, int seatsLater, Supplier<Turn<Integer>> atSeven)
            implements TabletopState<Count, Integer> {
        @Override
        public int seats() {
            return total < 7 ? 3 : seatsLater;
        }

        @Override
        public Turn<Integer> turn() {
            if (total == 7 && atSeven != null) {
                return atSeven.get();
            }
            if (total >= 12) {
                double[] payoffs = new double[3];
                payoffs[(plies - 1) / 2 % 3] = 1;
                return Turn.over(payoffs);
            }
            return plies % 2 == 0 ? Turn.of(plies / 2 % 3, List.of(1, 2)) : Turn.chance(List.of(1, 2, 3), pips -> pips);
        }

        @Override
        public Count play(Integer more) {
            return new Count(total + more, plies + 1, seatsLater, atSeven);
        }

        @Override
        public String toString() {
            return "total " + total;
        }
    }

    private static final Count START = new Count(0, 0, 3, null);

    private int calls;

    private static void assertFault(Supplier<Turn<Integer>> atSeven, String problem) {
        assertThatThrownBy(() -> Checker.checkTabletop(new Count(0, 0, 3, atSeven)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(problem, "\nMoves from the start: [", "]\nState: total 7");
    }

    @Test
    void soundGamesPass() {
        assertThatNoException().isThrownBy(() -> {
            Checker.checkTabletop(START);
            Checker.checkTabletop(new TwoSeats<>(new Pile(13)), 5, 0);
        });
    }

    @Test
    void chanceMayListAnOutcomeTwiceButASeatMayNot() {
        assertThatNoException()
                .isThrownBy(() -> Checker.checkTabletop(new Count(0, 0, 3, () -> Turn.chance(List.of(1, 1, 2))), 5, 0));
        assertFault(() -> Turn.of(0, List.of(1, 1, 2)), "turn() gave the move 1 twice.");
    }

    @Test
    void aBrokenTurnIsNamedWithTheMovesAndTheState() {
        assertThatThrownBy(() -> Checker.checkTabletop(new Count(0, 0, 3, () -> Turn.of(3, List.of(1)))))
                .hasMessageMatching("turn\\(\\) gave the move to seat 3, but the seats go from 0 to 2\\.\n"
                        + "Moves from the start: \\[[1-3, ]+]\nState: total 7");
        assertFault(() -> Turn.of(-1, List.of(1)), "seat -1");
        assertFault(() -> Turn.of(0, List.of()), "no moves while the game is on");
        assertFault(() -> Turn.chance(List.of(1, 2), pips -> pips - 1), "the outcome 1 the weight 0");
        assertFault(() -> Turn.over(1, 0), "one payoff for each seat, which makes 3, but gave 2");
        assertFault(() -> Turn.over(1, 0, Double.NaN), "seat 2 the payoff NaN");
        assertFault(() -> null, "turn() gave null");
    }

    @Test
    void aWeightThatThrowsIsTheCause() {
        IllegalStateException thrown = new IllegalStateException("mine");
        Count start = new Count(
                0,
                0,
                3,
                () -> Turn.chance(List.of(1), pips -> {
                    throw thrown;
                }));
        assertThatThrownBy(() -> Checker.checkTabletop(start))
                .hasMessageContaining("turn() threw")
                .cause()
                .isSameAs(thrown);
    }

    @Test
    void aSeatAWeightOrAPayoffThatVariesIsFound() {
        assertFault(() -> Turn.of(calls++ % 3, List.of(1)), "in turn() (seat ");
        assertFault(() -> Turn.chance(List.of(1, 2), pips -> ++calls), "in turn() ({1=");
        assertFault(() -> Turn.over(0, 0, calls++), "in turn() ([0.0, 0.0, ");
    }

    @Test
    void seatsThatChangeAreFound() {
        assertThatThrownBy(() -> Checker.checkTabletop(new Count(0, 0, 2, null)))
                .hasMessageContainingAll("seats() gave 2, but 3 earlier in the game", "Moves from the start: [");
    }

    @Test
    void theFaultsOfTwoSidedGamesAreFoundToo() {
        assertThatThrownBy(() -> Checker.checkTabletop(new TwoSeats<>(new RulesCheckTest.Mutating(21))))
                .hasMessageContaining("play(1) changed its own state");
        assertThatThrownBy(() -> Checker.checkTabletop(new TwoSeats<>(new RulesCheckTest.BlindToTheSticks(21))))
                .hasMessageContaining("Two states are equal, but after the further moves");
    }

    @Test
    void aCheckOfNothingIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Checker.checkTabletop(new Count(12, 1, 3, null)));
        assertThatIllegalArgumentException().isThrownBy(() -> Checker.checkTabletop(START, 0, 0));
    }

    @Test
    void perftCountsEachOutcomeOfChanceOnce() {
        assertThat(Perft.lines(Rules.tabletop(START), 4)).isEqualTo(2 * 3 * 2 * 3);
        assertThat(Perft.positions(Rules.tabletop(START), 4))
                .as("the totals 4 to 10")
                .isEqualTo(7);
        assertThat(Perft.lines(Rules.tabletop(new TwoSeats<>(new Pile(9))), 5)).isEqualTo(Perft.lines(new Pile(9), 5));
        assertThatIllegalStateException()
                .isThrownBy(() -> Perft.lines(Rules.tabletop(new Count(0, 0, 3, () -> Turn.over(1))), 5))
                .withMessageContainingAll("one payoff for each seat", "total 7");
    }
}
