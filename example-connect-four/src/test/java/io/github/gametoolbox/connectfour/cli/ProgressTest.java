package io.github.gametoolbox.connectfour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void statusShowsOnlyDuringAPositionAndIsErasedAtItsEnd() throws Exception {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        PrintStream real = System.err;
        System.setErr(new PrintStream(screen, true, UTF_8));
        try {
            Progress progress = new Progress();
            progress.draw();
            progress.begin(3);
            progress.draw();
            progress.draw();
            progress.end();
            progress.draw();
        } finally {
            System.setErr(real);
        }
        assertThat(screen.toString(UTF_8)).matches("(\rline 3, 0:\\d\\d){2}\r {12}\r");
    }
}
