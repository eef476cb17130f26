package io.github.gametoolbox.ai.check;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Heuristics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

/** Each test plants one fault in heuristics that are bad, but break no rule. */
class HeuristicsCheckTest {
    private static class Bad implements Heuristics<Pile, Integer> {
        Function<Pile, List<Integer>> plausible = pile -> pile.sticks % 4 == 1 ? List.of() : List.of(1);
        Function<Pile, Integer> priority = pile -> -pile.sticks;
        Function<Pile, Boolean> threatened = pile -> pile.sticks % 3 == 0;
        Function<Pile, Optional<Pile>> pass = pile -> Optional.of(pile.play(0));
        ToLongFunction<Pile> hash = pile -> 0;
        Function<Dice, Integer> playout = dice -> 1;
        int plies;
        double chance = 1;

        @Override
        public List<Integer> plausibleMoves(Pile pile) {
            return plausible.apply(pile);
        }

        @Override
        public int priority(Pile pile, Integer move) {
            return priority.apply(pile);
        }

        @Override
        public boolean isThreatened(Pile pile) {
            return threatened.apply(pile);
        }

        @Override
        public Optional<Pile> pass(Pile pile) {
            return pass.apply(pile);
        }

        @Override
        public Optional<ToLongFunction<Pile>> hash() {
            return Optional.of(hash);
        }

        @Override
        public Integer playoutMove(Pile pile, Dice dice) {
            return playout.apply(dice);
        }

        @Override
        public int playoutPlies() {
            return plies;
        }

        @Override
        public double winChance(Pile pile) {
            return chance;
        }
    }

    private final Bad heuristics = new Bad();
    private int calls;

    private void check() {
        Checker.check(new Pile(13), heuristics, 4, 0);
    }

    private void assertFault(String... parts) {
        assertThatThrownBy(this::check)
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(parts)
                .hasMessageContaining("Moves from the start: [");
    }

    @Test
    void badGuessesAndTheDefaultsAreNoFault() {
        assertThatNoException().isThrownBy(this::check);
        assertThatNoException().isThrownBy(() -> Checker.check(new Pile(13), new Heuristics<>() {}, 4, 0));
    }

    @Test
    void plausibleMovesMustBeLegalDistinctAndSteady() {
        heuristics.plausible = pile -> List.of(3);
        assertFault("plausibleMoves() gave 3, which is missing from moves()");
        heuristics.plausible = pile -> List.of(1, 1);
        assertFault("plausibleMoves() gave the move 1 twice");
        heuristics.plausible = pile -> null;
        assertFault("plausibleMoves() gave null");
        heuristics.plausible = pile -> pile.moves().subList(0, calls++ % 2);
        assertFault("plausibleMoves() gave [", "must depend on the position alone");
    }

    @Test
    void aPriorityOrAThreatThatVariesOrThrowsIsFound() {
        heuristics.threatened = pile -> calls++ % 2 == 0;
        assertFault("isThreatened() gave true and then false");
        heuristics.priority = pile -> calls++;
        assertFault("priority() of 1 gave", "must depend on the position alone");
        heuristics.priority = pile -> 1 / (pile.sticks - 13);
        assertFault("priority() of 1 threw java.lang.ArithmeticException");
    }

    @Test
    void aPassMustHandOverTheTurnOfAGameThatGoesOn() {
        heuristics.pass = Optional::of;
        assertFault("pass() left FIRST to move", "[], then pass()\nState: 13 sticks");
        heuristics.pass = pile -> Optional.of(pile.play(1));
        assertFault("pass() gave a finished game", "State: 0 sticks");
        heuristics.pass = pile -> null;
        assertFault("pass() gave null");
        heuristics.pass = pile -> Optional.of(pile.play(0)).filter(any -> calls++ % 2 == 0);
        assertFault("pass() gave two answers");
    }

    @Test
    void aPassThatChangesItsStateIsFound() {
        heuristics.pass = pile -> {
            Pile passed = pile.play(0);
            pile.sticks++;
            return Optional.of(passed);
        };
        assertFault("pass() changed the state");
    }

    /** The search never passes under a threat, so a pass need not guard against that. */
    @Test
    void aThreatenedSideIsNotAskedToPass() {
        heuristics.pass = pile -> pile.sticks % 3 == 0 ? Optional.of(pile) : Optional.empty();
        assertThatNoException().isThrownBy(this::check);
    }

    @Test
    void aHashThatDiffersForEqualStatesIsFound() {
        heuristics.hash = pile -> 4 * pile.sticks + pile.lastTake;
        assertFault("for equal states", "The other position:");
        heuristics.hash = pile -> calls++;
        assertFault("The hash gave");
    }

    @Test
    void aPlayoutMoveMustBeLegalAndUseOnlyItsDice() {
        heuristics.playout = dice -> 1 + dice.nextInt(3);
        assertFault("playoutMove() with new Dice(", "which is missing from moves()");
        heuristics.playout = dice -> 1 + calls++ % 2;
        assertFault("playoutMove() with new Dice(", "gave 1 and then 2");
        heuristics.playout = dice -> null;
        assertFault("playoutMove() with new Dice(", "gave null");
    }

    @Test
    void aChanceOrALengthOutOfRangeIsFound() {
        for (double chance : new double[] {-0.1, 1.5, Double.NaN}) {
            heuristics.chance = chance;
            assertFault("winChance() gave " + chance + ", but a chance is from 0 to 1");
        }
        heuristics.plies = -1;
        assertFault("playoutPlies() gave -1");
    }
}
