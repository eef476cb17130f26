package io.github.gametoolbox.ai.internal.mcts;

/**
 * The mean and standard deviation of one seat's payoffs. Exploration is measured in deviations, so the search is the same
 * for payoffs of any scale. Nothing here sums or squares a payoff, which could overflow.
 */
final class Spread {
    private long count;
    private double mean;
    private double deviation;

    /** A mean after a new value has been given a share of it. */
    static double moved(double mean, double value, double share) {
        return mean + (value * share - mean * share);
    }

    void add(double payoff) {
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

    double mean() {
        return mean;
    }

    /** What turns a payoff into deviations: 0 while all payoffs have been the same. */
    double scale() {
        return deviation < Double.MIN_NORMAL ? 0 : 1 / deviation;
    }
}
