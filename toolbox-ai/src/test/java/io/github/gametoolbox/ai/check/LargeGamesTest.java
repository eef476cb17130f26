package io.github.gametoolbox.ai.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checker's work and memory are bounded in wide and long games, and it still finds their faults. */
@Tag("slow")
class LargeGamesTest {
    /** Watches a {@link Stones} game, and may plant a fault in it. */
    private static class Referee {
        long calls;
        boolean refusesTheRareMove;

        int hash(Stones state) {
            return state.taken.hashCode();
        }
    }

    /** The sides take turns to fill 100 of 225 cells. A state is the set of filled cells, which also decides the end. */
    private record Stones(BitSet taken, int last, Referee referee) implements GameState<Stones, Integer> {
        static Stones start(Referee referee) {
            return new Stones(new BitSet(), 0, referee);
        }

        @Override
        public Side turn() {
            return taken.cardinality() % 2 == 0 ? Side.FIRST : Side.SECOND;
        }

        @Override
        public List<Integer> moves() {
            referee.calls++;
            List<Integer> free = new ArrayList<>();
            for (int cell = taken.nextClearBit(0); cell < 225; cell = taken.nextClearBit(cell + 1)) {
                free.add(cell);
            }
            if (taken.cardinality() == 50 && taken.get(0) && taken.get(1)) {
                free.add(RARE_MOVE);
            }
            return free;
        }

        @Override
        public Stones play(Integer cell) {
            referee.calls++;
            BitSet filled = (BitSet) taken.clone();
            filled.set(cell);
            if (cell == RARE_MOVE && referee.refusesTheRareMove) {
                throw new IllegalStateException("rare");
            }
            return new Stones(filled, cell, referee);
        }

        @Override
        public Outcome outcome() {
            referee.calls++;
            return taken.cardinality() < 100 ? Outcome.ONGOING : Outcome.points(taken.hashCode() & 7, 4);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Stones that && taken.equals(that.taken);
        }

        @Override
        public int hashCode() {
            return referee.hash(this);
        }
    }

    /** Legal only at one ply, in about one game of twenty. */
    private static final int RARE_MOVE = 225;

    private static final class Bounded implements Knowledge<Stones, Integer> {
        @Override
        public Score atLeast(Stones state) {
            state.referee.calls++;
            return Score.points(-4);
        }

        @Override
        public Optional<ToLongFunction<Stones>> key() {
            return Optional.of(state -> state.taken.stream()
                    .mapToLong(cell -> cell + 1)
                    .reduce(0, (key, cell) -> key * 0x9E3779B97F4A7C15L + cell));
        }
    }

    @Test
    void theRulesOf225MovesBy100PliesTakeABoundedNumberOfCalls() {
        Referee referee = new Referee();
        Checker.check(Stones.start(referee));
        assertThat(referee.calls).isLessThan(350_000);
    }

    @Test
    void soDoesTheirKnowledge() {
        Referee referee = new Referee();
        Checker.check(Stones.start(referee), new Bounded());
        assertThat(referee.calls).isLessThan(1_000_000);
    }

    @Test
    void aFaultInARareMoveIsFoundThoughMostMovesAreNotTried() {
        Referee referee = new Referee();
        referee.refusesTheRareMove = true;
        assertThatThrownBy(() -> Checker.check(Stones.start(referee))).hasMessageContaining("play(225) threw");
    }

    @Test
    void aHashCodeThatDependsOnThePathIsFoundThoughNoTwoGamesMeet() {
        Referee referee = new Referee() {
            @Override
            int hash(Stones state) {
                return state.taken.hashCode() + (state.taken.cardinality() > 10 ? state.last : 0);
            }
        };
        assertThatThrownBy(() -> Checker.check(Stones.start(referee))).hasMessageContaining("different hash codes");
    }

    /** Notes the most states that survive a garbage collection. */
    private static final class Census {
        private final List<WeakReference<Object>> states = new ArrayList<>();
        private int made;
        int most;

        <T> T add(T state) {
            states.add(new WeakReference<>(state));
            if (++made % 40_000 == 0) {
                System.gc();
                states.removeIf(reference -> reference.get() == null);
                most = Math.max(most, states.size());
            }
            return state;
        }
    }

    /** No position comes twice. */
    private record Tree(long id, int pliesLeft, Census census) implements GameState<Tree, Integer> {
        @Override
        public Side turn() {
            return pliesLeft % 2 == 0 ? Side.FIRST : Side.SECOND;
        }

        @Override
        public List<Integer> moves() {
            return List.of(0, 1, 2);
        }

        @Override
        public Tree play(Integer move) {
            return census.add(new Tree((id + move + 1) * 0x9E3779B97F4A7C15L, pliesLeft - 1, census));
        }

        @Override
        public Outcome outcome() {
            return pliesLeft > 0 ? Outcome.ONGOING : Outcome.points((int) (id >>> 61), 4);
        }
    }

    /** Most of them are in the solver's table. */
    @Test
    void fewStatesAreHeldHoweverLongTheGameIs() {
        Census census = new Census();
        Checker.check(new Tree(1, 10_000, census), new Knowledge<>() {}, 1, 0);
        assertThat(census.most).isBetween(1, 5_000);
    }

    /** Three places in a ring, with no way out. */
    private record Ring(int place, Referee referee) implements GameState<Ring, Integer> {
        @Override
        public Side turn() {
            return Side.FIRST;
        }

        @Override
        public List<Integer> moves() {
            return List.of(1, 2);
        }

        @Override
        public Ring play(Integer step) {
            referee.calls++;
            return new Ring((place + step) % 3, referee);
        }

        @Override
        public Outcome outcome() {
            return Outcome.ONGOING;
        }
    }

    @Test
    void aGameThatGoesRoundInCirclesIsNotFollowedForLong() {
        Referee referee = new Referee();
        Checker.check(new Ring(0, referee), new Knowledge<>() {}, 1, 0);
        assertThat(referee.calls).isLessThan(Score.MAX_PLIES);
    }

    @ParameterizedTest
    @ValueSource(ints = {1_001, 150_000})
    void aFalseBoundNearTheEndOfALongGameIsFound(int length) {
        for (int sticks : new int[] {4, 8}) {
            Knowledge<Pile, Integer> lying = new Knowledge<>() {
                @Override
                public Score atLeast(Pile pile) {
                    return pile.sticks == sticks ? Score.DRAW : Score.loss(1);
                }
            };
            assertThatThrownBy(() -> Checker.check(new Pile(length), lying))
                    .hasMessageContaining("atLeast() gave draw, but the true score is loss in " + sticks / 2);
        }
    }
}
