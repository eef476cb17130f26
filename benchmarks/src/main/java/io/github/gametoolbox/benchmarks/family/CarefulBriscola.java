package io.github.gametoolbox.benchmarks.family;

import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.benchmarks.family.Briscola.Card;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Plays Briscola by the usual advice: lead what is cheap, take points with a higher card of the suit, and spend a trump only on a
 * trick that has points, or to save an ace or a three.
 */
final class CarefulBriscola implements Strategy<Briscola, Card> {
    private static final int COST_OF_A_TRUMP = 5;

    @Override
    public Card choose(Briscola game) {
        List<Card> hand = game.turn().moves();
        List<Card> table = game.cards().in(Briscola.TABLE);
        return Collections.max(
                hand,
                Comparator.comparing(
                                (Card card) -> table.isEmpty() ? -cost(card, game) : gain(card, table.get(0), game))
                        .thenComparing(card -> -card.rank()));
    }

    private static int cost(Card card, Briscola game) {
        return card.points() + (card.suit() == game.trumps() ? COST_OF_A_TRUMP : 0);
    }

    /** A trump's own points are safe anyway, so they are no gain. */
    private static int gain(Card card, Card led, Briscola game) {
        if (!card.beats(led, game.trumps())) {
            return -led.points() - cost(card, game);
        }
        return led.points() + (card.suit() == game.trumps() ? -COST_OF_A_TRUMP - card.points() / 2 : card.points());
    }
}
