package io.github.gametoolbox.ai.internal;

/**
 * The mean and standard deviation of some numbers, such as one seat's payoffs. Exploration is measured in deviations, so the search is the same
 * for payoffs of any scale. Nothing here sums or squares a payoff, which could overflow.
 */
public final class Spread {
    /** Fewer payoffs say nothing of their error. Nor do fewer than the next number, if they were all the same. */
    private static final int FEW = 4;

    private static final int FEW_ALIKE = 30;

    private long count;
    private double mean;
    private double deviation;

    /** A mean after a new value has been given a share of it. */
    public static double moved(double mean, double value, double share) {
        return mean + (value * share - mean * share);
    }

    public void add(double payoff) {
        double share = 1.0 / ++count;
        mean = moved(mean, payoff, share);
        double distance = Math.min(Double.MAX_VALUE, Math.abs(payoff - mean));
        double larger = Math.max(deviation, distance);
        if (larger > 0) {
            double before = deviation / larger;
            double now = distance / larger;
            deviation = larger * Math.sqrt(moved(before * before, now * now, share));
        }
    }

    public long count() {
        return count;
    }

    public double mean() {
        return mean;
    }

    /** What turns a payoff into deviations: 0 while all payoffs have been the same. */
    public double scale() {
        return deviation < Double.MIN_NORMAL ? 0 : 1 / deviation;
    }

    /** How far the mean may be off, in 19 samples of 20. */
    public double error() {
        return error((double) count);
    }

    /** The same for the mean of so many of these payoffs. The factor is about that of Student's t. */
    public double error(double samples) {
        boolean isUnknown = samples < 1 || count < (scale() == 0 ? FEW_ALIKE : FEW);
        return isUnknown ? Double.POSITIVE_INFINITY : deviation * (2 + 8.0 / count) / Math.sqrt(samples);
    }
}
