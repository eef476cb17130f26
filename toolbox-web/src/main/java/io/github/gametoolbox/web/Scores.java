package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.play.ScoreCard;
import io.github.gametoolbox.ai.play.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The score cards of a page, as the browser stores them: "3 won, 0 drawn, 1 lost". With three or more players each has such a card,
 * after a semicolon. A game for one may add "; best 245.0".
 *
 * @param cards of the first player alone, unless there are three or more
 * @param best the highest payoff of a game for one
 */
record Scores(List<ScoreCard> cards, @Nullable Double best) {

    /** A save has the same words, so this finds the cards in either. */
    private static final Pattern CARD = Pattern.compile("(\\d{1,8}) won, (\\d{1,8}) drawn, (\\d{1,8}) lost");

    private static final Pattern BEST = Pattern.compile("; best (-?\\d+\\.\\d+(E-?\\d+)?)");

    /** The first that a text has. What it lacks is blank. */
    static Scores in(String text, int players) {
        Matcher card = CARD.matcher(text);
        List<ScoreCard> cards = new ArrayList<>();
        while (cards.size() < (players > 2 ? players : 1)) {
            cards.add(
                    card.find()
                            ? new ScoreCard(
                                    Integer.parseInt(card.group(1)),
                                    Integer.parseInt(card.group(2)),
                                    Integer.parseInt(card.group(3)))
                            : new ScoreCard(0, 0, 0));
        }
        Matcher best = BEST.matcher(text);
        return new Scores(cards, best.find() ? Double.valueOf(best.group(1)) : null);
    }

    /** These, with the session's cards. */
    Scores of(Session<?, ?> session) {
        return new Scores(
                IntStream.range(0, cards.size()).mapToObj(session::scoreCard).toList(), best);
    }

    Scores after(double payoff) {
        return new Scores(cards, best == null ? payoff : Math.max(best, payoff));
    }

    void giveTo(Session<?, ?> session) {
        for (int player = 0; player < cards.size(); player++) {
            session.setScoreCard(player, cards.get(player));
        }
    }

    @Override
    public String toString() {
        return cards.stream()
                        .map(card -> card.wins() + " won, " + card.draws() + " drawn, " + card.losses() + " lost")
                        .collect(Collectors.joining("; "))
                + (best == null ? "" : "; best " + best);
    }
}
