package io.github.gametoolbox.ai.internal.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.puzzle.PuzzleSolver.Verdict;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A search with room for only some of the states, against one with room for all. */
class LittleRoomTest {
    private static final int LAYERS = 7;
    private static final int WIDTH = 6;

    private record Room(int at, List<Turn<Integer>> turns) implements TabletopState<Room, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            return turns.get(at);
        }

        @Override
        public Room play(Integer door) {
            return new Room(door, turns);
        }
    }

    /** Rooms in layers. A door leads to the next layer, or back to the start, so no line without a circle is long. */
    private static PuzzleSolver<Room, Integer> solver(long seed, int room) {
        return solver(seed, room, state -> 0);
    }

    private static PuzzleSolver<Room, Integer> solver(long seed, int room, ToIntFunction<Room> bound) {
        Random random = new Random(seed);
        List<Turn<Integer>> turns = IntStream.range(0, LAYERS * WIDTH)
                .mapToObj(at -> at >= (LAYERS - 1) * WIDTH || (at > 0 && random.nextInt(9) == 0)
                        ? Turn.<Integer>over(random.nextInt(3) - 1)
                        : Turn.of(
                                0,
                                random.ints(3, -1, WIDTH)
                                        .map(door -> door < 0 ? 0 : (at / WIDTH + 1) * WIDTH + door)
                                        .boxed()
                                        .toList()))
                .toList();
        Room start = new Room(0, turns);
        return new PuzzleSolver<>(new Puzzle<>(Rules.tabletop(start), start, bound, Budget.until(() -> false)), room);
    }

    private static int length(Verdict<Integer> verdict) {
        return verdict.moves() != null ? verdict.moves().size() : verdict.isImpossible() ? -1 : -2;
    }

    @Property(tries = 300, seed = "1")
    void theAnswersAreTheSame(@ForAll long seed) {
        PuzzleSolver<Room, Integer> plenty = solver(seed, Integer.MAX_VALUE);
        PuzzleSolver<Room, Integer> little = solver(seed, LAYERS + 1);
        assertThat(length(little.shortest()))
                .isEqualTo(length(plenty.shortest()))
                .isGreaterThan(-2);
        assertThat(little.any()).isEqualTo(plenty.any());
        assertThat(little.count(99)).isEqualTo(plenty.count(99)).isPresent();
    }

    @Property(tries = 300, seed = "2")
    void bothLeaveOutWhatTheBoundGivesUp(@ForAll long seed) {
        ToIntFunction<Room> bound = state -> state.at() % 3 == 1 ? Integer.MAX_VALUE : 0;
        assertThat(length(solver(seed, LAYERS + 1, bound).shortest()))
                .isEqualTo(length(solver(seed, Integer.MAX_VALUE, bound).shortest()))
                .isGreaterThan(-2);
    }
}
