package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A player that can finish does. */
class FinishingTest {
    private static final int EXIT = -1;

    private static List<Planner<Scripted, Integer>> planners(long seed) {
        return List.of(
                Planner.expectimax(),
                Planner.expectimax((state, seat) -> 1),
                Planner.monteCarlo(seed),
                Planner.monteCarlo(seed, (state, seat) -> 1));
    }

    /** Rooms in a row, with the exit after the last. Every room also has doors that lead back, or to itself. */
    private static Scripted corridor(long seed, int length) {
        Random random = new Random(seed);
        List<List<Integer>> doors = new ArrayList<>();
        for (int room = 0; room < length; room++) {
            List<Integer> own = new ArrayList<>(
                    random.ints(3, 0, room + 1).distinct().boxed().toList());
            own.add(room + 1 == length ? EXIT : room + 1);
            Collections.shuffle(own, random);
            doors.add(own);
        }
        return Scripted.solo(at -> at == EXIT ? Turn.over(1) : Turn.of(0, doors.get(at)));
    }

    @Property(tries = 100, seed = "1")
    void everyPlannerTakesTheShortestWayOut(@ForAll long seed) {
        int length = 1 + Math.floorMod(seed, 6);
        for (Limits limits :
                List.of(Limits.none(), Limits.nodes(1_000), Limits.depth(length).and(Limits.nodes(2_000)))) {
            for (Planner<Scripted, Integer> planner : planners(seed)) {
                Scripted state = corridor(seed, length);
                for (int step = 0; step < length; step++) {
                    state = state.play(planner.bestMove(state, limits));
                }
                assertThat(state.at()).as(limits.toString()).isEqualTo(EXIT);
            }
        }
    }

    @Test
    void aWinInOneIsTakenUnderTheLowestLimits() {
        Scripted door = Scripted.solo(at -> at == EXIT ? Turn.over(1) : Turn.of(0, List.of(0, EXIT)));
        for (Limits limits : List.of(Limits.time(Duration.ZERO), Limits.nodes(1), Limits.nodes(2), Limits.depth(1))) {
            for (Planner<Scripted, Integer> planner : planners(1)) {
                assertThat(planner.bestMove(door, limits)).as(limits.toString()).isEqualTo(EXIT);
            }
        }
    }

    @Property(tries = 50, seed = "2")
    void ofEqualPayoffsTheSoonerLeads(@ForAll long seed) {
        List<Integer> distances = new Dice(seed).shuffled(List.of(1, 2, 3, 5));
        double payoff = Math.floorMod(seed, 5) - 2;
        Scripted ways =
                Scripted.solo(at -> at == 1 ? Turn.over(payoff) : Turn.of(0, at == 0 ? distances : List.of(at - 1)));
        for (Limits limits : List.of(Limits.none(), Limits.depth(9), Limits.nodes(500))) {
            for (Planner<Scripted, Integer> planner : planners(seed)) {
                assertThat(planner.analyze(ways, limits))
                        .extracting(Estimate::move)
                        .containsExactly(1, 2, 3, 5);
            }
        }
    }

    @Test
    void aRollThatChangesNothingDoesNotGainByRounding() {
        for (int cents = 1; cents < 100; cents++) {
            double prize = cents / 100.0;
            Scripted idle = Scripted.solo(at -> at == EXIT
                    ? Turn.over(prize)
                    : at == 0 ? Turn.of(0, List.of(1, EXIT)) : Turn.chance(Collections.nCopies(6, 0)));
            assertThat(Planner.<Scripted, Integer>expectimax().bestMove(idle, Limits.depth(7)))
                    .isEqualTo(EXIT);
        }
    }

    /** After move 1 the other seat may give up at once, or hand the position back. Moves from 2 on win by force. */
    @Test
    void aWinnerDoesNotWaitForTheLoserToGiveUp() {
        for (double loss : List.of(0.0, -1.0)) {
            Scripted game = new Scripted(2, 0, at -> switch (at) {
                case 0 -> Turn.of(0, List.of(1, 2));
                case 1 -> Turn.of(1, List.of(5, 0));
                case 5 -> Turn.over(1, loss);
                default -> Turn.of(0, List.of(at + 1));
            });
            for (Limits limits : List.of(Limits.none(), Limits.depth(12), Limits.nodes(2_000))) {
                assertThat(Planner.<Scripted, Integer>expectimax().bestMove(game, limits))
                        .isEqualTo(2);
                assertThat(Planner.<Scripted, Integer>monteCarlo(1).bestMove(game, limits))
                        .isEqualTo(2);
            }
        }
    }

    /** Wait, or open a box that holds 1 or nothing. */
    private record Box(int prize, boolean isOpen) implements TabletopState<Box, Boolean> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Boolean> turn() {
            return isOpen ? Turn.over(prize) : Turn.of(0, List.of(false, true));
        }

        @Override
        public Box play(Boolean open) {
            return new Box(prize, open);
        }

        @Override
        public Box guess(int seat, Dice dice) {
            return isOpen ? this : new Box(dice.nextInt(2), false);
        }
    }

    @Test
    void aSecretIsNoReasonToWait() {
        assertThat(IntStream.range(0, 50))
                .allMatch(seed ->
                        Planner.<Box, Boolean>monteCarlo(seed).bestMove(new Box(0, false), Limits.nodes(3_000)));
    }
}
