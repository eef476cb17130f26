package io.github.gametoolbox.gallery.gin;

/** A turn has two moves: first a card is drawn, and then one is discarded. */
public sealed interface Move {
    /** Where a card is drawn from. */
    enum Draw implements Move {
        STOCK,
        UPCARD;

        @Override
        public String toString() {
            return this == STOCK ? "draw" : "take";
        }
    }

    /**
     * Lays a card face up.
     *
     * @param card the card
     * @param knocks whether that ends the game
     */
    record Discard(Card card, boolean knocks) implements Move {
        @Override
        public String toString() {
            return (knocks ? "knock " : "") + card;
        }
    }
}
