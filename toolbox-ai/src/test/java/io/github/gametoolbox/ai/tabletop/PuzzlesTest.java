package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.internal.Heap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Puzzles against a plain breadth-first search, on generated mazes with circles and dead ends. */
class PuzzlesTest {
    private static final int ROOMS = 24;
    private static final int NEVER = Integer.MAX_VALUE;

    private static Scripted maze(long seed) {
        Random random = new Random(seed);
        List<Turn<Integer>> turns = IntStream.range(0, ROOMS)
                .mapToObj(room -> room > 0 && random.nextInt(5) == 0
                        ? Turn.<Integer>over(random.nextInt(4) - 1)
                        : Turn.of(
                                0,
                                random.ints(1 + random.nextInt(3), 0, ROOMS)
                                        .distinct()
                                        .boxed()
                                        .toList()))
                .toList();
        return Scripted.solo(turns::get);
    }

    private static boolean isSolved(Scripted state) {
        return state.turn().isOver() && state.turn().payoff(0) > 0;
    }

    private static Set<Scripted> within(Scripted start, int moves) {
        Set<Scripted> reached = new HashSet<>(Set.of(start));
        for (int move = 0; move < moves; move++) {
            reached.addAll(reached.stream()
                    .flatMap(state -> state.turn().moves().stream().map(state::play))
                    .collect(Collectors.toSet()));
        }
        return reached;
    }

    private static int distance(Scripted start) {
        return IntStream.range(0, ROOMS)
                .filter(moves -> within(start, moves).stream().anyMatch(PuzzlesTest::isSolved))
                .findFirst()
                .orElse(NEVER);
    }

    private static void assertSolves(Solution<Integer> solution, Scripted start) {
        Scripted state = start;
        for (int move : solution.moves()) {
            assertThat(state.turn().moves()).contains(move);
            state = state.play(move);
        }
        assertThat(isSolved(state)).isEqualTo(solution.isFound());
    }

    /** As if the heap were full once: the search that asks for the bound so many times gets the error. */
    private static ToIntFunction<Scripted> fillingTheHeap(ToIntFunction<Scripted> bound, int calls) {
        int[] left = {calls};
        return state -> {
            if (left[0]-- == 0) {
                throw new Heap.Full();
            }
            return bound.applyAsInt(state);
        };
    }

    @Property(tries = 300, seed = "1")
    void theAnswersAreThoseOfAPlainSearch(@ForAll long seed, @ForAll @IntRange(max = 4) int atMost) {
        Scripted start = maze(seed);
        int distance = distance(start);
        // A random part of the truth is a bound, though one that jumps about.
        int[] bounds = IntStream.range(0, ROOMS)
                .map(room -> (int) (distance(start.play(room)) * new Random(seed ^ room * 977L).nextDouble()))
                .toArray();
        for (Solution<Integer> solution : List.of(
                Puzzles.shortest(start, Limits.none()),
                Puzzles.shortest(start, state -> bounds[state.at()], Limits.none()),
                Puzzles.shortest(start, PuzzlesTest::distance, Limits.none()))) {
            assertSolves(solution, start);
            assertThat(solution.isImpossible() ? NEVER : solution.moves().size())
                    .isEqualTo(distance);
        }
        Solution<Integer> any = Puzzles.any(start, Limits.none());
        assertSolves(any, start);
        assertThat(any.isImpossible()).isEqualTo(distance == NEVER).isNotEqualTo(any.isFound());
        assertThat(Puzzles.count(start, atMost, Limits.none()))
                .hasValue(within(start, ROOMS).stream()
                        .filter(PuzzlesTest::isSolved)
                        .limit(atMost)
                        .count());
    }

    @Property(tries = 300, seed = "2")
    void aLimitNeverMakesAnAnswerFalse(
            @ForAll long seed, @ForAll @IntRange(max = 40) int nodes, @ForAll @IntRange(min = 1, max = 6) int depth) {
        Scripted start = maze(seed);
        int distance = distance(start);
        for (Solution<Integer> solution :
                List.of(Puzzles.shortest(start, Limits.depth(depth)), Puzzles.any(start, Limits.depth(depth)))) {
            assertThat(solution.isFound()).isEqualTo(distance <= depth);
            assertThat(solution.moves()).hasSizeLessThanOrEqualTo(depth);
        }
        for (Limits limits : List.of(Limits.nodes(nodes), Limits.depth(depth))) {
            for (Solution<Integer> solution : List.of(Puzzles.shortest(start, limits), Puzzles.any(start, limits))) {
                assertSolves(solution, start);
                assertThat(solution.isImpossible() && distance != NEVER).isFalse();
            }
            long all = Puzzles.count(start, 99, Limits.none()).orElseThrow();
            assertThat(Puzzles.count(start, 99, limits).orElse(all)).isEqualTo(all);
        }
    }

    /** A cell is 100 x + y in a field of 12 by 12, with steps in all four directions. */
    @Property(tries = 30, seed = "3")
    void whenTheHeapIsFullIterativeDeepeningFindsTheShortestWay(
            @ForAll @IntRange(min = 5, max = 6) int x, @ForAll @IntRange(min = 5, max = 6) int y) {
        Scripted field = Scripted.solo(at -> at == 100 * x + y
                ? Turn.over(1)
                : Turn.of(
                        0,
                        IntStream.of(at + 1, at - 1, at + 100, at - 100).boxed().toList()));
        Solution<Integer> solution = Puzzles.shortest(field, fillingTheHeap(state -> 0, 120), Limits.none());
        assertSolves(solution, field);
        assertThat(solution.moves()).hasSize(x + y);
    }

    /** From 0 to 99 there is a ring, and from each of its rooms an endless corridor. */
    @Test
    void aBoundThatGivesStatesUpProvesAPuzzleImpossible() {
        Scripted ring =
                Scripted.solo(at -> Turn.of(0, at < 100 ? List.of((at + 1) % 100, at + 100) : List.of(at + 100)));
        ToIntFunction<Scripted> bound = state -> state.at() < 100 ? 0 : NEVER;
        assertThat(Puzzles.shortest(ring, state -> NEVER, Limits.nodes(1))).hasToString("impossible");
        assertThat(Puzzles.shortest(ring, bound, Limits.nodes(300))).hasToString("impossible");
        assertThat(Puzzles.shortest(ring, state -> Math.min(NEVER - 1, bound.applyAsInt(state)), Limits.nodes(300)))
                .hasToString("not found within the limits");
    }

    @Test
    void aLongSolutionNeedsNoStack() {
        Scripted corridor =
                Scripted.solo(at -> at == 200_000 ? Turn.over(1) : Turn.of(0, List.of(Math.max(0, at - 1), at + 1)));
        assertThat(Puzzles.shortest(corridor, Limits.none()).moves()).hasSize(200_000);
        assertThat(Puzzles.any(corridor, Limits.none()).moves()).hasSize(200_000);
    }

    @Test
    void aSolutionSaysWhatItIs() {
        Scripted endless = Scripted.solo(at -> Turn.of(0, List.of(at + 1)));
        assertThat(Puzzles.any(Scripted.solo(at -> Turn.over(1)), Limits.none()))
                .hasToString("solved in 0 moves: []");
        assertThat(Puzzles.any(Scripted.solo(at -> Turn.over(0)), Limits.none()))
                .hasToString("impossible");
        Thread.currentThread().interrupt();
        assertThat(Puzzles.shortest(endless, Limits.none())).hasToString("not found within the limits");
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aBoundThatIsCaughtTooHighIsNamedWithItsState() {
        Scripted line = Scripted.solo(at -> at == 3 ? Turn.over(1) : Turn.of(0, List.of(at + 1)));
        assertThatIllegalStateException()
                .isThrownBy(() -> Puzzles.shortest(line, state -> state.at() == 1 ? NEVER - 1 : 0, Limits.none()))
                .withMessageContainingAll("gave 2147483646", "in 2 moves", "position 1");
    }

    private record Blind(int door) implements TabletopState<Blind, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            return Turn.of(0, List.of(0, 1));
        }

        @Override
        public Blind play(Integer move) {
            return this;
        }

        @Override
        public Blind guess(int seat, Dice dice) {
            return new Blind(dice.nextInt(2));
        }
    }

    @Test
    void whatIsNoPuzzleIsRefused() {
        Scripted dice = Scripted.solo(at -> at == 0 ? Turn.of(0, List.of(1)) : Turn.chance(List.of(0)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puzzles.any(dice, Limits.none()))
                .withMessageContainingAll("no chance", "position 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puzzles.count(Kuhn.START, 2, Limits.none()))
                .withMessageContaining("one seat");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Puzzles.shortest(new Blind(0), Limits.none()))
                .withMessageContainingAll("no secrets", "Blind[door=0]");
    }
}
