package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.play.Standing;
import java.util.Locale;

/**
 * One measurement of a model: a match against random moves, and one against an earlier self.
 *
 * @param seats how many played against each other; partners count as one
 * @param isLevel whether the second match was long enough to show a gain, and showed none
 */
record Exam(Standing random, int randomGames, Standing earlier, int earlierGames, int seats, boolean isLevel) {
    /** So many standard deviations either way hold 95%. */
    private static final double Z = 1.96;

    /** If all games were level, the lead has no interval, and its lower end is infinite. */
    boolean beatsRandomMoves() {
        return random.leadAtLeast() > 0;
    }

    boolean findsRandomMovesEasy() {
        return beatsRandomMoves() && random.winRate() > Tuning.EASY;
    }

    /** The share of wins among equals. In a game for one, a player is compared with one other. */
    double par() {
        return 1.0 / Math.max(2, seats);
    }

    int unfinished() {
        return random.unfinished() + earlier.unfinished();
    }

    /** In a game for one, the rival plays games of its own. */
    int games() {
        return (randomGames + earlierGames) * (seats == 1 ? 2 : 1);
    }

    /** A share of wins with Wilson's interval, such as "64% (55 to 72)". */
    static String share(Standing standing, int games) {
        double rate = standing.winRate();
        double middle = (rate * games + Z * Z / 2) / (games + Z * Z);
        double reach = Z * Math.sqrt(Math.max(0, rate * (1 - rate)) * games + Z * Z / 4) / (games + Z * Z);
        return percent(rate) + "% (" + percent(middle - reach) + " to " + percent(middle + reach) + ")";
    }

    private static long percent(double share) {
        return Math.round(100 * share);
    }

    @Override
    public String toString() {
        return "wins " + share(random, randomGames) + " against random moves, " + share(earlier, earlierGames)
                + " against an earlier self; par is " + percent(par()) + "%"
                + (unfinished() == 0
                        ? ""
                        : String.format(Locale.ROOT, "; %,d of %,d games unfinished", unfinished(), games()));
    }
}
