package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.Words;

/**
 * What an {@link Arena.Tabletop} found: the average payoffs of the player and its opponents, and the player's lead with its
 * 95% interval.
 *
 * <p>The games that share their dice are not independent, so the interval treats each such set as one sample. As in a
 * {@link Match}, it also counts four imaginary sets, two for the player and two against, with the largest lead seen.
 */
public final class Standing {
    static final Standing NO_GAMES = new Standing(0, 0, 0, 0, 0, 0, 0, 0);

    private final int sets;
    private final int games;
    private final int unfinished;

    /** Sums over the sets. */
    private final double payoffs;

    private final double leads;
    private final double squaredLeads;

    /** The largest lead of a set and of a single game, for or against the player. */
    private final double widestSet;

    private final double widestGame;

    private Standing(
            int sets,
            int games,
            int unfinished,
            double payoffs,
            double leads,
            double squaredLeads,
            double widestSet,
            double widestGame) {
        this.sets = sets;
        this.games = games;
        this.unfinished = unfinished;
        this.payoffs = payoffs;
        this.leads = leads;
        this.squaredLeads = squaredLeads;
        this.widestSet = widestSet;
        this.widestGame = widestGame;
    }

    /** This standing with one more set: for each game the player's payoff, and the average of its opponents'. */
    Standing after(double[] own, double[] others, int cutOff) {
        double payoff = 0;
        double lead = 0;
        double widest = widestGame;
        for (int game = 0; game < own.length; game++) {
            payoff += own[game];
            lead += own[game] - others[game];
            widest = Math.max(widest, Math.abs(own[game] - others[game]));
        }
        lead /= own.length;
        return new Standing(
                sets + 1,
                games + own.length,
                unfinished + cutOff,
                payoffs + payoff / own.length,
                leads + lead,
                squaredLeads + lead * lead,
                Math.max(widestSet, Math.abs(lead)),
                widest);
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
        return payoffs / sets;
    }

    /** {@return the player's average payoff, less that of an opponent} */
    public double lead() {
        return leads / sets;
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
        return Match.endOfInterval(sign, sets, leads, squaredLeads, scale);
    }

    /** {@return words such as "200 games: payoff 0.61, lead +0.22 (+0.09 to +0.34)"} */
    @Override
    public String toString() {
        return games + " games" + (unfinished > 0 ? " (" + unfinished + " unfinished)" : "") + ": payoff "
                + Words.number(payoff()) + ", lead " + signed(lead()) + " (" + signed(leadAtLeast()) + " to "
                + signed(leadAtMost()) + ")";
    }

    private static String signed(double lead) {
        return (lead > 0 ? "+" : "") + Words.number(lead);
    }
}
