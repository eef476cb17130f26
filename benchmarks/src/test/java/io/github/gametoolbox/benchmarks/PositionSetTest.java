package io.github.gametoolbox.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.gametoolbox.benchmarks.PositionSet.Problem;
import io.github.gametoolbox.benchmarks.peers.Position;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionSetTest {
    @TempDir
    Path folder;

    private String file(String text, Charset charset) throws IOException {
        return Files.writeString(folder.resolve("set"), text, charset).toString();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileReadsTheSameHoweverItWasSaved(String charset) throws IOException {
        String file = file("\uFEFFstart 1\r\n\r\n 44\t-1 \r\n45", Charset.forName(charset));
        assertThat(PositionSet.of(file, null, 1).problems())
                .containsExactly(new Problem("start", 1), new Problem("44", -1), new Problem("45", null));
    }

    @Test
    void aRangeIncludesBothEndsAndMustBeInTheFile() throws IOException {
        String file = file("1\n2\n3\n4\n", StandardCharsets.UTF_8);
        assertThat(PositionSet.of(file, "2-3", 1).input()).isEqualTo("2\n3\n");
        assertThat(PositionSet.of(file + ":4-4", "2-3", 1).input()).isEqualTo("4\n");
        assertThatThrownBy(() -> PositionSet.of(file, "2-5", 1)).hasMessageContaining("has 4 lines");
    }

    @Test
    void aBadLineIsNamed() throws IOException {
        String file = file("44 1\n1111111 0\n", StandardCharsets.UTF_8);
        assertThatThrownBy(() -> PositionSet.of(file, null, 1)).hasMessageContaining("line 2: move 7");
    }

    @Test
    void randomPositionsAreDistinctAndFollowTheSeed() {
        List<String> positions = RandomPositions.generate(50, 30, 1);
        assertThat(positions).allMatch(moves -> moves.length() == 30);
        assertThat(positions.stream().map(Position::of)).hasSize(50).doesNotHaveDuplicates();
        assertThat(RandomPositions.generate(50, 30, 1)).isEqualTo(positions);
        assertThat(RandomPositions.generate(50, 30, 2)).doesNotContainAnyElementsOf(positions);
    }

    @Test
    void morePositionsThanExistAreRefused() {
        assertThatThrownBy(() -> PositionSet.of("random:8:1", null, 1)).hasMessageContaining("only 7 distinct");
    }
}
