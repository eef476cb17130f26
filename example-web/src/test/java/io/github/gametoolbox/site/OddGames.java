package io.github.gametoolbox.site;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.web.Clicks;
import io.github.gametoolbox.web.Look;
import io.github.gametoolbox.web.Scene;
import io.github.gametoolbox.web.WebGame;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Games that are written as no example is. */
public final class OddGames {
    private OddGames() {}

    /** Each side adds a letter. Its moves come in another order each time, as those of a set may in another Worker. */
    record Word(String letters, Side turn) implements GameState<Word, String> {
        @Override
        public List<String> moves() {
            List<String> moves = new ArrayList<>(List.of("a", "b", "c", "d", "e", "f"));
            Collections.shuffle(moves);
            return moves;
        }

        @Override
        public Word play(String letter) {
            return new Word(letters + letter, turn.other());
        }

        @Override
        public Outcome outcome() {
            return letters.length() == 8 ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    private static WebGame<Word, String> word(Supplier<String> caption) {
        return WebGame.of(
                "odd-word",
                new Word("", Side.FIRST),
                word -> Scene.of(new Grid2D<>(1, 1, Look.EMPTY))
                        .withCaption("[" + word.letters() + "] " + caption.get()),
                (word, letter) -> Clicks.button(letter));
    }

    /** What Java gives where TeaVM, left alone, gives something else or ends the program. */
    static String oddJava(int zero) {
        List<Supplier<Object>> trials = List.of(
                () -> (new int[2])[zero - 1],
                () -> (new String[1])[zero].length(),
                () -> (Integer) List.<Object>of("text").get(zero),
                () -> 1 / zero,
                () -> 1L % zero,
                () -> (Integer.MIN_VALUE + zero) / (zero - 1),
                () -> Math.round(zero - 2.5),
                () -> Math.rint(zero + 2.5));
        List<Object> results = new ArrayList<>();
        for (Supplier<Object> trial : trials) {
            try {
                results.add(trial.get());
            } catch (RuntimeException thrown) {
                results.add(thrown.getClass().getSimpleName());
            }
        }
        return results.toString();
    }

    private static String resource(String name) {
        try (InputStream in = OddGames.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).trim();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It loads a resource that it does not name, and has two levels that throw. */
    public static final class Playable implements Supplier<WebGame<Word, String>> {
        @Override
        public WebGame<Word, String> get() {
            return word(() -> oddJava(0))
                    .withTitle(resource("odd-title.txt"))
                    .withLevel("own", seed -> word -> {
                        throw new IllegalStateException("my own words");
                    })
                    .withLevel("steady", seed -> word -> {
                        assert word == null;
                        return "f";
                    })
                    .withLevel(
                            "index",
                            seed -> word -> (new String[0])[word.letters().length()]);
        }
    }

    /** It loads one resource at once, and another in the same way when the computer moves. */
    public static final class LoadsLate implements Supplier<WebGame<Word, String>> {
        @Override
        public WebGame<Word, String> get() {
            return word(() -> "")
                    .withTitle(resource("odd-title.txt"))
                    .withLevel("late", seed -> word -> resource("odd-book.txt"));
        }
    }

    /** It works out the name of a resource when the computer moves. */
    public static final class LoadsByNumber implements Supplier<WebGame<Word, String>> {
        @Override
        public WebGame<Word, String> get() {
            return word(() -> "")
                    .withLevel(
                            "late",
                            seed -> word -> resource("book-" + word.letters().length()));
        }
    }

    /** It reads a file when the computer moves. */
    public static final class ReadsAFile implements Supplier<WebGame<Word, String>> {
        @Override
        public WebGame<Word, String> get() {
            return word(() -> "").withLevel("file", seed -> word -> Files.exists(Path.of("book.txt")) ? "a" : "b");
        }
    }
}
