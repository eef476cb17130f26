package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.check.Checker;
import io.github.gametoolbox.ai.play.Round;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** What the planners do with an evaluation, and the ways to save work at the end of a search. */
class EvaluationTest {
    private static final JointEvaluation<Maze> LOOKS =
            maze -> IntStream.range(0, maze.seats()).mapToDouble(maze::looks).toArray();

    private final AtomicInteger calls = new AtomicInteger();
    private final Scripted tree =
            new Scripted(3, 0, at -> Turn.of(at % 3, List.of(3 * at + 1, 3 * at + 2, 3 * at + 3)));

    private static double[] plain(Maze state, int depth, int width) {
        Turn<Integer> turn = state.turn();
        if (turn.isOver() || depth == 0 || (depth == 1 && turn.isChance())) {
            return turn.isOver() ? turn.payoffs() : LOOKS.payoffs(state);
        }
        if (!turn.isChance()) {
            return bestFew(state, width).stream()
                    .map(move -> plain(state.play(move), depth - 1, width))
                    .reduce((a, b) -> b[turn.seat()] > a[turn.seat()] ? b : a)
                    .orElseThrow();
        }
        double total = turn.moves().stream().mapToInt(turn::weight).sum();
        return IntStream.range(0, state.seats())
                .mapToDouble(seat -> turn.moves().stream()
                        .mapToDouble(
                                move -> turn.weight(move) * plain(state.play(move), depth - 1, width)[seat] / total)
                        .sum())
                .toArray();
    }

    private static List<Integer> bestFew(Maze state, int width) {
        int seat = state.turn().seat();
        return state.turn().moves().stream()
                .sorted(Comparator.comparingDouble(move -> 0 - plain(state.play(move), 0, width)[seat]))
                .limit(width)
                .sorted()
                .toList();
    }

    @Property(tries = 300, seed = "1")
    void theBestFewAreSearchedAsByAPlainSearchAndLead(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 2) int width,
            @ForAll @IntRange(min = 2, max = 7) int depth) {
        Maze maze = Maze.withLoops(seed, 1, true);
        List<Integer> deep = bestFew(maze, 2);
        List<Estimate<Integer>> all =
                Planner.<Maze, Integer>expectimax(LOOKS, 2, width).analyze(maze, Limits.depth(depth));
        assertThat(all).hasSameSizeAs(maze.turn().moves());
        assertThat(all.get(0).isExact() || deep.contains(all.get(0).move())).isTrue();
        assertThat(all)
                .filteredOn(each -> deep.contains(each.move()))
                .allSatisfy(each -> assertThat(each.payoff())
                        .isCloseTo(plain(maze.play(each.move()), depth - 1, width)[0], within(1e-9)));
    }

    @Property(tries = 200, seed = "2")
    void anEvaluationMakesNoExactPayoffFalse(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int seats) {
        Maze maze = Maze.withoutLoops(seed, seats);
        List<Estimate<Integer>> truth = Planner.<Maze, Integer>expectimax().analyze(maze, Limits.none());
        assertThat(Planner.<Maze, Integer>expectimax(LOOKS, 1, 1).analyze(maze, Limits.depth(20)))
                .allMatch(each -> !each.isExact() || truth.contains(each));
        assertThat(Planner.<Maze, Integer>monteCarlo(seed, LOOKS).analyze(maze, Limits.none()))
                .containsExactlyInAnyOrderElementsOf(truth);
    }

    /** The game never ends, so playouts would say nothing. The move that looks best allows a reply that is far worse. */
    @Test
    void monteCarloSeesPastItsEvaluation() {
        Scripted game = new Scripted(
                2,
                0,
                at -> at == 0
                        ? Turn.of(0, List.of(100, 200))
                        : Turn.of(
                                1,
                                at == 100 ? List.of(101, 300) : List.of(at / 100 * 100 + Math.min(99, at % 100 + 1))));
        JointEvaluation<Scripted> looks = state -> {
            double first = List.of(0.0, 0.9, 0.5, -1.0).get(state.at() / 100);
            return new double[] {first, -first};
        };
        assertThat(Planner.<Scripted, Integer>monteCarlo(1, looks)
                        .analyze(game, Limits.nodes(200))
                        .get(0))
                .extracting(Estimate::move, Estimate::payoff, Estimate::isExact)
                .containsExactly(200, 0.5, false);
    }

    @Test
    void aJointEvaluationIsAskedOnceForEachState() {
        JointEvaluation<Scripted> counted = state -> new double[] {calls.incrementAndGet(), 0, 0};
        Planner.<Scripted, Integer>expectimax(counted).analyze(tree, Limits.depth(1));
        assertThat(calls).hasValue(3);
    }

    @Test
    void aWrongEvaluationOrWidthIsRefused() {
        JointEvaluation<Scripted> tooShort = state -> new double[2];
        assertThatIllegalStateException()
                .isThrownBy(
                        () -> Planner.<Scripted, Integer>monteCarlo(1, tooShort).analyze(tree, Limits.nodes(9)))
                .withMessageContainingAll("makes 3, but gave 2", "position 1");
        assertThatIllegalArgumentException().isThrownBy(() -> Planner.<Scripted, Integer>expectimax(tooShort, 6, 0));
    }

    @Test
    void aTurnThatIsPutOffIsNotWorkedOutAtTheHorizon() {
        Scripted lazy = Scripted.solo(at -> Turn.ongoing(() -> {
            calls.addAndGet(at > 2 ? 1 : 0);
            return Turn.of(0, List.of(2 * at + 1, 2 * at + 2));
        }));
        assertThat(Planner.<Scripted, Integer>expectimax((state, seat) -> 0).analyze(lazy, Limits.depth(2)))
                .hasSize(2);
        assertThat(calls).hasValue(0);
    }

    @Property(tries = 50, seed = "3")
    void aTurnThatIsPutOffAnswersAsAnyOther(@ForAll long seed) {
        Scripted plain = new Scripted(
                2,
                0,
                at -> at > 6
                        ? Turn.over(at, -at)
                        : at % 3 == 1
                                ? Turn.chance(List.of(at + 1, at + 2), next -> next)
                                : Turn.of(at % 2, List.of(at + 1, at + 3)));
        Scripted lazy = new Scripted(2, 0, at -> at > 6 ? plain.play(at).turn() : Turn.ongoing(plain.play(at)::turn));
        Checker.checkTabletop(lazy);
        assertThat(Round.of(lazy, seed).play(1).save())
                .isEqualTo(Round.of(plain, seed).play(1).save());
        assertThat(Planner.<Scripted, Integer>monteCarlo(seed).analyze(lazy, Limits.nodes(30)))
                .isEqualTo(Planner.<Scripted, Integer>monteCarlo(seed).analyze(plain, Limits.nodes(30)));
    }

    @Test
    void aTurnThatIsPutOffMustNotEndTheGame() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Turn.ongoing(() -> Turn.over(1)).moves())
                .withMessageContaining("promised that the game is on");
    }

    @Test
    void aTurnCanNameItsSeatWithoutListingItsMoves() {
        Turn<Integer> turn = Turn.ongoing(1, () -> List.of(calls.incrementAndGet(), 7));
        assertThat(turn.isOver() || turn.isChance()).isFalse();
        assertThat(turn.seat()).isOne();
        assertThat(calls).hasValue(0);
        assertThat(turn.moves()).containsExactly(1, 7);
        assertThat(calls).hasValue(1);
    }
}
