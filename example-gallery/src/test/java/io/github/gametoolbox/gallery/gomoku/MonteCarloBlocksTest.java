package io.github.gametoolbox.gallery.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.SearchResult;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonteCarloBlocksTest {
    @ParameterizedTest
    @CsvSource({"1500,100", "30000,20"})
    void fromTheRulesAloneAFourIsBlockedWithEverySeed(int nodes, int seeds) {
        Gomoku state = Gomoku.START;
        for (int cell : List.of(110, 109, 111, 0, 112, 14, 113)) {
            state = state.play(cell);
        }
        for (int seed = 0; seed < seeds; seed++) {
            SearchResult<Integer> result =
                    MonteCarlo.<Gomoku, Integer>builder().seed(seed).build().search(state, Limits.nodes(nodes));
            assertThat(result.move()).isEqualTo(114);
            assertThat(result.score().margin()).isLessThan(50);
        }
    }
}
