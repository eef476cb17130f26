package io.github.gametoolbox.ai.play;

import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.Arrays;

/**
 * The results of finished games, from one player's point of view. Every later release can read a serialized card.
 *
 * @param wins the games that this player won
 * @param draws the games that nobody won
 * @param losses the games that the opponent won
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes the tag "serial" on a record too.
public record ScoreCard(int wins, int draws, int losses) implements Serializable {
    private static final long serialVersionUID = 1;

    static final ScoreCard BLANK = new ScoreCard(0, 0, 0);

    /**
     * Makes a score card.
     *
     * @param wins the games won
     * @param draws the games drawn
     * @param losses the games lost
     * @throws IllegalArgumentException if a count is negative
     */
    public ScoreCard {
        if (wins < 0 || draws < 0 || losses < 0) {
            throw new IllegalArgumentException("A count is negative: " + wins + ", " + draws + ", " + losses);
        }
    }

    /** {@return the number of games on the card} */
    public int games() {
        return wins + draws + losses;
    }

    ScoreCard plus(ScoreCard other) {
        return new ScoreCard(wins + other.wins, draws + other.draws, losses + other.losses);
    }

    /** The card of the only opponent. */
    ScoreCard turnedRound() {
        return new ScoreCard(/* wins= */ losses, draws, /* losses= */ wins);
    }

    /** The card of one round, for a seat. One that is unfinished is a draw. */
    static ScoreCard of(Round<?, ?> end, int seat) {
        double[] payoffs = end.turn().isOver() ? end.turn().payoffs() : new double[end.seats()];
        double own = payoffs[seat];
        double best = payoffs.length == 1
                ? Double.MIN_VALUE
                : Arrays.stream(payoffs).max().orElse(0);
        if (own < best) {
            return new ScoreCard(0, 0, 1);
        }
        boolean isShared =
                Arrays.stream(payoffs).filter(payoff -> payoff == own).count() > 1;
        return isShared ? new ScoreCard(0, 1, 0) : new ScoreCard(1, 0, 0);
    }

    private Object writeReplace() {
        return new Saved(wins, draws, losses);
    }

    /**
     * The serial form. Users store it, so its name and its fields stay as they are. Android turns a record into a plain
     * class, which would be read without the constructor's check.
     */
    private static final class Saved implements Serializable {
        private static final long serialVersionUID = 1;

        private final int wins;
        private final int draws;
        private final int losses;

        Saved(int wins, int draws, int losses) {
            this.wins = wins;
            this.draws = draws;
            this.losses = losses;
        }

        private Object readResolve() throws InvalidObjectException {
            try {
                return new ScoreCard(wins, draws, losses);
            } catch (IllegalArgumentException e) {
                throw new InvalidObjectException(e.getMessage());
            }
        }
    }
}
