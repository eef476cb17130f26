package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.Words;
import java.util.Locale;

/**
 * Something that a {@link Playtest} has measured, with its 95% interval.
 *
 * @param value what the games gave
 * @param atLeast the lower end of the interval
 * @param atMost the upper end; infinite for a mean of too few games
 */
public record Figure(double value, double atLeast, double atMost) {

    /** So many standard errors hold 95% of a normal distribution. */
    static final double REACH = 1.96;

    /** With so many, the luck of ten figures together stays inside in 95% of all playtests. */
    static final double REACH_FOR_MANY = 2.8;

    /** A share of some games, with Wilson's interval, which holds near 0 and 1 too. */
    static Figure share(double share, int games) {
        double pull = REACH * REACH / games;
        double middle = (share + pull / 2) / (1 + pull);
        double reach = Math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
        return new Figure(share, share == 0 ? 0 : middle - reach, share == 1 ? 1 : middle + reach);
    }

    /** Takes the mean of some counts, and how far it may be off. */
    static Figure count(double mean, double error) {
        return new Figure(mean, Math.max(0, mean - error), mean + error);
    }

    /**
     * Says whether luck cannot explain the difference from another playtest. This is Newcombe's test.
     *
     * @param other the same figure, of other games
     * @return whether the 95% interval of their difference leaves out 0
     */
    public boolean differsFrom(Figure other) {
        return differsFrom(other, REACH);
    }

    boolean differsFrom(Figure other, double errors) {
        Figure high = value >= other.value ? this : other;
        Figure low = value >= other.value ? other : this;
        return high.value - low.value > errors / REACH * Math.hypot(high.value - high.atLeast, low.atMost - low.value);
    }

    String inPercent() {
        return String.format(
                Locale.ROOT, "%.0f%% (%.0f to %.0f)", 100 * value, Math.floor(100 * atLeast), Math.ceil(100 * atMost));
    }

    /** {@return words such as "7.63 (7.60 to 7.66)"} An interval of no width, or with no end, is left out. */
    @Override
    public String toString() {
        boolean isBare = Double.isInfinite(atMost) || atLeast == atMost;
        return isBare ? Words.number(value) : String.format(Locale.ROOT, "%.2f (%.2f to %.2f)", value, atLeast, atMost);
    }
}
