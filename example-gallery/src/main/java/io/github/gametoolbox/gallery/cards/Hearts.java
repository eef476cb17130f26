package io.github.gametoolbox.gallery.cards;

import static io.github.gametoolbox.ai.tabletop.Pile.STOCK;
import static io.github.gametoolbox.ai.tabletop.Pile.hand;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.Pile;
import io.github.gametoolbox.ai.tabletop.Piles;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A short game of Hearts for three or four. Follow suit if you can. The highest card of the suit that was led takes the
 * trick, and its owner leads to the next. Each heart that you take costs 1, and the queen of spades costs 8.
 *
 * @param cards the hands, the table, and the tricks that each seat has taken
 * @param leader who leads to this trick
 */
public record Hearts(Piles<Card> cards, int leader) implements TabletopState<Hearts, Card> {
    static final Pile TABLE = Pile.faceUp(0);

    static Pile takenBy(int seat) {
        return Pile.faceUp(1 + seat);
    }

    /** Shuffles and deals. Three players leave out the two lowest clubs, so that the cards go round. */
    public static Hearts deal(int seats, Dice dice) {
        if (seats < 3 || seats > 4) {
            throw new IllegalArgumentException("Hearts is for 3 or 4 players, not " + seats);
        }
        List<Card> pack = Card.PACK.subList(Card.PACK.size() % seats, Card.PACK.size());
        Piles<Card> cards = Piles.shuffled(pack, seats, dice);
        for (int seat = 0; seat < seats; seat++) {
            cards = cards.draw(pack.size() / seats, STOCK, hand(seat));
        }
        return new Hearts(cards, 0);
    }

    @Override
    public int seats() {
        return cards.seats();
    }

    @Override
    public Turn<Card> turn() {
        if (cards.in(hand(seatToPlay())).isEmpty()) {
            return Turn.over(IntStream.range(0, seats())
                    .mapToDouble(seat -> -penalty(seat))
                    .toArray());
        }
        return Turn.ongoing(seatToPlay(), this::legalCards);
    }

    private List<Card> legalCards() {
        List<Card> hand = cards.in(hand(seatToPlay()));
        List<Card> table = cards.in(TABLE);
        // Not removeIf: the optimising compiler of OpenJDK 17.0.15 crashes on that here.
        List<Card> following = new ArrayList<>();
        for (Card card : hand) {
            if (!table.isEmpty() && card.suit() == table.get(0).suit()) {
                following.add(card);
            }
        }
        return following.isEmpty() ? hand : following;
    }

    /** {@return the cards on the table} */
    public Trick trick() {
        return new Trick(cards.in(TABLE));
    }

    private int seatToPlay() {
        return (leader + cards.in(TABLE).size()) % seats();
    }

    int penalty(int seat) {
        return Card.penalty(cards.in(takenBy(seat)));
    }

    @Override
    public Hearts play(Card card) {
        Pile hand = hand(seatToPlay());
        Piles<Card> after = cards.move(card, hand, TABLE);
        Trick trick = new Trick(after.in(TABLE));
        if (card.suit() != trick.suit()) {
            after = after.lacking(hand, other -> other.suit() == trick.suit());
        }
        if (trick.cards().size() < seats()) {
            return new Hearts(after, leader);
        }
        int taker = (leader + trick.cards().indexOf(trick.highest())) % seats();
        return new Hearts(after.draw(seats(), TABLE, takenBy(taker)), taker);
    }

    @Override
    public Hearts guess(int seat, Dice dice) {
        return new Hearts(cards.guess(seat, dice), leader);
    }
}
