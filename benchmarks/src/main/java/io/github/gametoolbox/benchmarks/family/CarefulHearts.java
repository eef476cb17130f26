package io.github.gametoolbox.benchmarks.family;

import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.gallery.cards.Card;
import io.github.gametoolbox.gallery.cards.Hearts;
import io.github.gametoolbox.gallery.cards.Trick;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Plays Hearts by the usual advice: lead low, duck under the trick, and throw away what is dangerous. */
final class CarefulHearts implements Strategy<Hearts, Card> {
    private static final int QUEEN = 12;

    /** The queen of spades, the spades that could catch her, and then high cards, hearts before their equals. */
    private static final Comparator<Card> DANGER = Comparator.comparing(CarefulHearts::isTheQueen)
            .thenComparing(card -> card.suit() == Card.Suit.SPADES && card.rank() > QUEEN)
            .thenComparing(card -> card.rank() + 3 * card.penalty());

    private static boolean isTheQueen(Card card) {
        return card.penalty() > 1;
    }

    @Override
    public Card choose(Hearts game) {
        List<Card> legal = game.turn().moves();
        Trick trick = game.trick();
        if (trick.cards().isEmpty()) {
            return Collections.min(legal, DANGER);
        }
        List<Card> losing =
                legal.stream().filter(card -> !card.beats(trick.highest())).toList();
        List<Card> cheap = legal.stream().filter(card -> card.penalty() == 0).toList();
        boolean isLast = trick.cards().size() == game.seats() - 1;
        boolean canThrowPenalty = losing.stream().anyMatch(card -> card.penalty() > 0);
        if (isLast && trick.penalty() == 0 && !cheap.isEmpty() && !canThrowPenalty) {
            return Collections.max(cheap, DANGER); // A clean trick is a free chance to shed a high card.
        }
        if (!losing.isEmpty()) {
            return Collections.max(losing, DANGER);
        }
        return isLast ? Collections.max(cheap.isEmpty() ? legal : cheap, DANGER) : Collections.min(legal, DANGER);
    }
}
