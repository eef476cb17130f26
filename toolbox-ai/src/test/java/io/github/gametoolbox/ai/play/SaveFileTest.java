package io.github.gametoolbox.ai.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.github.gametoolbox.ai.internal.save.SavePaths;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SaveFileTest {
    private final Round<Race, String> start = Round.of(Race.of(2, 20), 42);
    private final Round<Race, String> later = start.play("roll");

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingOverAFileKeepsItsPermissions() throws IOException {
        Path file = folder.resolve("game");
        start.saveTo(file);
        for (String permissions : List.of("rw-rw-r--", "rw-------")) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
            later.saveTo(file);
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString(permissions));
        }
        assertThat(start.loadFrom(file)).isEqualTo(later);
    }

    @Test
    void theDraftOfAKilledProgramGoesWithTheNextSaveAndNoOtherFileDoes() throws IOException {
        Files.writeString(folder.resolve(".game-toolbox-draft-%x-1".formatted("notes".hashCode())), "Game Tool");
        Files.writeString(folder.resolve("notes.tmp"), "milk");
        later.saveTo(folder.resolve("notes"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("notes", "notes.tmp");
        assertThat(folder.resolve("notes.tmp")).hasContent("milk");
    }

    @Test
    void anInterruptedThreadCanSave() throws IOException {
        Thread.currentThread().interrupt();
        later.saveTo(folder.resolve("game"));
        assertThat(Thread.interrupted()).isTrue();
        assertThat(start.loadFrom(folder.resolve("game"))).isEqualTo(later);
    }

    private record Chant(String word, int left) implements TabletopState<Chant, String> {
        @Override
        public int seats() {
            return 1;
        }

        @Override
        public Turn<String> turn() {
            return left == 0 ? Turn.over(1) : Turn.of(0, List.of(word));
        }

        @Override
        public Chant play(String move) {
            return new Chant(word, left - 1);
        }
    }

    @Test
    void aGameTooLargeToLoadReplacesNoSave() throws IOException {
        String move = "m".repeat(9 << 20);
        Round<Chant, String> round = Round.of(new Chant(move, 3), 1);
        Path file = folder.resolve("game");
        later.saveTo(file);
        assertThatIOException()
                .isThrownBy(() -> round.play(move).play(move).saveTo(file))
                .withMessageContaining("larger than 16 MB");
        assertThat(start.loadFrom(file)).isEqualTo(later);
    }

    @Test
    void aWrongFileIsRefusedForItsFirstLineHoweverLargeItIs() throws IOException {
        Path file = Files.writeString(folder.resolve("rolls.csv"), "1\n".repeat(100));
        try (RandomAccessFile growing = new RandomAccessFile(file.toFile(), "rw")) {
            growing.setLength(20 << 20);
        }
        assertThatIOException().isThrownBy(() -> start.loadFrom(file)).withMessageContaining("its first line");
    }

    @Test
    void aFileFromAnEditorLoadsOrSaysWhyNot() throws IOException {
        Path file = Files.writeString(
                folder.resolve("game"), "\uFEFF\r\n " + later.save().replace("\n", "\r\n"));
        assertThat(start.loadFrom(file)).isEqualTo(later);
        Files.writeString(file, later.save(), StandardCharsets.UTF_16);
        assertThatIOException().isThrownBy(() -> start.loadFrom(file)).withMessageContaining("UTF-16");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noLinkLeadsOutOfTheFolderForSaves() throws IOException {
        Path outside = folder.resolve("outside");
        later.saveTo(outside);
        Path saves = Files.createDirectory(folder.resolve("saves"));
        Files.createSymbolicLink(saves.resolve("link"), outside);
        Round<Race, String> end = new TerminalRound<>(start)
                .withSavesIn(saves)
                .play(new StringReader("save link\nload link\n"), new StringWriter());
        assertThat(end).isEqualTo(start);
        assertThat(start.loadFrom(outside)).isEqualTo(later);
    }

    @Test
    void aNameMeansWhatItDoesInAShell() throws IOException {
        for (String typed : List.of("~/my game", "\"~/my game\"", "'~/my game'", "~/\"my game\"")) {
            assertThat(SavePaths.anywhere().find(SavePaths.unquoted(typed)))
                    .isEqualTo(Path.of(System.getProperty("user.home"), "my game"));
        }
        assertThat(SavePaths.anywhere().find(SavePaths.unquoted("~Jo's game"))).isEqualTo(Path.of("~Jo's game"));
    }
}
