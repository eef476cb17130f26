package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.ScoredMove;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes the opening book: every position of up to three moves, and the slow positions that the book's own play reaches.
 *
 * <p>A position is slow if a new engine does not solve it within {@link #SLOW_NODES}. Each entry is appended as soon as it
 * is known, so a run that is stopped goes on from its file.
 */
public final class BookMaker {
    /**
     * This is far less than a move may take. The margin is needed because the book stops at a quick position, and a later
     * position of that game can be slower.
     */
    static final long SLOW_NODES = 500_000;

    static final int COMPLETE_PLIES = 3;

    private static final String HEADER =
            "# Made by `connect-four.jar book`. A line is: moves, best column, plies to the end.\n";

    private final Path file;
    private final Book book;
    private final Minimax<Bitboard, Integer> engine;
    private final Consumer<String> progress;

    /**
     * Reads what the file has so far.
     *
     * @throws IllegalArgumentException if it is not a book, or a setting is out of range
     */
    public BookMaker(Path file, int threads, int tableMegabytes, Consumer<String> progress) throws IOException {
        String text = Files.exists(file) ? Files.readString(file) : "";
        String whole = text.substring(0, text.lastIndexOf('\n') + 1);
        this.file = file;
        this.book = Book.parse(whole);
        this.engine = Minimax.builder(new Tactics(book::find))
                .threads(threads)
                .tableMegabytes(tableMegabytes)
                .build();
        this.progress = progress;
        if (text.isEmpty()) {
            Files.writeString(file, HEADER);
        } else if (!text.startsWith(HEADER.strip())) {
            throw new IllegalArgumentException("It does not start with the first line of a book.");
        } else if (!whole.equals(text)) {
            Files.writeString(file, whole.isEmpty() ? HEADER : whole); // A run was stopped in the middle of a line.
        }
    }

    /** Completes the book. */
    public void run() throws IOException {
        List<List<String>> byPlies = new ArrayList<>(List.of(List.of("")));
        while (byPlies.size() <= COMPLETE_PLIES) {
            byPlies.add(afterEveryMove(byPlies.get(byPlies.size() - 1)));
        }
        for (int plies = COMPLETE_PLIES; plies >= 0; plies--) {
            enter(byPlies.get(plies));
        }
        followOwnPlay(afterEveryMove(afterEveryBestMove(byPlies.get(0))));
        followOwnPlay(afterEveryMove(afterEveryBestMove(byPlies.get(1))));
    }

    /** Starts at positions with the computer to move, and follows each game for as long as its positions are slow. */
    void followOwnPlay(List<String> first) throws IOException {
        for (List<String> positions = first; !positions.isEmpty(); ) {
            positions = afterEveryMove(enter(positions));
        }
    }

    /** Enters those that belong in the book, and gives the positions after their book moves. */
    List<String> enter(List<String> positions) throws IOException {
        List<String> next = new ArrayList<>();
        for (int i = 0; i < positions.size(); i++) {
            String moves = positions.get(i);
            Bitboard position = book.positionAfter(moves);
            if (book.find(position).isEmpty() && (moves.length() <= COMPLETE_PLIES || isSlow(position))) {
                String line = Book.line(moves, solve(position));
                Files.writeString(file, line + "\n", StandardOpenOption.APPEND);
                book.add(line);
                progress.accept(
                        "after " + moves.length() + " moves, " + (i + 1) + " of " + positions.size() + ": " + line);
            }
            book.find(position).ifPresent(best -> next.add(moves + (best.move() + 1)));
        }
        return next;
    }

    /** Where every successor is in the book already, scoring each move is a look-up. */
    private ScoredMove<Integer> solve(Bitboard position) {
        return position.stones() < COMPLETE_PLIES
                ? engine.analyze(position, Limits.none()).get(0)
                : engine.prove(position);
    }

    private static boolean isSlow(Bitboard position) {
        return Minimax.builder(new Tactics())
                .build()
                .tryProve(position, Limits.nodes(SLOW_NODES))
                .isEmpty();
    }

    /** The seed may choose any of the best moves as the computer's first. */
    private List<String> afterEveryBestMove(List<String> positions) {
        List<String> next = new ArrayList<>();
        for (String moves : positions) {
            List<ScoredMove<Integer>> all = engine.analyze(book.positionAfter(moves), Limits.none());
            all.stream()
                    .filter(scored -> scored.score().equals(all.get(0).score()))
                    .forEach(scored -> next.add(moves + (scored.move() + 1)));
        }
        return next;
    }

    /** The games that are still on after one more move, without transpositions and mirror images. */
    private List<String> afterEveryMove(List<String> positions) {
        Map<Long, String> next = new LinkedHashMap<>();
        for (String moves : positions) {
            Bitboard position = book.positionAfter(moves);
            for (int column : position.outcome().isOver() ? List.<Integer>of() : position.moves()) {
                Bitboard after = position.play(column);
                if (!after.outcome().isOver()) {
                    next.putIfAbsent(PositionKey.of(after.layout, after.own, after.taken), moves + (column + 1));
                }
            }
        }
        return List.copyOf(next.values());
    }
}
