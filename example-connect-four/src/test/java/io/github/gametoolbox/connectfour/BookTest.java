package io.github.gametoolbox.connectfour;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Series;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
    private static final List<String> LINES =
            Book.shippedText().lines().filter(line -> !line.startsWith("#")).toList();

    private final Book book = Book.shipped();

    @TempDir
    Path folder;

    private static String movesOf(String line) {
        return line.startsWith(Book.START) ? "" : line.substring(0, line.indexOf(' '));
    }

    @Test
    void theEmptyBoardHasItsKnownScores() {
        Solver solver = new Solver(BoardSize.STANDARD, 1, 1, true);
        assertThat(solver.scores(Positions.after(""), false)).containsExactly(-2, -1, 0, 1, 0, -1, -2);
        assertThat(book.find(Positions.after(""))).contains(new ScoredMove<>(3, Score.win(41)));
        assertThat(book.find(Bitboard.start(new BoardSize(6, 6)))).isEmpty();
    }

    @Test
    void theBookIsSmallAndHasEveryPositionOfUpToThreeMoves() {
        assertThat(Book.shippedText()).hasSizeLessThan(1_000_000);
        List<Bitboard> positions = List.of(Positions.after(""));
        for (int plies = 0; plies <= 3; plies++) {
            assertThat(positions).allMatch(position -> book.find(position).isPresent());
            positions = positions.stream()
                    .flatMap(it -> it.moves().stream().map(it::play))
                    .toList();
        }
    }

    @Test
    void noMoveWithinTheBookBeatsAnEntryOrFallsShortOfIt() {
        for (String line : LINES) {
            Bitboard position = Positions.after(movesOf(line));
            ScoredMove<Integer> entry = book.find(position).orElseThrow();
            int score = Solver.scale(position, entry.score());
            for (int column : position.moves()) {
                Bitboard next = position.play(column);
                book.find(next)
                        .ifPresent(reply -> assertThat(-Solver.scale(next, reply.score()))
                                .as("%s, column %d", line, column + 1)
                                .isBetween(column == entry.move() ? score : Solver.FULL, score));
            }
        }
    }

    @Test
    void aSampleAgreesWithTheSolverInBothMirrorImages() {
        List<String> late = new ArrayList<>(
                LINES.stream().filter(line -> movesOf(line).length() >= 10).toList());
        Collections.shuffle(late, new Random(1));
        Solver solver = new Solver(BoardSize.STANDARD, 1, 64, false);
        for (String line : late.subList(0, 8)) {
            String mirrored =
                    movesOf(line).chars().mapToObj(c -> String.valueOf('8' - c)).collect(Collectors.joining());
            for (Bitboard position : List.of(Positions.after(movesOf(line)), Positions.after(mirrored))) {
                ScoredMove<Integer> entry = book.find(position).orElseThrow();
                assertThat(Solver.scale(position, entry.score()))
                        .as(line)
                        .isEqualTo(solver.score(position))
                        .isEqualTo(-solver.score(position.play(entry.move())));
            }
        }
    }

    /** The last entry is cut off in the middle, and the run is taken up from its position. */
    @Test
    void aStoppedRunGoesOnFromItsFile() throws IOException {
        Path file = folder.resolve("book.txt");
        String lost = LINES.get(LINES.size() - 1);
        String rest = Book.shippedText().replace("\n" + lost + "\n", "\n");
        Files.writeString(file, rest + lost.substring(0, lost.length() - 1));
        List<String> progress = new ArrayList<>();

        new BookMaker(file, 1, 16, progress::add).followOwnPlay(List.of(movesOf(lost)));

        assertThat(progress).singleElement().asString().contains(movesOf(lost));
        assertThat(Files.readString(file)).startsWith(rest).endsWith("\n").hasLineCount(LINES.size() + 1);
        Bitboard position = Positions.after(movesOf(lost));
        assertThat(Book.parse(Files.readString(file)).find(position).map(ScoredMove::score))
                .isEqualTo(book.find(position).map(ScoredMove::score));
    }

    @ParameterizedTest
    @ValueSource(strings = {"my notes\n", "my notes", "4453 4 3\n", "# Made by `connect-four.jar book`.\n44 9 3\n"})
    void aFileThatIsNotABookIsRefusedAndLeftAlone(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("notes.txt"), text);
        assertThatIllegalArgumentException().isThrownBy(() -> new BookMaker(file, 1, 1, line -> {}));
        assertThat(file).hasContent(text);
    }

    @Test
    void thePerfectLevelWinsWhenItOpensAndIsRefusedWhereItWouldBeSlow() {
        Series<ConnectFour, Integer> series = Level.PERFECT.series(BoardSize.STANDARD, 1);
        Player<ConnectFour, Integer> person = Level.HARD.player(1);
        series.nextRound();
        while (!series.state().outcome().isOver()) {
            series.play(series.isComputersTurn() ? series.computersMove() : person.choose(series.state()));
        }
        assertThat(series.scoreCard()).isEqualTo(new ScoreCard(0, 0, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Level.PERFECT.series(new BoardSize(8, 7), 1))
                .withMessageContaining("8x7");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Level.PERFECT.series(new BoardSize(15, 2), 1))
                .withMessageContaining("6 columns");
    }
}
