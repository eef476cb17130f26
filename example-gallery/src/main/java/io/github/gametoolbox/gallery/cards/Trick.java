package io.github.gametoolbox.gallery.cards;

import java.util.List;

/**
 * The cards on the table.
 *
 * @param cards in the order they were played
 */
public record Trick(List<Card> cards) {
    /** The suit that was led. There must be a card. */
    Card.Suit suit() {
        return cards.get(0).suit();
    }

    /** {@return the highest card of the suit that was led} There must be a card. */
    public Card highest() {
        Card highest = cards.get(0);
        for (Card card : cards) {
            highest = card.beats(highest) ? card : highest;
        }
        return highest;
    }

    public int penalty() {
        return Card.penalty(cards);
    }
}
