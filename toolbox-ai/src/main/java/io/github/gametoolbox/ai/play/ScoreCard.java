package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.Optional;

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

    /** This card with one more finished game, in which its player had the given side. */
    ScoreCard after(Outcome outcome, Side side) {
        Optional<Side> winner = outcome.winner();
        if (!winner.isPresent()) {
            return new ScoreCard(wins, draws + 1, losses);
        }
        return winner.get() == side ? new ScoreCard(wins + 1, draws, losses) : new ScoreCard(wins, draws, losses + 1);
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
