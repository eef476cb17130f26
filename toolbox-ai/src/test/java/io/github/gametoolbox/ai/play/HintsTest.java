package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.tabletop.Estimate;
import java.util.List;
import org.junit.jupiter.api.Test;

class HintsTest {
    private static List<String> hint(double errorOfEach) {
        List<Estimate<String>> all = List.of(
                new Estimate<>("a", 0.6123, false, errorOfEach),
                new Estimate<>("b", 0.5678, false, errorOfEach),
                new Estimate<>("c", 0.1, true));
        return Hints.<String, String>fromEstimates("luck", state -> all).of("", List.of("a", "b", "c"), move -> move);
    }

    @Test
    void aMoveIsCalledBestOnlyIfLuckCannotExplainItsLead() {
        assertThat(hint(0.01))
                .endsWith(
                        "  a: about 0.61, give or take 0.01  <- best",
                        "  b: about 0.57, give or take 0.01",
                        "  c: 0.1");
        assertThat(hint(0.1))
                .endsWith(
                        "  a: about 0.6, give or take 0.1  <- may be best",
                        "  b: about 0.6, give or take 0.1  <- may be best",
                        "  c: 0.1");
    }
}
