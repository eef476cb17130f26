package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Symmetry;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class FacingTest {
    private static final int SIDE = 5;
    private static final Board BOARD = new Board(SIDE, SIDE, List.of());

    /** Each side runs from a corner along its own edge, by one or two cells. Its cell is counted from that corner. */
    private record Run(int first, int second, Side turn) implements GameState<Run, Integer> {
        @Override
        public List<Integer> moves() {
            return List.of(1, 2);
        }

        @Override
        public Run play(Integer by) {
            return turn == Side.FIRST
                    ? new Run(first + by, second, Side.SECOND)
                    : new Run(first, second + by, Side.FIRST);
        }

        @Override
        public Outcome outcome() {
            return Math.max(first, second) < SIDE ? Outcome.ONGOING : Outcome.win(turn.other());
        }
    }

    /** Each seat sees only its own runner, and the second one's edge is an image of the first one's. */
    @Property(seed = "1", shrinking = ShrinkingMode.OFF)
    void aSeatThatPlaysInAnotherDirectionIsTurned(@ForAll Symmetry direction) {
        int[] image = BOARD.image(direction);
        Features<Run> features = (run, seat) -> {
            int[] cells = new int[SIDE * SIDE];
            cells[seat == 0 ? run.first : image[run.second]] = 1;
            return cells;
        };
        byte[] saved = Learner.of(new Run(0, 0, Side.FIRST), features)
                .withBoard(SIDE, SIDE)
                .train(Limits.nodes(10_000))
                .save();
        int[][] places = ModelFormat.read(saved).weights().wiring().places;
        for (int cell = 0; cell < SIDE; cell++) {
            assertThat(places[1][image[cell]]).isEqualTo(cell);
        }
    }
}
