package io.github.gametoolbox.benchmarks.family;

import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Pile;
import io.github.gametoolbox.gallery.gin.Card;
import io.github.gametoolbox.gallery.gin.Gin;
import io.github.gametoolbox.gallery.gin.Hand;
import io.github.gametoolbox.gallery.gin.Move;
import io.github.gametoolbox.gallery.gin.Move.Discard;
import io.github.gametoolbox.gallery.gin.Move.Draw;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Plays Gin Rummy by the usual advice: take the upcard only for a meld, and knock as soon as possible. Discard what leaves the
 * least deadwood, and of equal cards the one with the fewest neighbours.
 */
final class CarefulGin implements Strategy<Gin, Move> {
    @Override
    public Move choose(Gin game) {
        List<Card> cards = game.cards().in(Pile.hand(game.seat()));
        List<Move> moves = game.turn().moves();
        if (moves.contains(Draw.STOCK)) {
            return helps(game.cards().in(Gin.UPCARD).get(0), cards) ? Draw.UPCARD : Draw.STOCK;
        }
        Hand hand = Hand.of(cards);
        return moves.stream()
                .map(Discard.class::cast)
                .min(Comparator.comparing((Discard discard) ->
                                hand.without(discard.card()).deadwood())
                        .thenComparing(discard -> !discard.knocks())
                        .thenComparing(discard -> neighbours(discard.card(), cards)))
                .orElseThrow();
    }

    private static boolean helps(Card upcard, List<Card> cards) {
        List<Card> more = new ArrayList<>(cards);
        more.add(upcard);
        Hand after = Hand.of(more);
        return after.deadwood() < Hand.of(cards).deadwood()
                && after.melds().stream().anyMatch(meld -> meld.contains(upcard));
    }

    private static long neighbours(Card card, List<Card> cards) {
        return cards.stream()
                .filter(other -> Math.abs(other.rank() - card.rank()) <= (other.suit() == card.suit() ? 2 : 0))
                .count();
    }
}
