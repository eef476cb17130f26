package io.github.gametoolbox.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.benchmarks.grid.Life;
import io.github.gametoolbox.grid.Grid2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TileMapsTest {
    @TempDir
    Path folder;

    /** The way round the tree takes 4 straight steps. Cutting its corners would take 2.83. */
    private int paths(String length, String option) throws IOException {
        Path map = Files.writeString(folder.resolve("a.map"), "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n");
        Files.writeString(folder.resolve("a.map.scen"), "version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t" + length + "\n");
        return Main.commandLine().execute("paths", option, map.toString());
    }

    @Test
    void everyLibraryFindsThePublishedLength() throws IOException {
        assertThat(paths("4", "--rounds=1")).isZero();
    }

    @Test
    void anotherLengthFailsTheCheckAndABrokenFileIsAWrongCall() throws IOException {
        assertThat(paths("4", "--check=1")).isZero();
        assertThat(paths("2.82843", "--check=1")).isEqualTo(1);
        assertThat(paths("", "--check=1")).isEqualTo(2);
    }

    @Test
    void bothKindsOfLifeAgree() {
        Life life = new Life(20);
        boolean[][] byHand = life.byHand();
        assertThat(life.onTheGrid()).isEqualTo(Grid2D.generate(20, 20, (x, y) -> byHand[y][x]));
    }
}
