package io.github.gametoolbox.web;

import java.util.Objects;

/**
 * What the page says about a move or a roll, below the board. See {@link WebGame#withNews}. It is never taken for HTML.
 *
 * <pre>{@code
 * News.by(seat, "had to pass");   // "You had to pass." or "The computer had to pass."
 * }</pre>
 */
public final class News {

    /** For a move that needs no words. */
    public static final News NONE = of("");

    /**
     * Finds the words for a move.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     */
    @FunctionalInterface
    public interface Teller<S, M> {
        /**
         * Tells of one move. What the person cannot see is made up in both positions, so the move may not be legal in the first.
         *
         * @param before the position before it
         * @param move that of a seat, or of chance
         * @param after the position after it
         * @return the news, or {@link #NONE}
         */
        News tell(S before, M move, S after);
    }

    final int seat;
    final String words;

    private News(int seat, String words) {
        this.seat = seat;
        this.words = Objects.requireNonNull(words, "words");
    }

    /**
     * Tells what somebody did. The page puts the name in front.
     *
     * @param seat whom it is about
     * @param deed in the past tense, which fits any name, such as "rolled a 4"
     * @return the news
     * @throws IllegalArgumentException if the seat is not from 0 to 5
     */
    public static News by(int seat, String deed) {
        return new News(Seats.checked(seat), deed);
    }

    /**
     * Tells something about nobody.
     *
     * @param words such as "The stock was shuffled"
     * @return the news
     */
    public static News of(String words) {
        return new News(Seats.NOBODY, words);
    }
}
