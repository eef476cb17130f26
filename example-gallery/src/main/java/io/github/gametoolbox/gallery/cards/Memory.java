package io.github.gametoolbox.gallery.cards;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.gallery.cards.Card.Suit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What a careful player learns from the tricks: which cards are still out, and who has run out of which suit. */
final class Memory {
    private final List<Card> unplayed;
    private final List<Set<Suit>> lacking = new ArrayList<>();

    Memory(List<Card> pack, int seats) {
        unplayed = new ArrayList<>(pack);
        for (int seat = 0; seat < seats; seat++) {
            lacking.add(EnumSet.noneOf(Suit.class));
        }
    }

    void see(Trick trick) {
        List<Card> cards = trick.cards();
        for (int i = 0; i < cards.size(); i++) {
            unplayed.remove(cards.get(i));
            Suit led = cards.get(0).suit();
            if (cards.get(i).suit() != led) {
                lacking.get(trick.seatOf(i, lacking.size())).add(led);
            }
        }
    }

    /**
     * Deals hands of the given sizes that fit all this, for a seat that knows its own. Those who lack the most suits are
     * served first. If somebody is left with cards that they cannot have, it shuffles again.
     */
    List<List<Card>> deal(int seat, List<Card> ownHand, List<Integer> sizes, Dice dice) {
        List<Card> unseen = new ArrayList<>(unplayed);
        unseen.removeAll(ownHand);
        List<Integer> others = IntStream.range(0, sizes.size())
                .filter(other -> other != seat)
                .boxed()
                .sorted(Comparator.comparing(other -> -lacking.get(other).size()))
                .toList();
        List<List<Card>> hands = new ArrayList<>(Collections.nCopies(sizes.size(), ownHand));
        List<Card> deck;
        do {
            deck = unseen;
            for (int other : others) {
                deck = dice.shuffled(deck);
                List<Card> hand = deck.stream()
                        .filter(card -> !lacking.get(other).contains(card.suit()))
                        .limit(sizes.get(other))
                        .toList();
                hands.set(other, hand);
                deck.removeAll(hand);
            }
        } while (!deck.isEmpty());
        return hands;
    }
}
