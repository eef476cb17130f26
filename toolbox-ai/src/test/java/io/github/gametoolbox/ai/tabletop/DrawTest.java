package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.turns.Referee;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawTest {
    @Test
    void outcomesAreDrawnByWeightEvenIfTheSumPassesAnInt() {
        for (int unit : List.of(1, Integer.MAX_VALUE / 5)) {
            Turn<Integer> turn = Turn.chance(List.of(1, 5, 4), parts -> parts * unit);
            Dice dice = new Dice(1);
            int[] counts = new int[3];
            for (int i = 0; i < 10_000; i++) {
                counts[Referee.draw(turn, dice::nextInt)]++;
            }
            for (int i = 0; i < counts.length; i++) {
                assertThat(counts[i]).isCloseTo(1_000 * turn.moves().get(i), within(150));
            }
        }
    }
}
