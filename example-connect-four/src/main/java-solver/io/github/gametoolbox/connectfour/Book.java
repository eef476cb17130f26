package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Solved openings of the standard board. A position and its mirror image share an entry.
 *
 * <p>A line of its file is {@code moves column plies}: the columns played, from 1, or {@code start}; a best column; and the
 * plies until the end, negative if the side to move loses and 0 for a draw. Lines that start with # are comments.
 */
final class Book {
    static final String START = "start";

    private static final String RESOURCE = "book-7x6.txt";

    /** By {@link #code} of the position, with both mirror images entered. */
    private final Map<Long, ScoredMove<Integer>> entries = new HashMap<>();

    private final Bitboard empty = Bitboard.start(BoardSize.STANDARD);

    /** Read when it is first needed. */
    private static final class Shipped {
        static final Book BOOK = parse(shippedText());
    }

    static Book shipped() {
        return Shipped.BOOK;
    }

    static String shippedText() {
        try (InputStream in = Objects.requireNonNull(Book.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Throws IllegalArgumentException, naming the line, if the text is not a book. */
    static Book parse(String text) {
        Book book = new Book();
        int number = 0;
        for (int from = 0; from < text.length(); ) {
            int end = text.indexOf('\n', from);
            String line = text.substring(from, end < 0 ? text.length() : end).trim();
            from = end < 0 ? text.length() : end + 1;
            number++;
            try {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    book.add(line);
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new IllegalArgumentException("Line " + number + " is not an entry of a book.", e);
            }
        }
        return book;
    }

    static String line(String moves, ScoredMove<Integer> best) {
        int plies = best.score().isLoss() ? -best.score().plies() : best.score().plies();
        return (moves.isEmpty() ? START : moves) + " " + (best.move() + 1) + " " + plies;
    }

    void add(String line) {
        int gap = line.indexOf(' ');
        Bitboard position = positionAfter(line.startsWith(START) ? "" : line.substring(0, gap));
        int column = Objects.checkIndex(line.charAt(gap + 1) - '1', empty.size().width());
        int plies = Integer.parseInt(line.substring(gap + 2).trim());
        Score score = plies == 0 ? Score.DRAW : plies > 0 ? Score.win(plies) : Score.loss(-plies);
        entries.put(
                position.layout.mirror(code(position)),
                new ScoredMove<>(empty.size().width() - 1 - column, score));
        entries.put(code(position), new ScoredMove<>(column, score));
    }

    Bitboard positionAfter(String moves) {
        Bitboard position = empty;
        for (int i = 0; i < moves.length(); i++) {
            position = position.play(moves.charAt(i) - '1');
        }
        return position;
    }

    Optional<ScoredMove<Integer>> find(Bitboard position) {
        return position.size().equals(BoardSize.STANDARD)
                ? Optional.ofNullable(entries.get(code(position)))
                : Optional.empty();
    }

    private static long code(Bitboard position) {
        return position.own + position.taken;
    }
}
