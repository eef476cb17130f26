package io.github.gametoolbox.ai.play;

/**
 * What an {@link Arena} found, from the point of view of the player named first: the games, and the difference in Elo with its 95%
 * interval.
 *
 * <p>The two games of an opening are not independent, so the interval treats each pair as one sample. It also counts two
 * imaginary pairs won and two lost (after Agresti and Coull), so that a clean sweep or a run of draws, which shows no
 * variance, does not pass for certainty.
 */
public final class Match {
    private static final double DEVIATIONS = 1.96;
    private static final int IMAGINARY_SAMPLES = 4;

    private final ScoreCard scoreCard;
    private final int unfinished;

    /** The sum over the pairs of the squared lead, where a pair's lead runs from -1, both lost, to 1, both won. */
    private final double squaredLeads;

    /** The match of one pair of games. A game that is still on is a draw. */
    Match(Round<?, ?> asFirst, Round<?, ?> asSecond) {
        scoreCard = ScoreCard.of(asFirst, 0).plus(ScoreCard.of(asSecond, 1));
        unfinished = (asFirst.turn().isOver() ? 0 : 1) + (asSecond.turn().isOver() ? 0 : 1);
        squaredLeads = sumOfLeads(scoreCard) * sumOfLeads(scoreCard);
    }

    /** The match of the games of both. */
    Match(Match earlier, Match later) {
        scoreCard = earlier.scoreCard.plus(later.scoreCard);
        unfinished = earlier.unfinished + later.unfinished;
        squaredLeads = earlier.squaredLeads + later.squaredLeads;
    }

    /** {@return the wins, draws and losses} */
    public ScoreCard scoreCard() {
        return scoreCard;
    }

    /** {@return how many of the draws were games stopped at the arena's limit of plies} */
    public int unfinished() {
        return unfinished;
    }

    /** {@return the difference in Elo that the games suggest} It is infinite if all were won or all were lost. */
    public double elo() {
        return eloOf(sumOfLeads(scoreCard) / (scoreCard.games() / 2.0));
    }

    /** {@return the lower end of the interval, which may be negative infinity} Above 0, the player is the stronger. */
    public double eloAtLeast() {
        return eloAtEnd(-1);
    }

    /** {@return the upper end of the interval, which may be positive infinity} Below 0, the player is the weaker. */
    public double eloAtMost() {
        return eloAtEnd(1);
    }

    private double eloAtEnd(int sign) {
        return eloOf(endOfInterval(sign, scoreCard.games() / 2, sumOfLeads(scoreCard), squaredLeads, 1));
    }

    /** One end of the interval for the mean of some samples, with imaginary ones at plus and minus {@code scale}. */
    static double endOfInterval(int sign, int samples, double sum, double sumOfSquares, double scale) {
        double count = (double) samples + IMAGINARY_SAMPLES;
        double mean = sum / count;
        double variance = (sumOfSquares + IMAGINARY_SAMPLES * scale * scale) / count - mean * mean;
        return mean + sign * DEVIATIONS * Math.sqrt(variance / count);
    }

    private static double sumOfLeads(ScoreCard card) {
        return (card.wins() - card.losses()) / 2.0;
    }

    private static double eloOf(double lead) {
        return Math.abs(lead) >= 1 ? lead * Double.POSITIVE_INFINITY : 400 * Math.log10((1 + lead) / (1 - lead));
    }

    /** {@return words such as "60 won, 10 drawn, 30 lost: Elo +108 (+35 to +171)"} */
    @Override
    public String toString() {
        return scoreCard.wins() + " won, " + scoreCard.draws() + " drawn"
                + (unfinished > 0 ? " (" + unfinished + " unfinished), " : ", ") + scoreCard.losses() + " lost: Elo "
                + signed(elo()) + " (" + signed(eloAtLeast()) + " to " + signed(eloAtMost()) + ")";
    }

    private static String signed(double elo) {
        if (Double.isInfinite(elo)) {
            return elo > 0 ? "+infinity" : "-infinity";
        }
        return (Math.round(elo) > 0 ? "+" : "") + Math.round(elo);
    }
}
