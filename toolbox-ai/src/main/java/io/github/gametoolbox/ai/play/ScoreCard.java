package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.Optional;

/**
 * The results of finished games, from one player's point of view.
 *
 * @param wins the games that this player won
 * @param draws the games that nobody won
 * @param losses the games that the opponent won
 */
public record ScoreCard(int wins, int draws, int losses) {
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
}
