package io.github.gametoolbox.ai.tabletop;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What never changes in a game with {@link Piles}: the cards, and how many seats look at them. */
final class Pack<C> {
    final List<C> cards;

    /** A bit for each seat. */
    final int everybody;

    /** For each card, the index of the next equal one, or -1. */
    final int[] nextCopy;

    private final Map<C, Integer> firstCopies = new HashMap<>();

    Pack(List<C> cards, int seats) {
        if (cards.size() > Slots.MOST_CARDS || seats < 1 || seats > Pile.HANDS) {
            throw new IllegalArgumentException("Piles take up to " + Slots.MOST_CARDS + " cards and 1 to " + Pile.HANDS
                    + " seats, but got " + cards.size() + " cards and " + seats + " seats");
        }
        this.cards = List.copyOf(cards);
        everybody = (1 << seats) - 1;
        nextCopy = new int[cards.size()];
        for (int i = nextCopy.length - 1; i >= 0; i--) {
            nextCopy[i] = indexOf(cards.get(i));
            firstCopies.put(cards.get(i), i);
        }
    }

    /** That of the first equal card, or -1. */
    int indexOf(C card) {
        return firstCopies.getOrDefault(card, -1);
    }

    int seats() {
        return Integer.bitCount(everybody);
    }

    int bitOf(int seat) {
        if (seat < 0 || seat >= seats()) {
            throw new IllegalArgumentException(
                    "There is no seat " + seat + ". The seats go from 0 to " + (seats() - 1) + ".");
        }
        return 1 << seat;
    }

    /** The seats that see all that comes to a pile. */
    int watchers(Pile pile) {
        return pile.isHand() ? bitOf(pile.id) : pile.isFaceDown() ? 0 : everybody;
    }
}
