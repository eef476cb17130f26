package io.github.gametoolbox.gallery.cards;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A card of the short pack.
 *
 * @param suit its suit
 * @param rank from 7 to 14, which is the ace
 */
public record Card(Suit suit, int rank) {
    public enum Suit {
        CLUBS,
        DIAMONDS,
        SPADES,
        HEARTS
    }

    private static final List<Suit> SUITS = List.of(Suit.values());
    private static final int LOWEST = 7;
    private static final int QUEEN = 12;
    private static final List<String> RANKS = List.of("7", "8", "9", "10", "J", "Q", "K", "A");

    /** All 32 cards, by suit and then by rank. */
    static final List<Card> PACK = SUITS.stream()
            .flatMap(suit -> IntStream.range(0, RANKS.size()).mapToObj(i -> new Card(suit, LOWEST + i)))
            .toList();

    /** {@return what it costs to take this card} The queen of spades costs as much as all the hearts. */
    public int penalty() {
        return suit == Suit.HEARTS ? 1 : suit == Suit.SPADES && rank == QUEEN ? 8 : 0;
    }

    static int penalty(List<Card> cards) {
        int sum = 0;
        for (Card card : cards) {
            sum += card.penalty();
        }
        return sum;
    }

    /** Its place in the pack. */
    int index() {
        return SUITS.indexOf(suit) * RANKS.size() + rank - LOWEST;
    }

    public boolean beats(Card other) {
        return suit == other.suit && rank > other.rank;
    }

    @Override
    public String toString() {
        return RANKS.get(rank - LOWEST) + suit.name().charAt(0);
    }
}
