package io.github.gametoolbox.gallery.cards;

import java.util.ArrayList;
import java.util.List;

/**
 * The cards on the table.
 *
 * @param leader the seat that plays the first card
 * @param cards in the order they were played
 */
public record Trick(int leader, List<Card> cards) {
    static Trick ledBy(int seat) {
        return new Trick(seat, List.of());
    }

    Trick with(Card card) {
        List<Card> more = new ArrayList<>(cards);
        more.add(card);
        return new Trick(leader, List.copyOf(more));
    }

    /** {@return the highest card of the suit that was led} There must be a card. */
    public Card highest() {
        Card highest = cards.get(0);
        for (Card card : cards) {
            highest = card.beats(highest) ? card : highest;
        }
        return highest;
    }

    /** Who plays the card with this index. */
    int seatOf(int index, int seats) {
        return (leader + index) % seats;
    }

    int taker(int seats) {
        return seatOf(cards.indexOf(highest()), seats);
    }

    public int penalty() {
        return cards.stream().mapToInt(Card::penalty).sum();
    }
}
