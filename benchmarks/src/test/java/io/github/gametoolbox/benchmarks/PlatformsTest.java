package io.github.gametoolbox.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The command drives a page from outside, so a change to the page can break it. */
@EnabledIfSystemProperty(named = "browser.required", matches = "true")
class PlatformsTest {
    @Test
    void bothTheJvmAndThePageReport() throws Exception {
        List<String> command = Run.java(List.of(), Main.class, "platforms", "SEARCH", "--rounds", "1");
        Run run = Run.of(command, "", Duration.ofMinutes(5));
        assertThat(run.failure()).as(run.errors()).isEmpty();
        assertThat(run.output()).containsPattern("\\| SEARCH( \\| [\\d,.]+){5} \\|");
    }
}
