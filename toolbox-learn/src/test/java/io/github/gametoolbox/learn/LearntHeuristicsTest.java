package io.github.gametoolbox.learn;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.check.Checker;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LearntHeuristicsTest {
    private static final Model<Coins> ROUGH =
            Learner.of(Coins.START, Coins.FEATURES).train(Limits.nodes(4_000));

    @Test
    void aRoughModelMakesNoProofFalse() {
        Heuristics<Coins, Boolean> learnt = Model.heuristics(ROUGH);
        Checker.check(Coins.START, learnt, 20, 1);
        Score truth = new Minimax<Coins, Boolean>().solve(Coins.START).score();
        assertThat(IntStream.range(0, 100)
                        .parallel()
                        .mapToObj(step -> Minimax.builder(learnt)
                                .build()
                                .search(Coins.START, Limits.nodes(30L * step))
                                .score())
                        .filter(Score::isExact))
                .isNotEmpty()
                .containsOnly(truth);
    }
}
