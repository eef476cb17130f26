package io.github.gametoolbox.gallery.gin;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One of the 52 cards.
 *
 * @param suit from 0 to 3: clubs, diamonds, hearts, spades
 * @param rank from 1, the ace, to 13, the king
 */
public record Card(int suit, int rank) {
    static final int SUITS = 4;
    static final int RANKS = 13;
    private static final List<String> NAMES = List.of("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K");

    /** By suit, and then by rank. */
    static final List<Card> PACK = IntStream.range(0, SUITS * RANKS)
            .mapToObj(index -> new Card(index / RANKS, 1 + index % RANKS))
            .toList();

    /** {@return what the card costs if it is in no meld} */
    public int points() {
        return Math.min(rank, 10);
    }

    /** Its place in the pack. */
    int index() {
        return suit * RANKS + rank - 1;
    }

    /** Such as "Q♠". */
    String name() {
        return NAMES.get(rank - 1) + "♣♦♥♠".charAt(suit);
    }

    @Override
    public String toString() {
        return NAMES.get(rank - 1) + "CDHS".charAt(suit);
    }
}
