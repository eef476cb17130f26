package io.github.gametoolbox.gallery.cards;

import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.ai.tabletop.Pile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Hearts in words, for a person in seat 0. */
final class HeartsView implements SeatView<Hearts, Card> {
    private static final List<String> NAMES = List.of("You", "West", "North", "East");

    @Override
    public String draw(Hearts game, int seat, boolean colour) {
        StringBuilder text = new StringBuilder();
        List<Card> taken = game.cards().in(Hearts.takenBy(game.leader()));
        if (!taken.isEmpty()) {
            List<Card> last = new ArrayList<>(taken.subList(taken.size() - game.seats(), taken.size()));
            Collections.reverse(last); // It was taken from the top.
            text.append("Last trick: %s. %s took it.\n".formatted(cards(last), seatName(game.leader())));
        }
        text.append("Penalties:  ").append(eachSeat(game.seats(), game::penalty));
        text.append("\nTable:      ").append(cards(game.trick().cards()));
        return text.append("\nYour hand:  ")
                .append(cards(game.cards().in(Pile.hand(seat))))
                .toString();
    }

    private static String cards(List<Card> cards) {
        return cards.isEmpty() ? "-" : cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }

    private String eachSeat(int seats, IntFunction<Integer> penalty) {
        return IntStream.range(0, seats)
                .mapToObj(seat -> seatName(seat) + " " + penalty.apply(seat))
                .collect(Collectors.joining(", "));
    }

    @Override
    public Card parse(Hearts game, List<Card> legal, String text) {
        Card card = Card.PACK.stream()
                .filter(each -> name(each).equalsIgnoreCase(text))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(
                        "\"" + text + "\" is not a card. Type a rank from 7 to A and then C, D, S or H, such as QS."));
        if (!game.cards().in(Pile.hand(game.turn().seat())).contains(card)) {
            throw new IllegalArgumentException(card + " is not in your hand.");
        }
        if (!legal.contains(card)) {
            throw new IllegalArgumentException("You must follow suit: %s was led, and you hold %s."
                    .formatted(game.trick().cards().get(0), cards(legal)));
        }
        return card;
    }

    @Override
    public String seatName(int seat) {
        return NAMES.get(seat);
    }

    /** Cards are played face up. */
    @Override
    public boolean isSeenBy(Hearts game, Card card, int seat) {
        return true;
    }

    @Override
    public String announce(Hearts before, int seat, Card card) {
        return seat == 0 ? "" : seatName(seat) + " plays " + card + ".";
    }

    @Override
    public String result(Hearts end, List<Double> payoffs) {
        return "The lowest penalty wins: "
                + eachSeat(payoffs.size(), seat -> -payoffs.get(seat).intValue()) + ".";
    }
}
