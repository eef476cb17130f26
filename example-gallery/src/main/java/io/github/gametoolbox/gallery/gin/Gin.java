package io.github.gametoolbox.gallery.gin;

import static io.github.gametoolbox.ai.tabletop.Pile.STOCK;
import static io.github.gametoolbox.ai.tabletop.Pile.hand;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Pile;
import io.github.gametoolbox.ai.tabletop.Piles;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.gallery.gin.Move.Discard;
import io.github.gametoolbox.gallery.gin.Move.Draw;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One deal of Gin Rummy. Draw the upcard or from the stock, and discard. With 10 points of deadwood or fewer you may knock. If only
 * two cards are left in the stock, nobody wins.
 *
 * @param cards the hands, the stock, the upcard and the discards under it
 * @param seat who is to move, or has knocked
 * @param taken the upcard that was taken in this turn, which may not go straight back
 * @param hasKnocked whether the seat has knocked
 */
public record Gin(Piles<Card> cards, int seat, @Nullable Card taken, boolean hasKnocked)
        implements TabletopState<Gin, Move> {
    /** The card that may be taken. */
    public static final Pile UPCARD = Pile.faceUp(0);

    static final int HAND = 10;
    static final int MOST_TO_KNOCK = 10;
    private static final int BONUS = 25;
    private static final List<Move> DRAWS = List.of(Draw.STOCK, Draw.UPCARD);

    /** The upcards that a seat has left lying. At a real table they are all in one pile. */
    static Pile passedBy(int seat) {
        return Pile.faceUp(1 + seat);
    }

    /** Shuffles, deals ten cards each, and turns one up. */
    public static Gin deal(Dice dice) {
        Piles<Card> cards = Piles.shuffled(Card.PACK, 2, dice)
                .draw(HAND, STOCK, hand(0))
                .draw(HAND, STOCK, hand(1))
                .draw(1, STOCK, UPCARD);
        return new Gin(cards, 0, null, false);
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<Move> turn() {
        if (hasKnocked) {
            int points = pointsOfKnocker();
            return seat == 0 ? Turn.over(points, -points) : Turn.over(-points, points);
        }
        if (hasDrawn()) {
            return Turn.ongoing(seat, this::discards);
        }
        return cards.in(STOCK).size() <= 2 ? Turn.over(0, 0) : Turn.of(seat, DRAWS);
    }

    boolean hasDrawn() {
        return cards.in(hand(seat)).size() > HAND;
    }

    private List<Move> discards() {
        Hand hand = handOf(seat);
        List<Move> moves = new ArrayList<>();
        for (Card card : cards.in(hand(seat))) {
            if (!card.equals(taken)) {
                moves.add(new Discard(card, false));
                if (hand.without(card).deadwood() <= MOST_TO_KNOCK) {
                    moves.add(new Discard(card, true));
                }
            }
        }
        return moves;
    }

    Hand handOf(int who) {
        return Hand.of(cards.in(hand(who)));
    }

    /** The difference in deadwood. Gin, which is none at all, earns a bonus. So does a defender who has no more than the knocker. */
    private int pointsOfKnocker() {
        int own = handOf(seat).deadwood();
        int lead = defender().deadwood() - own;
        return own == 0 ? lead + BONUS : lead > 0 ? lead : lead - BONUS;
    }

    /** The other hand after a knock. Nothing can be laid off on a gin. */
    Hand defender() {
        Hand knocker = handOf(seat);
        return knocker.deadwood() == 0 ? handOf(1 - seat) : handOf(1 - seat).layingOffOn(knocker);
    }

    @Override
    public Gin play(Move move) {
        if (move instanceof Discard discard) {
            Piles<Card> after = cards.move(discard.card(), hand(seat), UPCARD);
            return discard.knocks()
                    ? new Gin(after.show(hand(0), 1).show(hand(1), 0), seat, null, true)
                    : new Gin(after, 1 - seat, null, false);
        }
        return move == Draw.UPCARD
                ? new Gin(
                        cards.draw(1, UPCARD, hand(seat)),
                        seat,
                        cards.in(UPCARD).get(0),
                        false)
                : new Gin(cards.draw(1, UPCARD, passedBy(seat)).draw(1, STOCK, hand(seat)), seat, null, false);
    }

    @Override
    public Gin guess(int viewer, Dice dice) {
        return new Gin(cards.guess(viewer, dice), seat, taken, hasKnocked);
    }
}
