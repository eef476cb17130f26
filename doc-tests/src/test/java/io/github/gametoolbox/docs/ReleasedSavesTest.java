package io.github.gametoolbox.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.connectfour.ConnectFour;
import io.github.gametoolbox.docs.SavedGames.Nim;
import io.github.gametoolbox.docs.SavedGames.Race;
import io.github.gametoolbox.docs.SavedGames.Row;
import io.github.gametoolbox.docs.SavedGames.Tokens;
import io.github.gametoolbox.gallery.cards.Hearts;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.gomoku.Gomoku;
import io.github.gametoolbox.gallery.pig.Pig;
import io.github.gametoolbox.gallery.reversi.Reversi;
import io.github.gametoolbox.gallery.sokoban.Levels;
import io.github.gametoolbox.tictactoe.Fifteen;
import io.github.gametoolbox.tictactoe.TicTacToe;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Opens what users have saved with each release. Never write a sample anew.
 *
 * <p>A sample's folder names the release that wrote it. Its name begins with the game, and with "round" or "series". It
 * holds the text of the save, a line of dashes, and the {@link Facts} of the game that was saved.
 */
class ReleasedSavesTest {
    private static final String GALLERY = "io.github.gametoolbox.gallery.";

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/saves"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSaveOpensWholeAndStaysWholeWhenSavedAgain(Path sample) throws Exception {
        String[] name = sample.getFileName().toString().split("\\.", -1);
        String[] parts = Files.readString(sample).split("(?m)^-----\n", -1);
        if (name[1].equals("series")) {
            assertOpens(series(name[0]), parts[0], parts[1]);
        } else {
            Round<?, ?> start = round(name[0]);
            assertThat(Facts.of(start.load(parts[0]))).isEqualTo(parts[1]);
            assertThat(Facts.of(start.load(start.load(parts[0]).save()))).isEqualTo(parts[1]);
        }
    }

    private static void assertOpens(Series<?, ?> series, String save, String facts) {
        series.load(save);
        String again = series.save();
        assertThat(Facts.of(series)).isEqualTo(facts);
        series.load(again);
        assertThat(Facts.of(series)).isEqualTo(facts);
    }

    private static Series<?, ?> series(String game) throws ReflectiveOperationException {
        return seriesFrom(
                switch (game) {
                    case "nim" -> Nim.START;
                    case "tic-tac-toe" -> TicTacToe.start();
                    case "fifteen" -> Fifteen.start();
                    case "connect-four" -> ConnectFour.start(BoardSize.STANDARD);
                    case "connect-four-5x4" -> ConnectFour.start(new BoardSize(5, 4));
                    case "breakthrough" -> constant("breakthrough.Breakthrough", "START");
                    case "checkers" -> Checkers.START;
                    case "gomoku" -> Gomoku.START;
                    case "hex" -> hex(7);
                    case "reversi" -> Reversi.START;
                    default -> throw new IllegalArgumentException("No series is known of " + game);
                });
    }

    private static Round<?, ?> round(String game) throws ReflectiveOperationException {
        return switch (game) {
            case "nim" -> Round.of(Nim.START);
            case "tokens" -> Round.of(Tokens.START);
            case "race" -> Round.of(Race.START, 0);
            case "row" -> Round.dealt(Row::deal, 0);
            case "2048" -> roundFrom(constant("twenty48.Scored", "START"));
            case "backgammon" -> roundFrom(constant("backgammon.Backgammon", "START"));
            case "hearts-for-3" -> Round.dealt((Dice dice) -> Hearts.deal(3, dice), 0);
            case "hearts-for-4" -> Round.dealt((Dice dice) -> Hearts.deal(4, dice), 0);
            case "liars-dice" -> roundFrom(constant("liars.LiarsDice", "START"));
            case "pig" -> Round.of(Pig.to(100), 0);
            case "sokoban" ->
                Round.of(
                        Levels.parse((String) constant("sokoban.Main", "OWN_LEVELS"))
                                .get(2),
                        0);
            default -> throw new IllegalArgumentException("No round is known of " + game);
        };
    }

    @SuppressWarnings("unchecked") // Each start is a state of the kind that its caller names.
    private static <S extends GameState<S, M>, M> Series<?, ?> seriesFrom(Object start) {
        return new Series<S, M>((S) start, state -> state.moves().get(0));
    }

    @SuppressWarnings("unchecked")
    private static <S extends TabletopState<S, M>, M> Round<?, ?> roundFrom(Object start) {
        return Round.<S, M>of((S) start, 0);
    }

    // Some games of the gallery are not public, but their saves count all the same.

    private static Object constant(String type, String name) throws ReflectiveOperationException {
        Field field = Class.forName(GALLERY + type).getDeclaredField(name);
        field.setAccessible(true);
        return field.get(null);
    }

    private static Object hex(int size) throws ReflectiveOperationException {
        Method start = Class.forName(GALLERY + "hex.Hex").getDeclaredMethod("start", int.class);
        start.setAccessible(true);
        return start.invoke(null, size);
    }
}
