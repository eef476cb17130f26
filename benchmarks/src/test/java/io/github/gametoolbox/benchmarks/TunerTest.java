package io.github.gametoolbox.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.Tactics;
import io.github.gametoolbox.connectfour.TunableTactics;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TunerTest {
    private final Random random = new Random(7);
    private final List<Bitboard> positions = Stream.generate(() -> Tuner.position(random))
            .filter(position -> position.stones() >= 15)
            .limit(12)
            .toList();

    @Test
    void withThePresentWeightsItSearchesExactlyAsTacticsDoes() {
        int[] present = TunableTactics.presentWeights();
        assertThat(present).hasSize(50);
        for (Bitboard position : positions) {
            Minimax<Bitboard, Integer> engine = Minimax.builder(new Tactics()).build();
            engine.prove(position);
            assertThat(Tuner.nodes(position, present, Limits.none())).isEqualTo(engine.totalNodes());
        }
    }

    @Test
    void aFewStepsFromZeroSaveNodes() {
        Tuner tuner = new Tuner(new int[50], 1);
        for (int step = 0; step < 50; step++) {
            tuner.step(0.3);
        }
        assertThat(nodes(tuner.weights())).isLessThan(nodes(new int[50]));
    }

    private long nodes(int[] weights) {
        return positions.stream()
                .mapToLong(position -> Tuner.nodes(position, weights, Limits.nodes(100_000)))
                .sum();
    }
}
