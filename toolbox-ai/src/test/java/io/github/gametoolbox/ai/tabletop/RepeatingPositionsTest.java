package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Limits;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/**
 * Where positions repeat, plain expectimax never ends. So these tests play out the planner's first moves as a Markov
 * chain: they must bring what it promised, and no seat may do better with any other plan.
 */
class RepeatingPositionsTest {
    private static final double TOLERANCE = 1e-9;

    /** The seat's payoff from each room if the doors of the plan are taken, after 2^20 moves. Endless play pays 0. */
    private static double[] playOut(Maze maze, int[] plan, int seat) {
        int size = plan.length;
        double[][] odds = new double[size][size];
        for (int room = 0; room < size; room++) {
            Turn<Integer> turn = maze.in(room).turn();
            if (turn.isChance()) {
                double total = turn.moves().stream().mapToInt(turn::weight).sum();
                for (int door : turn.moves()) {
                    odds[room][maze.in(room).play(door).at()] += turn.weight(door) / total;
                }
            } else {
                odds[room][turn.isOver() ? room : maze.in(room).play(plan[room]).at()] = 1;
            }
        }
        for (int i = 0; i < 20; i++) {
            odds = squared(odds);
        }
        double[] payoffs = new double[size];
        for (int end = 0; end < size; end++) {
            Turn<Integer> turn = maze.in(end).turn();
            for (int room = 0; turn.isOver() && room < size; room++) {
                payoffs[room] += odds[room][end] * turn.payoff(seat);
            }
        }
        return payoffs;
    }

    private static double[][] squared(double[][] odds) {
        double[][] result = new double[odds.length][odds.length];
        for (int from = 0; from < odds.length; from++) {
            for (int by = 0; by < odds.length; by++) {
                for (int to = 0; odds[from][by] > 1e-100 && to < odds.length; to++) {
                    result[from][to] += odds[from][by] * odds[by][to];
                }
            }
        }
        return result;
    }

    private static boolean isChoice(Maze state) {
        return !state.turn().isOver() && !state.turn().isChance();
    }

    /** The most that the seat can get from room 0 by changing its doors in this room and the later ones. */
    private static double bestOtherPlan(Maze maze, int[] plan, int seat, int room) {
        if (room == plan.length) {
            return playOut(maze, plan, seat)[0];
        }
        Turn<Integer> turn = maze.in(room).turn();
        if (!isChoice(maze.in(room)) || turn.seat() != seat) {
            return bestOtherPlan(maze, plan, seat, room + 1);
        }
        double best = Double.NEGATIVE_INFINITY;
        for (int door : turn.moves()) {
            int[] other = plan.clone();
            other[room] = door;
            best = Math.max(best, bestOtherPlan(maze, other, seat, room + 1));
        }
        return best;
    }

    /** Asks about the rooms that room 0 leads to first, while the planner still holds that solution. */
    private static int[] plan(Maze start, Planner<Maze, Integer> planner) {
        int[] plan = new int[start.rooms().size()];
        Arrays.fill(plan, -1);
        fill(plan, start, planner);
        return Arrays.stream(plan).map(door -> Math.max(0, door)).toArray();
    }

    private static void fill(int[] plan, Maze state, Planner<Maze, Integer> planner) {
        if (plan[state.at()] < 0) {
            plan[state.at()] = isChoice(state)
                    ? planner.analyze(state, Limits.none()).get(0).move()
                    : 0;
            state.turn().moves().forEach(door -> fill(plan, state.play(door), planner));
        }
    }

    private static void assertNoSeatCanDoBetter(Maze start, Planner<Maze, Integer> planner) {
        int[] plan = plan(start, planner);
        double[] payoffs = playOut(start, plan, start.turn().seat());
        for (Estimate<Integer> each : planner.analyze(start, Limits.none())) {
            assertThat(each.isExact()).isTrue();
            assertThat(each.payoff()).isCloseTo(payoffs[start.play(each.move()).at()], within(TOLERANCE));
        }
        for (int seat = 0; seat < start.seats(); seat++) {
            assertThat(bestOtherPlan(start, plan, seat, 0)).isCloseTo(playOut(start, plan, seat)[0], within(TOLERANCE));
        }
    }

    @Property(tries = 400, seed = "1")
    void oneSeatAndTwoOpponentsAreAlwaysSolved(@ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int seats) {
        assertNoSeatCanDoBetter(Maze.withLoops(seed, seats, true), Planner.expectimax());
    }

    @Property(tries = 400, seed = "2", maxDiscardRatio = 1)
    void whatIsCalledExactForOtherSeatsCannotBeBettered(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int seats) {
        Maze start = Maze.withLoops(seed, seats, false);
        Planner<Maze, Integer> planner = Planner.expectimax();
        Assume.that(planner.analyze(start, Limits.none()).stream().allMatch(Estimate::isExact));
        assertNoSeatCanDoBetter(start, planner);
    }

    @Test
    void falseHopesOfBothSeatsDoNotFeedEachOther() {
        for (long seed : List.of(-848933078L, 127847L, 143597L)) {
            assertNoSeatCanDoBetter(Maze.withLoops(seed, 2, true), Planner.expectimax());
        }
    }

    @Test
    void aSeatMayWaverBetweenEqualMovesWhileThePayoffsSettle() {
        assertNoSeatCanDoBetter(Maze.withLoops(260901, 2, true), Planner.expectimax());
    }

    private static List<Estimate<Integer>> solve(Scripted start) {
        return Planner.<Scripted, Integer>expectimax().analyze(start, Limits.none());
    }

    @Test
    void aWinnerCashesInRatherThanWaits() {
        Scripted start = Scripted.solo(at -> at == 0 ? Turn.of(0, List.of(0, 1)) : Turn.over(1));
        assertThat(solve(start)).containsExactly(new Estimate<>(1, 1, true), new Estimate<>(0, 1, true));
    }

    @Test
    void waitingDoesNotKeepUpTheHopeOfABadGamble() {
        Scripted start = Scripted.solo(at -> switch (at) {
            case 0 -> Turn.of(0, List.of(1, 0));
            case 1 -> Turn.chance(List.of(4, 2));
            case 2 -> Turn.chance(List.of(3, 1, 0));
            case 3 -> Turn.chance(List.of(5, 2, 0));
            default -> Turn.over(at == 4 ? 1 : -100);
        });
        assertThat(solve(start).get(0)).isEqualTo(new Estimate<>(0, 0, true));
    }

    @Test
    void aRareWayOutIsFoundToTheTolerance() {
        Scripted start = Scripted.solo(at -> switch (at) {
            case 0 -> Turn.of(0, List.of(1));
            case 1 -> Turn.chance(List.of(1, 2), next -> next == 1 ? 50_000 : 1);
            default -> Turn.over(1);
        });
        assertThat(solve(start)).singleElement().satisfies(only -> {
            assertThat(only.isExact()).isTrue();
            assertThat(only.payoff()).isCloseTo(1, within(TOLERANCE));
        });
    }

    /** A walk that steps up with the chance p reaches the goal before 0 as in the gambler's ruin. */
    @Property(tries = 12, seed = "3")
    void aRandomWalkIsSolved(
            @ForAll @IntRange(min = 2, max = 1_000) int half, @ForAll @IntRange(min = 998, max = 1_002) int up) {
        int goal = 2 * half;
        Scripted walk = new Scripted(
                1,
                -1,
                at -> at < 0
                        ? Turn.of(0, List.of(half))
                        : at % goal == 0
                                ? Turn.over(at == goal ? 1 : 0)
                                : Turn.chance(List.of(at + 1, at - 1), next -> next > at ? up : 1_000));
        assertThat(solve(walk)).singleElement().satisfies(only -> {
            assertThat(only.isExact()).isTrue();
            assertThat(only.payoff()).isCloseTo(1 / (1 + Math.pow(1_000.0 / up, half)), within(TOLERANCE));
        });
    }

    /** A run of heads pays 1, and comes in the end. Before it, the seat may stop for less: after tails, or at every flip. */
    @Property(tries = 60, seed = "4")
    void aPayoffBehindARareRunIsRightOrNotCalledExact(
            @ForAll @IntRange(min = 1, max = 200) int run, @ForAll boolean mayAlwaysStop, @ForAll boolean stopPays) {
        Scripted flips = Scripted.solo(at -> {
            if (at < 0 || at == 2 * run) {
                return Turn.over(at > 0 ? 1 : stopPays ? 0.5 : -1);
            }
            return at % 2 == 1
                    ? Turn.chance(List.of(at + 1, 0))
                    : Turn.of(0, at == 0 || mayAlwaysStop ? List.of(at + 1, -1) : List.of(at + 1));
        });
        assertThat(solve(flips))
                .filteredOn(each -> each.move() == 1)
                .singleElement()
                .satisfies(flip -> {
                    assertThat(!flip.isExact() || Math.abs(flip.payoff() - 1) < TOLERANCE)
                            .isTrue();
                    assertThat(flip.isExact() || (stopPays && run > 20)).isTrue();
                });
    }

    @Test
    void aLongCorridorIsWalkedTowardsItsEnd() {
        int length = 30_000;
        Scripted start = new Scripted(
                1, length / 2, at -> at == length ? Turn.over(1) : Turn.of(0, List.of(Math.max(0, at - 1), at + 1)));
        assertThat(solve(start).get(0)).isEqualTo(new Estimate<>(length / 2 + 1, 1, true));
    }

    /** Each seat would rather that the next one ended the game, and would least like the one after that to. */
    @Test
    void seatsThatKeepChangingTheirMindsGetNoExactAnswer() {
        Scripted start = new Scripted(3, 0, at -> switch (at) {
            case 3 -> Turn.over(2, 1, 3);
            case 4 -> Turn.over(3, 2, 1);
            case 5 -> Turn.over(1, 3, 2);
            default -> Turn.of(at, List.of(at + 3, (at + 1) % 3));
        });
        assertThat(solve(start)).allSatisfy(each -> assertThat(each.isExact()).isEqualTo(each.move() == 3));
    }
}
