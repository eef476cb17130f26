package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.Words;
import java.util.List;

/**
 * What an {@link Arena.Tabletop} found: the average payoffs of the player and its opponents, and the player's lead with its
 * 95% interval.
 *
 * <p>The games that share their dice are not independent, so the interval treats each such set as one sample. As in a
 * {@link Match}, it also counts four imaginary sets, two for the player and two against, with the largest lead seen. If no
 * game had a lead, nothing says how large one could be, and the interval is infinite.
 */
public final class Standing {
    /** One game of a set: the player's payoff, the average of its opponents', and its share of the win. */
    record Game(double own, double others, double win, int unfinished) {}

    private static final double ROUNDING = 1e-14;

    private final int sets;
    private final int games;
    private final int unfinished;
    private final double wins;

    /** Sums over the sets. */
    private final double payoffs;

    private final double leads;
    private final double squaredLeads;

    /** The largest lead of a set and of a single game, for or against the player. */
    private final double widestSet;

    private final double widestGame;
    private final double largestPayoff;

    /** The standing after one set. */
    Standing(List<Game> set) {
        sets = 1;
        games = set.size();
        unfinished = set.stream().mapToInt(Game::unfinished).sum();
        wins = set.stream().mapToDouble(Game::win).reduce(0, Double::sum);
        payoffs = set.stream().mapToDouble(Game::own).reduce(0, Double::sum) / games;
        leads = set.stream().mapToDouble(game -> game.own - game.others).reduce(0, Double::sum) / games;
        squaredLeads = leads * leads;
        largestPayoff = set.stream()
                .mapToDouble(game -> Math.max(Math.abs(game.own), Math.abs(game.others)))
                .reduce(0, Math::max);
        widestSet = Math.abs(leads);
        widestGame = set.stream()
                .mapToDouble(game -> Math.abs(game.own - game.others))
                .reduce(0, Math::max);
    }

    /** The standing after the sets of both. */
    Standing(Standing earlier, Standing later) {
        sets = earlier.sets + later.sets;
        games = earlier.games + later.games;
        unfinished = earlier.unfinished + later.unfinished;
        wins = earlier.wins + later.wins;
        payoffs = earlier.payoffs + later.payoffs;
        leads = earlier.leads + later.leads;
        squaredLeads = earlier.squaredLeads + later.squaredLeads;
        largestPayoff = Math.max(earlier.largestPayoff, later.largestPayoff);
        widestSet = Math.max(earlier.widestSet, later.widestSet);
        widestGame = Math.max(earlier.widestGame, later.widestGame);
    }

    /**
     * {@return the share of the games that the player won, from 0 to 1} The highest payoff wins, and seats that tie share the
     * win. So among four equal players each has 0.25. In a game for one, the player must beat what the opponent got with the same
     * dice.
     */
    public double winRate() {
        return wins / games;
    }

    /**
     * {@return how many games were stopped at the arena's limit of plies} They paid every seat 0. In a game for one, the
     * opponent's games count too.
     */
    public int unfinished() {
        return unfinished;
    }

    /** {@return the player's average payoff in a game} */
    public double payoff() {
        return withoutRounding(payoffs / sets);
    }

    /** {@return the player's average payoff, less that of an opponent} */
    public double lead() {
        return withoutRounding(leads / sets);
    }

    /** Thirds and tenths that should cancel leave a trace in the last bit. */
    private double withoutRounding(double mean) {
        return Math.abs(mean) <= ROUNDING * largestPayoff ? 0 : mean;
    }

    /** {@return the lower end of the lead's interval} Above 0, the player is the stronger. */
    public double leadAtLeast() {
        return endOfInterval(-1);
    }

    /** {@return the upper end of the lead's interval} Below 0, the player is the weaker. */
    public double leadAtMost() {
        return endOfInterval(1);
    }

    private double endOfInterval(int sign) {
        // Sets that all came out level, but for rounding, say nothing of how far apart they could be.
        double scale = widestSet > widestGame * 1e-9 ? widestSet : widestGame;
        return withoutRounding(scale) == 0
                ? sign * Double.POSITIVE_INFINITY
                : Match.endOfInterval(sign, sets, leads, squaredLeads, scale);
    }

    /** {@return words such as "200 games: payoff 0.61, lead +0.22 (+0.09 to +0.34)"} */
    @Override
    public String toString() {
        return games + " games" + (unfinished > 0 ? " (" + unfinished + " unfinished)" : "") + ": payoff "
                + Words.number(payoff()) + ", lead " + signed(lead()) + " (" + signed(leadAtLeast()) + " to "
                + signed(leadAtMost()) + ")";
    }

    private static String signed(double lead) {
        return (lead > 0 ? "+" : "") + Words.number(lead).replace("Infinity", "infinity");
    }
}
