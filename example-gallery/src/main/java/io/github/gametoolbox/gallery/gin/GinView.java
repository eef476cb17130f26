package io.github.gametoolbox.gallery.gin;

import static io.github.gametoolbox.ai.tabletop.Pile.STOCK;
import static io.github.gametoolbox.ai.tabletop.Pile.hand;

import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.gallery.gin.Move.Discard;
import io.github.gametoolbox.gallery.gin.Move.Draw;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Gin Rummy in words, for a person in seat 0. */
final class GinView implements SeatView<Gin, Move> {
    @Override
    public String draw(Gin game, int seat, boolean colour) {
        if (game.hasKnocked()) {
            return "The computer: " + sorted(game, 1) + "\nYou:          " + sorted(game, 0);
        }
        List<Card> buried = new ArrayList<>(game.cards().in(Gin.passedBy(0)));
        buried.addAll(game.cards().in(Gin.passedBy(1)));
        buried.sort(Comparator.comparing(Card::rank));
        return "Discards:  " + names(buried)
                + "\nUpcard:    " + names(game.cards().in(Gin.UPCARD))
                + "\nStock:     " + game.cards().in(STOCK).size() + " cards"
                + "\nYour hand: " + sorted(game, seat);
    }

    /** The melds in brackets, and then the rest by rank. */
    private static String sorted(Gin game, int seat) {
        Hand hand = game.hasKnocked() && seat != game.seat() ? game.defender() : game.handOf(seat);
        List<Card> rest = new ArrayList<>(game.cards().in(hand(seat)));
        StringBuilder text = new StringBuilder();
        for (List<Card> meld : hand.melds()) {
            text.append('[').append(names(meld)).append("] ");
            rest.removeAll(meld);
        }
        rest.sort(Comparator.comparing(Card::rank));
        return text + (rest.isEmpty() ? "" : names(rest) + " ") + "(deadwood " + hand.deadwood() + ")";
    }

    private static String names(List<Card> cards) {
        return cards.isEmpty() ? "-" : cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }

    @Override
    public String choices(Gin game, List<Move> moves) {
        if (!game.hasDrawn()) {
            return "d to draw, t to take the upcard";
        }
        return moves.stream()
                .filter(move -> move instanceof Discard discard && discard.knocks())
                .min(Comparator.comparing(
                        move -> game.play(move).handOf(game.seat()).deadwood()))
                .map(knock -> "a card to discard, or " + knock)
                .orElse("a card to discard");
    }

    @Override
    public Move parse(Gin game, List<Move> legal, String text) {
        String typed = text.toLowerCase(Locale.ROOT);
        if (!game.hasDrawn()) {
            return legal.stream()
                    .filter(draw -> name(draw).startsWith(typed))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "Draw first: type d to draw from the stock, or t to take the upcard."));
        }
        String name = typed.replaceFirst("^knock\\s*", "");
        Card card = Card.PACK.stream()
                .filter(each -> each.toString().equalsIgnoreCase(name))
                .findAny()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "Name the card to discard: a rank from A to K and then C, D, H or S, such as 10H or knock QS."));
        Discard discard = new Discard(card, !name.equals(typed));
        if (!legal.contains(discard)) {
            throw new IllegalArgumentException(objection(game, card));
        }
        return discard;
    }

    private static String objection(Gin game, Card card) {
        if (!game.cards().in(hand(game.seat())).contains(card)) {
            return card + " is not in your hand.";
        }
        return card.equals(game.taken())
                ? "You have just taken " + card + ", so it cannot go back."
                : "That leaves %d points of deadwood. To knock you need %d or fewer."
                        .formatted(game.handOf(game.seat()).without(card).deadwood(), Gin.MOST_TO_KNOCK);
    }

    @Override
    public String seatName(int seat) {
        return seat == 0 ? "You" : "The computer";
    }

    /** A move says where a card is drawn from, and not which it is. */
    @Override
    public boolean isSeenBy(Gin game, Move move, int seat) {
        return true;
    }

    @Override
    public String announce(Gin before, int seat, Move move) {
        if (seat == 0) {
            return "";
        }
        if (move instanceof Discard discard) {
            return "The computer discards " + discard.card() + (discard.knocks() ? " and knocks." : ".");
        }
        return move == Draw.STOCK
                ? "The computer draws from the stock."
                : "The computer takes " + names(before.cards().in(Gin.UPCARD)) + ".";
    }

    @Override
    public String result(Gin end, List<Double> payoffs) {
        if (!end.hasKnocked()) {
            return "The stock has run out, so nobody wins.";
        }
        String how = end.handOf(end.seat()).deadwood() == 0 ? "Gin! " : payoffs.get(end.seat()) < 0 ? "Undercut! " : "";
        int points = payoffs.get(0).intValue();
        return how + (points > 0 ? "You win by " : "The computer wins by ") + Math.abs(points) + ".";
    }
}
