package io.github.gametoolbox.ai.internal.seats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A move with the expected payoff of the seat that plays it. It becomes the public {@code Estimate}.
 *
 * @param plies about how many moves the payoff is away. Only the order of these matters.
 * @param error as in an {@code Estimate}
 * @param unfinished the chance of a line that is still to be judged, and so far adds nothing to the payoff
 */
public record Appraisal<M>(M move, double payoff, boolean isExact, double plies, double error, double unfinished) {
    /** Payoffs count as equal if they differ by no more than this part, as rounding makes them do. */
    public static final double ALIKE = 1e-12;

    /** Nor is a move sooner by rounding. */
    private static final int STEPS_PER_PLY = 64;

    public Appraisal(M move, double payoff, boolean isExact, double plies) {
        this(move, payoff, isExact, plies, 0, 0);
    }

    public Appraisal<M> within(double reach) {
        return new Appraisal<>(move, payoff, isExact, plies, reach, unfinished);
    }

    public static boolean areAlike(double payoff, double other) {
        return Math.abs(payoff - other) <= ALIKE * Math.abs(payoff);
    }

    /** A guess at waiting for a gain must not pass the gain itself by rounding. */
    private boolean tiesWith(Appraisal<M> lower) {
        return payoff == lower.payoff || (!isExact && payoff > 0 && areAlike(payoff, lower.payoff));
    }

    private Appraisal<M> atMost(double most) {
        return payoff <= most ? this : new Appraisal<>(move, most, isExact, plies, error, unfinished);
    }

    /**
     * Ranks moves by their payoffs. Waiting keeps any payoff within reach, so a player who took the first of equals might
     * never cash in. Of equal payoffs an exact one leads, and then the sooner.
     */
    public static <M> List<Appraisal<M>> bestFirst(List<Appraisal<M>> moves) {
        List<Appraisal<M>> all = new ArrayList<>(moves);
        all.sort(Comparator.comparingDouble(each -> 0 - each.payoff));
        for (int from = 0, to = 0; from < all.size(); from = to) {
            while (to < all.size() && all.get(from).tiesWith(all.get(to))) {
                to++;
            }
            all.subList(from, to)
                    .sort(Comparator.comparing((Appraisal<M> each) -> !each.isExact)
                            .thenComparingDouble(each -> Math.rint(each.plies * STEPS_PER_PLY)));
        }
        for (int i = 1; i < all.size(); i++) {
            all.set(i, all.get(i).atMost(all.get(i - 1).payoff));
        }
        return all;
    }
}
