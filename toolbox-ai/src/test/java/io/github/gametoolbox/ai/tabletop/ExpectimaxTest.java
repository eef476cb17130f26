package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Limits;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The planner against plain expectimax, on generated games with 1 to 4 seats. */
class ExpectimaxTest {
    private static final int TO_THE_END = 100;

    private static double[] plain(Maze state, int depth) {
        Turn<Integer> turn = state.turn();
        if (turn.isOver()) {
            return turn.payoffs();
        }
        if (depth == 0) {
            return IntStream.range(0, state.seats()).mapToDouble(state::looks).toArray();
        }
        List<double[]> next =
                turn.moves().stream().map(m -> plain(state.play(m), depth - 1)).toList();
        if (!turn.isChance()) {
            return next.stream().reduce(next.get(0), (a, b) -> b[turn.seat()] > a[turn.seat()] ? b : a);
        }
        double[] average = new double[state.seats()];
        for (int seat = 0; seat < average.length; seat++) {
            for (int move : turn.moves()) {
                average[seat] += turn.weight(move) * next.get(move)[seat];
            }
            average[seat] /= turn.moves().stream().mapToInt(turn::weight).sum();
        }
        return average;
    }

    private static boolean endsWithin(Maze state, int depth) {
        Turn<Integer> turn = state.turn();
        return turn.isOver()
                || (depth > 0 && turn.moves().stream().allMatch(m -> endsWithin(state.play(m), depth - 1)));
    }

    private static void assertPlain(List<Estimate<Integer>> all, Maze start, int depth) {
        assertEveryMoveBestFirst(all, start);
        for (Estimate<Integer> each : all) {
            Maze next = start.play(each.move());
            assertThat(each.payoff())
                    .isCloseTo(plain(next, depth - 1)[start.turn().seat()], within(0.0));
            assertThat(each.isExact()).isEqualTo(endsWithin(next, depth - 1));
        }
    }

    private static void assertEveryMoveBestFirst(List<Estimate<Integer>> all, Maze start) {
        assertThat(all)
                .extracting(Estimate::move)
                .containsExactlyInAnyOrderElementsOf(start.turn().moves());
        assertThat(all).extracting(each -> each.payoff() + 0.0).isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Property(tries = 300, seed = "1")
    void withoutLimitsItAgreesInEveryState(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int seats) {
        Maze maze = Maze.withoutLoops(seed, seats);
        Planner<Maze, Integer> planner = Planner.expectimax();
        for (int room = 0; room < maze.rooms().size(); room++) {
            Maze state = maze.in(room);
            if (!state.turn().isOver() && !state.turn().isChance()) {
                assertPlain(planner.analyze(state, Limits.none()), state, TO_THE_END);
            }
        }
    }

    @Property(tries = 300, seed = "2")
    void atEveryDepthItAgreesWhateverItSearchedBefore(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int seats, @ForAll boolean loops) {
        Maze start = loops ? Maze.withLoops(seed, Math.min(seats, 2), true) : Maze.withoutLoops(seed, seats);
        Planner<Maze, Integer> planner = Planner.expectimax(Maze::looks);
        planner.analyze(start, Limits.none());
        for (int depth = 7; depth >= 1; depth--) {
            Limits limits = Limits.depth(depth);
            assertPlain(planner.analyze(start, limits), start, depth);
            assertPlain(planner.analyze(start, limits.and(Limits.nodes(1_000_000))), start, depth);
        }
    }

    @Property(tries = 300, seed = "3")
    void whatItCallsExactAtANodeLimitIsExact(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int seats,
            @ForAll @IntRange(min = 0, max = 300) int nodes) {
        Maze start = Maze.withoutLoops(seed, seats);
        List<Estimate<Integer>> all =
                Planner.<Maze, Integer>expectimax(Maze::looks).analyze(start, Limits.nodes(nodes));

        assertEveryMoveBestFirst(all, start);
        for (Estimate<Integer> each : all) {
            if (each.isExact()) {
                assertThat(each.payoff())
                        .isCloseTo(
                                plain(start.play(each.move()), TO_THE_END)[
                                        start.turn().seat()],
                                within(0.0));
            }
        }
    }

    @Property(tries = 100, seed = "4")
    void deepeningStopsWhenAllIsExact(@ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int seats) {
        Maze start = Maze.withoutLoops(seed, seats);
        assertPlain(Planner.<Maze, Integer>expectimax().analyze(start, Limits.until(() -> false)), start, TO_THE_END);
    }
}
