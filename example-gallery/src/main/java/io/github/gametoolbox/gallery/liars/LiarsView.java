package io.github.gametoolbox.gallery.liars;

import io.github.gametoolbox.ai.play.SeatView;
import io.github.gametoolbox.gallery.liars.Move.Bid;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Liar's dice in words, for a person in seat 0. */
final class LiarsView implements SeatView<LiarsDice, Move> {
    private static final List<String> NUMBERS = List.of("one", "two", "three", "four", "five", "six");
    private static final Pattern BID = Pattern.compile("(\\d) *x? *(\\d)(?:'?s|es)?");

    @Override
    public String draw(LiarsDice game, int seat, boolean colour) {
        String cups =
                "Your die: [%d]   The computer's: [%s]".formatted(game.die(0), game.isCalled() ? game.die(1) : "?");
        StringJoiner bids = new StringJoiner(", ", "\nBids: ", "").setEmptyValue("");
        List<Bid> made = game.bids();
        for (int turn = 0; turn < made.size(); turn++) {
            bids.add((turn % 2 == 0 ? "you " : "computer ") + made.get(turn));
        }
        return game.isCalled() ? cups : cups + bids;
    }

    @Override
    public String choices(LiarsDice game, List<Move> moves) {
        String bids = moves.size() == 2 ? name(moves.get(0)) : moves.get(0) + " to 2x6";
        return game.bids().isEmpty() ? bids : moves.size() == 1 ? "liar" : bids + ", or liar";
    }

    /** Reads "2x5", "2 5", "two fives" and the like, and "liar" or "l". */
    @Override
    public Move parse(LiarsDice game, List<Move> moves, String text) {
        String typed = text.toLowerCase(Locale.ROOT);
        if (typed.matches("l|liar!*|call")) {
            require(moves.contains(Move.LIAR), "Nobody has bid yet.");
            return Move.LIAR;
        }
        for (int number = 1; number <= NUMBERS.size(); number++) {
            typed = typed.replace(NUMBERS.get(number - 1), String.valueOf(number));
        }
        Matcher numbers = BID.matcher(typed);
        require(numbers.matches(), "Type a bid as 2x5, 2 5 or two fives. To doubt the last bid, type liar.");
        Bid bid = new Bid(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
        require(bid.count() == 1 || bid.count() == 2, "There are two dice, so bid one or two of a face.");
        require(bid.face() >= 1 && bid.face() <= 6, "The faces go from 1 to 6.");
        if (!moves.contains(bid)) {
            throw new IllegalArgumentException("Bid more than " + inWords(game.lastBid()) + ", or type liar.");
        }
        return bid;
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new IllegalArgumentException(problem);
        }
    }

    /** Bids are spoken aloud, and dice fall under the cups. */
    @Override
    public boolean isSeenBy(LiarsDice game, Move move, int seat) {
        return !(move instanceof Move.Roll);
    }

    @Override
    public String announce(LiarsDice before, int seat, Move move) {
        return seat == 0
                ? ""
                : move instanceof Bid bid ? "The computer bids " + inWords(bid) + "." : "The computer calls: liar!";
    }

    /** The person's own roll is drawn with the cups. */
    @Override
    public String announceChance(LiarsDice before, Move roll) {
        return "";
    }

    @Override
    public String result(LiarsDice end, List<Double> payoffs) {
        int found = end.showing(end.lastBid().face());
        return "The bid was %s, and there %s. %s"
                .formatted(
                        inWords(end.lastBid()),
                        List.of("are none", "is one", "are two").get(found),
                        payoffs.get(0) > 0 ? "You win!" : "The computer wins.");
    }

    private static String inWords(Bid bid) {
        String plural = bid.count() == 1 ? "" : bid.face() == 6 ? "es" : "s";
        return NUMBERS.get(bid.count() - 1) + " " + NUMBERS.get(bid.face() - 1) + plural;
    }
}
