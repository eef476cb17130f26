package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedBookTest {
    /** One line of each kind from the first released book. Never write them anew. */
    private static final String SAMPLE = """
            # Made by `connect-four.jar book`. A line is: moves, best column, plies to the end.
            112 4 0
            114 3 -38
            start 4 41
            366362233622537 5 27
            """;

    @Test
    void everyEntryIsFound() {
        Book book = Book.parse(SAMPLE);
        assertThat(book.find(Positions.after("112"))).contains(new ScoredMove<>(3, Score.DRAW));
        assertThat(book.find(Positions.after("114"))).contains(new ScoredMove<>(2, Score.loss(38)));
        assertThat(book.find(Positions.after(""))).contains(new ScoredMove<>(3, Score.win(41)));
        assertThat(book.find(Positions.after("366362233622537"))).contains(new ScoredMove<>(4, Score.win(27)));
    }

    @Test
    void theMakerTakesItUpAndSolvesNoEntryAgain(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("book.txt"), SAMPLE);
        List<String> solved = new ArrayList<>();
        new BookMaker(file, 1, 1, solved::add).enter(List.of("112", "114", "", "366362233622537"));
        assertThat(solved).isEmpty();
        assertThat(file).hasContent(SAMPLE);
    }
}
