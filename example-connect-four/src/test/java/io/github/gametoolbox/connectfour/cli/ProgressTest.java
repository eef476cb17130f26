package io.github.gametoolbox.connectfour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class ProgressTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    private record Fixed(boolean isTerminal, long lines) implements Progress.Surroundings {}

    @Test
    void statusTicksDuringOnePositionAndIsErasedAtItsEnd() throws Exception {
        try (Progress progress = progress(true)) {
            progress.start();
            progress.begin(3);
            while (screen.toString(UTF_8).split("\r", -1).length < 4) {
                Thread.sleep(1);
            }
            progress.end();
            assertThat(screen.toString(UTF_8)).matches("(\rline 3 of 12, 0:\\d\\d){3,}\r {18}\r");
        }
    }

    @Test
    void nothingShowsWithoutATerminal() {
        try (Progress progress = progress(false)) {
            progress.begin(3);
            progress.run();
            assertThat(screen.size()).isZero();
        }
    }

    private Progress progress(boolean terminal) {
        return new Progress(new PrintStream(screen, true, UTF_8), new Fixed(terminal, 12), Duration.ofMillis(1));
    }
}
