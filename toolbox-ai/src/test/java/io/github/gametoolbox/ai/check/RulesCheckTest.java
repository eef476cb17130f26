package io.github.gametoolbox.ai.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each game here has one fault planted in its rules. */
class RulesCheckTest {
    private static <S extends GameState<S, M>, M> void assertFault(S start, String... parts) {
        assertThatThrownBy(() -> Checker.check(start))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(parts);
    }

    static class Mutating extends Pile {
        Mutating(int sticks) {
            super(sticks);
        }

        @Override
        public Pile play(Integer take) {
            sticks -= take;
            turn = turn.other();
            return this;
        }
    }

    @Test
    void aPlayThatChangesItsStateIsFound() {
        assertFault(new Mutating(21), "play(1) changed its own state", "Moves from the start: []");
    }

    static class Duplicate extends Pile {
        Duplicate(int sticks) {
            super(sticks);
        }

        @Override
        public List<Integer> moves() {
            return sticks == 17 ? List.of(1, 2, 1) : super.moves();
        }
    }

    @Test
    void aDuplicateMoveIsReportedWithTheMovesThatLeadThere() {
        assertFault(
                new Duplicate(21), "moves() gave the move 1 twice.\nMoves from the start: [1, 3]\nState: 17 sticks");
    }

    static class Stuck extends Pile {
        Stuck(int sticks) {
            super(sticks);
        }

        @Override
        public List<Integer> moves() {
            return sticks == 1 ? List.of() : super.moves();
        }
    }

    @Tag("slow")
    @Test
    void missingMovesAreFoundEvenAfterThousandsOfPlies() {
        assertFault(new Stuck(10_000), "no moves while the game is on", "State: 1 sticks");
    }

    static class Buffered extends Pile {
        Buffered(int sticks) {
            super(sticks);
        }

        private static final List<Integer> BUFFER = new ArrayList<>();

        @Override
        public List<Integer> moves() {
            BUFFER.clear();
            BUFFER.addAll(super.moves());
            return BUFFER;
        }
    }

    @Test
    void aListOfMovesThatIsUsedAgainIsFound() {
        assertFault(new Buffered(21), "the list that moves() gave");
    }

    static class NullState extends Pile {
        NullState(int sticks) {
            super(sticks);
        }

        @Override
        public Pile play(Integer take) {
            return sticks == take ? null : super.play(take);
        }
    }

    @Test
    void aNullStateIsFound() {
        assertFault(new NullState(21), ") gave null");
    }

    static class Throwing extends Pile {
        Throwing(int sticks) {
            super(sticks);
        }

        @Override
        public Outcome outcome() {
            return 10 / sticks > 10 ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    @Test
    void anExceptionBecomesTheCause() {
        assertThatThrownBy(() -> Checker.check(new Throwing(21)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("outcome() threw", "State: 0 sticks")
                .hasCauseInstanceOf(ArithmeticException.class);
    }

    static class Varying extends Pile {
        Varying(int sticks) {
            super(sticks);
        }

        private static int calls;

        @Override
        public Pile play(Integer take) {
            Pile next = super.play(take);
            next.turn = calls++ % 2 == 0 ? Side.FIRST : Side.SECOND;
            return next;
        }
    }

    @Test
    void aPlayThatVariesIsFound() {
        assertFault(new Varying(21), "Playing the last move twice gave states that differ in turn()");
    }

    static class HashOfHistory extends Pile {
        HashOfHistory(int sticks) {
            super(sticks);
        }

        @Override
        public int hashCode() {
            return 31 * super.hashCode() + lastTake;
        }
    }

    @Test
    void aHashCodeThatDependsOnThePathIsFound() {
        assertFault(new HashOfHistory(21), "different hash codes", "The other position:");
    }

    static class IdentityHash extends Pile {
        IdentityHash(int sticks) {
            super(sticks);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }

    @Test
    void aMissingHashCodeIsFound() {
        assertFault(new IdentityHash(21), "different hash codes");
    }

    static class BlindToTheTurn extends Pile {
        BlindToTheTurn(int sticks) {
            super(sticks);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Pile that && sticks == that.sticks;
        }

        @Override
        public int hashCode() {
            return sticks;
        }
    }

    @Test
    void anEqualsThatOverlooksTheTurnIsFound() {
        assertFault(new BlindToTheTurn(21), "Two states are equal, but differ in turn()");
    }

    static class BlindToTheSticks extends Pile {
        BlindToTheSticks(int sticks) {
            super(sticks);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Pile that && turn == that.turn;
        }

        @Override
        public int hashCode() {
            return turn.hashCode();
        }
    }

    @Test
    void anEqualsWhoseOversightShowsOnlyLaterIsFound() {
        assertFault(new BlindToTheSticks(21), "Two states are equal, but after the further moves");
    }

    static class ConstantHash extends Pile {
        ConstantHash(int sticks) {
            super(sticks);
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    @Test
    void aPoorHashCodeIsNoFault() {
        assertThatNoException().isThrownBy(() -> Checker.check(new ConstantHash(21)));
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Heap(int[] sticks, Side turn, boolean copies) implements GameState<Heap, Integer> {
        @Override
        public List<Integer> moves() {
            return List.of(1, 2, 3).subList(0, Math.min(3, sticks[0]));
        }

        @Override
        public Heap play(Integer take) {
            int[] next = copies ? sticks.clone() : sticks;
            next[0] -= take;
            return new Heap(next, turn.other(), copies);
        }

        @Override
        public Outcome outcome() {
            return sticks[0] <= 0 ? Outcome.win(turn.other()) : Outcome.ONGOING;
        }
    }

    @Test
    void aRecordWithAnArrayIsSolvedRightlyAndTheCheckerSaysWhyItIsSlow() {
        Heap start = new Heap(new int[] {13}, Side.FIRST, true);
        assertThat(new Minimax<Heap, Integer>().solve(start).score()).isEqualTo(Score.win(7));
        assertFault(start, "The field \"sticks\" is an array", "slow", "never recognises a position");
    }

    @Test
    void anArrayThatStatesShareIsFound() {
        assertFault(new Heap(new int[] {21}, Side.FIRST, false), "play() changed this state", "share no list or array");
    }

    record ArrayMoves(int left, Side turn) implements GameState<ArrayMoves, int[]> {
        @Override
        public List<int[]> moves() {
            return List.of(new int[] {1});
        }

        @Override
        public ArrayMoves play(int[] take) {
            return new ArrayMoves(left - take[0], turn.other());
        }

        @Override
        public Outcome outcome() {
            return left == 0 ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    @Test
    void movesWithoutEqualsAreFound() {
        assertFault(new ArrayMoves(3, Side.FIRST), "moves must compare by equals()");
    }

    @Tag("slow")
    @Test
    void aGameThatNeverEndsIsNoFault() {
        assertThatNoException().isThrownBy(() -> Checker.check(new Endless(0), new Knowledge<>() {}, 3, 0));
    }

    record Endless(long at) implements GameState<Endless, Integer> {
        @Override
        public Side turn() {
            return Side.FIRST;
        }

        @Override
        public List<Integer> moves() {
            return List.of(0, 1);
        }

        @Override
        public Endless play(Integer step) {
            return step == 0 ? this : new Endless(at + step);
        }

        @Override
        public Outcome outcome() {
            return Outcome.ONGOING;
        }
    }

    @Test
    void aCheckOfNothingIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Checker.check(new Pile(0)));
        assertThatIllegalArgumentException().isThrownBy(() -> Checker.check(new Pile(9), new Knowledge<>() {}, 0, 0));
    }

    @Test
    void anInterruptCancelsTheCheck() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> Checker.check(new Pile(21))).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
