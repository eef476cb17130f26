package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class WithoutAGridTest {
    /** A piece makes 20 steps on a ring, whose points are numbered in any order. */
    private record Ring(List<Integer> points, int place, int steps) implements TabletopState<Ring, Integer> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<Integer> turn() {
            return steps == 20 ? Turn.over(place) : Turn.of(0, List.of(1, points.size() - 1));
        }

        @Override
        public Ring play(Integer step) {
            return new Ring(points, (place + step) % points.size(), steps + 1);
        }

        int[] seen(int seat) {
            int[] numbers = new int[points.size() + 1];
            numbers[points.get(place)] = 1;
            numbers[points.size()] = steps;
            return numbers;
        }
    }

    @Property(tries = 5, seed = "1", shrinking = ShrinkingMode.OFF)
    void windowsFollowTheLinesThatPiecesMoveOn(@ForAll @IntRange(min = 8, max = 14) int size, @ForAll long seed) {
        List<Integer> points =
                new Dice(seed).shuffled(IntStream.range(0, size).boxed().toList());
        byte[] saved = Learner.tabletop(new Ring(points, 0, 0), Ring::seen)
                .train(Limits.nodes(8_000))
                .save();
        assertThat(ModelFormat.read(saved).weights().wiring().windows.all())
                .filteredOn(window -> window.cells().length == 3)
                .hasSize(size)
                .allSatisfy(three -> {
                    int[] places =
                            Arrays.stream(three.cells()).map(points::indexOf).toArray();
                    assertThat(Math.abs(places[0] - places[1])).isIn(1, size - 1);
                    assertThat(List.of(Math.abs(places[2] - places[0]), Math.abs(places[2] - places[1])))
                            .containsAnyOf(1, size - 1);
                });
    }
}
