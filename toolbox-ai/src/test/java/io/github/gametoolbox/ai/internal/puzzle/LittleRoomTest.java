package io.github.gametoolbox.ai.internal.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.puzzle.PuzzleSolver.Verdict;
import io.github.gametoolbox.ai.internal.seats.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A search with room for only some of the states, against one with room for all. */
class LittleRoomTest {
    private static final int LAYERS = 7;
    private static final int WIDTH = 6;

    /** Rooms in layers. A door leads to the next layer, or back to the start, so no line without a circle is long. */
    private static PuzzleSolver<Integer, Integer> solver(long seed, int room) {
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
        Rules<Integer, Integer> rules = new Rules<>() {
            @Override
            protected int askSeats(Integer state) {
                return 1;
            }

            @Override
            protected Turn<Integer> askTurn(Integer state) {
                return turns.get(state);
            }

            @Override
            protected Integer askPlay(Integer state, Integer move) {
                return move;
            }

            @Override
            protected Integer askGuess(Integer state, int seat, long dice) {
                return state;
            }
        };
        return new PuzzleSolver<>(new Puzzle<>(rules, 0, state -> 0, Budget.until(() -> false)), room);
    }

    private static int length(Verdict<Integer> verdict) {
        return verdict.moves() != null ? verdict.moves().size() : verdict.isImpossible() ? -1 : -2;
    }

    @Property(tries = 300, seed = "1")
    void theAnswersAreTheSame(@ForAll long seed) {
        PuzzleSolver<Integer, Integer> plenty = solver(seed, Integer.MAX_VALUE);
        PuzzleSolver<Integer, Integer> little = solver(seed, LAYERS + 1);
        assertThat(length(little.shortest()))
                .isEqualTo(length(plenty.shortest()))
                .isGreaterThan(-2);
        assertThat(little.any()).isEqualTo(plenty.any());
        assertThat(little.count(99)).isEqualTo(plenty.count(99)).isPresent();
    }
}
