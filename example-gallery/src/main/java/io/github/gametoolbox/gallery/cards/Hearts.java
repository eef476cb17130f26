package io.github.gametoolbox.gallery.cards;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A short game of Hearts for three or four. Follow suit if you can. The highest card of the suit that was led takes the
 * trick, and its owner leads to the next. Each heart that you take costs 1, and the queen of spades costs 8.
 *
 * @param hands each seat's cards, in the order of the pack
 * @param trick the cards on the table
 * @param taken the finished tricks
 */
public record Hearts(List<List<Card>> hands, Trick trick, List<Trick> taken) implements TabletopState<Hearts, Card> {

    /** Shuffles and deals. */
    public static Hearts deal(int seats, Dice dice) {
        if (seats < 3 || seats > 4) {
            throw new IllegalArgumentException("Hearts is for 3 or 4 players, not " + seats);
        }
        List<Card> deck = dice.shuffled(pack(seats));
        int each = deck.size() / seats;
        List<List<Card>> hands = IntStream.range(0, seats)
                .mapToObj(seat -> sorted(deck.subList(seat * each, (seat + 1) * each)))
                .toList();
        return new Hearts(hands, Trick.ledBy(0), List.of());
    }

    /** Three players leave out the two lowest clubs, so that the cards go round. */
    static List<Card> pack(int seats) {
        return Card.PACK.subList(Card.PACK.size() % seats, Card.PACK.size());
    }

    static List<Card> sorted(List<Card> hand) {
        return hand.stream()
                .sorted(Comparator.comparing(Card::suit).thenComparing(Card::rank))
                .toList();
    }

    @Override
    public int seats() {
        return hands.size();
    }

    @Override
    public Turn<Card> turn() {
        List<Card> hand = hands.get(seatToPlay());
        if (hand.isEmpty()) {
            return Turn.over(IntStream.range(0, seats())
                    .mapToDouble(seat -> -penalty(seat))
                    .toArray());
        }
        // Not removeIf: the optimising compiler of OpenJDK 17.0.15 crashes on that here.
        List<Card> following = new ArrayList<>();
        for (Card card : hand) {
            if (!trick.cards().isEmpty() && card.suit() == trick.cards().get(0).suit()) {
                following.add(card);
            }
        }
        return Turn.of(seatToPlay(), following.isEmpty() ? hand : following);
    }

    private int seatToPlay() {
        return trick.seatOf(trick.cards().size(), seats());
    }

    int penalty(int seat) {
        return taken.stream()
                .filter(each -> each.taker(seats()) == seat)
                .mapToInt(Trick::penalty)
                .sum();
    }

    @Override
    public Hearts play(Card card) {
        List<Card> hand = new ArrayList<>(hands.get(seatToPlay()));
        hand.remove(card);
        List<List<Card>> rest = new ArrayList<>(hands);
        rest.set(seatToPlay(), List.copyOf(hand));

        Trick grown = trick.with(card);
        if (grown.cards().size() < seats()) {
            return new Hearts(List.copyOf(rest), grown, taken);
        }
        List<Trick> finished = new ArrayList<>(taken);
        finished.add(grown);
        return new Hearts(List.copyOf(rest), Trick.ledBy(grown.taker(seats())), List.copyOf(finished));
    }

    /** A seat sees its own hand and every card that was played. The other hands are dealt anew. */
    @Override
    public Hearts guess(int seat, Dice dice) {
        Memory memory = new Memory(pack(seats()), seats());
        taken.forEach(memory::see);
        memory.see(trick);
        List<Integer> sizes = hands.stream().map(List::size).toList();
        List<List<Card>> guessed = memory.deal(seat, hands.get(seat), sizes, dice);
        return new Hearts(guessed.stream().map(Hearts::sorted).toList(), trick, taken);
    }
}
