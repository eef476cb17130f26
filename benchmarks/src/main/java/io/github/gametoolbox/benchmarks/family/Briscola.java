package io.github.gametoolbox.benchmarks.family;

import static io.github.gametoolbox.ai.tabletop.Pile.STOCK;
import static io.github.gametoolbox.ai.tabletop.Pile.hand;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Pile;
import io.github.gametoolbox.ai.tabletop.Piles;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.learn.Learner;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Briscola for two, on which the learner was never tuned. Each has three cards, and need not follow suit. The winner of a trick
 * draws first and leads. The card that shows the trumps is drawn last, and more than 60 of the 120 points win.
 *
 * @param points what seat 0 has taken, and what seat 1 has
 */
record Briscola(Piles<Briscola.Card> cards, int trumps, int seat, List<Integer> points)
        implements TabletopState<Briscola, Briscola.Card> {
    static final Pile TABLE = Pile.faceUp(0);
    private static final Pile TURNED = Pile.faceUp(1);
    private static final Pile GONE = Pile.faceUp(2);
    private static final int RANKS = 10;
    private static final List<Integer> POINTS = List.of(0, 0, 0, 0, 0, 2, 3, 4, 10, 11);
    private static final List<Card> PACK = IntStream.range(0, 4 * RANKS)
            .mapToObj(i -> new Card(i / RANKS, i % RANKS))
            .toList();

    static final Learner<Briscola> LEARNER = Learner.dealt(Briscola::deal, Briscola::seenBy)
            .withInterchangeable(index -> index < PACK.size() ? index / RANKS : -1);

    /** The ranks go by strength, from the two up to the ace. */
    record Card(int suit, int rank) {
        int points() {
            return POINTS.get(rank);
        }

        boolean beats(Card led, int trumps) {
            return suit == led.suit ? rank > led.rank : suit == trumps;
        }
    }

    static Briscola deal(Dice dice) {
        Piles<Card> cards = Piles.shuffled(PACK, 2, dice)
                .draw(3, STOCK, hand(0))
                .draw(3, STOCK, hand(1))
                .draw(1, STOCK, TURNED);
        return new Briscola(cards, cards.in(TURNED).get(0).suit, 0, List.of(0, 0));
    }

    /** Where each card is, beginning with the trumps, and the points of both. */
    private int[] seenBy(int viewer) {
        int[] places =
                cards.seenBy(viewer, pile -> pile == hand(viewer) ? 1 : pile == GONE ? 2 : pile == TABLE ? 3 : 4);
        int[] numbers = new int[places.length + 2];
        for (int i = 0; i < places.length; i++) {
            numbers[i] = places[(i + trumps * RANKS) % places.length];
        }
        numbers[places.length] = points.get(viewer);
        numbers[places.length + 1] = points.get(1 - viewer);
        return numbers;
    }

    @Override
    public int seats() {
        return 2;
    }

    @Override
    public Turn<Card> turn() {
        int first = Integer.compare(points.get(0), points.get(1));
        return cards.in(hand(seat)).isEmpty() ? Turn.over(first, -first) : Turn.of(seat, cards.in(hand(seat)));
    }

    @Override
    public Briscola play(Card card) {
        Piles<Card> after = cards.move(card, hand(seat), TABLE);
        if (cards.in(TABLE).isEmpty()) {
            return new Briscola(after, trumps, 1 - seat, points);
        }
        Card led = cards.in(TABLE).get(0);
        int winner = card.beats(led, trumps) ? seat : 1 - seat;
        int trick = led.points() + card.points();
        after = after.draw(2, TABLE, GONE);
        if (!after.in(STOCK).isEmpty()) {
            after = after.draw(1, STOCK, hand(winner));
            after = after.draw(1, after.in(STOCK).isEmpty() ? TURNED : STOCK, hand(1 - winner));
        }
        return new Briscola(
                after, trumps, winner, List.of(points.get(0) + (1 - winner) * trick, points.get(1) + winner * trick));
    }

    @Override
    public Briscola guess(int viewer, Dice dice) {
        return new Briscola(cards.guess(viewer, dice), trumps, seat, points);
    }
}
