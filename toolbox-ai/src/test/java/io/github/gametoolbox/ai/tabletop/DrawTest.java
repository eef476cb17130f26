package io.github.gametoolbox.ai.tabletop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.seats.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawTest {
    @Test
    void outcomesAreDrawnByWeightEvenIfTheSumPassesAnInt() {
        for (int unit : List.of(1, Integer.MAX_VALUE / 5)) {
            Turn<Integer> turn = Turn.chance(List.of(1, 5, 4), parts -> parts * unit);
            SplitMix dice = new SplitMix(1);
            int[] counts = new int[3];
            for (int i = 0; i < 10_000; i++) {
                counts[Rules.draw(Rules.decision(turn), dice)]++;
            }
            for (int i = 0; i < counts.length; i++) {
                assertThat(counts[i]).isCloseTo(1_000 * turn.moves().get(i), within(150));
            }
        }
    }
}
