package io.github.gametoolbox.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.benchmarks.peers.JavaSolver;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
    private static final List<String> SOLVER = Run.java(List.of(), JavaSolver.class, "MINIMAX4J");
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @Test
    void aSolverAnswersItsInput() throws Exception {
        Run run = Run.of(SOLVER, "7665455434\n", AMPLE);
        assertThat(run.failure()).isEmpty();
        assertThat(run.output().lines()).containsExactly("7665455434 16");
    }

    @Test
    void aCrashIsReportedWithItsReason() throws Exception {
        assertThat(Run.of(SOLVER, "1212121\n", AMPLE).failure())
                .startsWith("exit status 1: ")
                .endsWith("the game ended at move 7");
    }

    @Test
    void aMissingProgramIsReported(@TempDir Path folder) throws Exception {
        assertThat(Run.of(List.of(folder.resolve("absent").toString()), "", AMPLE)
                        .failure())
                .startsWith("did not start");
    }

    @Test
    void aSolverThatRunsOutOfTimeIsEnded() throws Exception {
        assertThat(Run.of(SOLVER, "start\n", Duration.ofMillis(200)).failure()).isEqualTo("timed out");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void quotesKeepAWordTogether() {
        assertThat(Contestant.parse("my peer='a b/c'  --x=1 \"d e\""))
                .isEqualTo(new Contestant("my peer", List.of("a b/c", "--x=1", "d e")));
        assertThatThrownBy(() -> Contestant.parse("peer='a b")).hasMessageContaining("quotes");
        assertThatThrownBy(() -> Contestant.parse("peer")).hasMessageContaining("NAME=COMMAND");
    }
}
