package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Limits;
import java.util.Arrays;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class LargeBoardTest {
    @Example
    void theLargestBoardWithTheMostSeatsAndKindsStillGetsWindows() {
        int[] cells = new int[45 * 45];
        Arrays.fill(cells, 5);
        byte[] saved = Learner.tabletop(Dash.of(16, 1), (game, seat) -> cells)
                .withBoard(45, 45)
                .train(Limits.nodes(200))
                .save();
        assertThat(saved.length).isLessThan(1_000_000);
        assertThat(ModelFormat.read(saved).weights().wiring().windows.all()).isNotEmpty();
    }

    /** Thousands of windows are empty alike. */
    @Property(tries = 3, seed = "1", shrinking = ShrinkingMode.OFF)
    void aLargeBoardThatIsNearlyEmptyIsLearnt(@ForAll @IntRange(min = 21, max = 45) int side, @ForAll long seed) {
        Trail start = Trail.of(1, 4, seed, fork -> new double[] {fork});
        Features<Trail> board = (trail, seat) -> {
            int[] cells = new int[side * side];
            cells[trail.fork() * 5 * (side + 1)] = 1 + trail.fork() % 2;
            return cells;
        };
        Model<Trail> model = Learner.tabletop(start, board)
                .withBoard(side, side)
                .withSeed(seed)
                .train(Limits.nodes(20_000));
        assertThat(ModelFormat.read(model.save()).weights().wiring().windows.all())
                .isNotEmpty();
        assertThat(model.payoff(start, 0)).isCloseTo(4, within(0.1));
    }
}
