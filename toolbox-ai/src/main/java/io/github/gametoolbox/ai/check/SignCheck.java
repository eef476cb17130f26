package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Finds an evaluation with the wrong sign. An evaluation may be wrong anywhere, so no single position is a fault. It is
 * judged on all the won and lost positions that were solved, and two things must hold.
 *
 * <p>First, it ranks lost positions above won ones far more often than chance explains (a Mann-Whitney test).
 *
 * <p>Second, it is wrong three times in four, either everywhere or where it gives its highest and lowest values. The
 * extremes matter because a sound evaluation may say little in close positions. A lead of one seed in Kalah is hardly
 * better than a guess, but a lead of ten nearly always wins.
 */
final class SignCheck<S extends GameState<S, M>, M> {
    private static final int MAX_SAMPLES = 4_000;
    private static final double STANDARD_DEVIATIONS = 4;
    private static final double CLEARLY_WRONG = 0.75;

    /** The extremes are a twentieth of the samples at each end, and at least ten. */
    private static final int SAMPLES_PER_EXTREME = 20;

    private static final int FEWEST_EXTREMES = 10;

    /** The hash code stands for the state, so that a position which is met again counts once. */
    private record Sample(int hash, Side turn, int evaluation, Score exact) {
        /** The evaluation from the winner's point of view: negative if it has the wrong sign. */
        int forTheWinner() {
            return exact.isWin() ? evaluation : -evaluation;
        }
    }

    private final Position<S, M> start;
    private final Map<Sample, Route<M>> samples = new LinkedHashMap<>();

    SignCheck(Position<S, M> start) {
        this.start = start;
    }

    void add(Position<S, M> position, int evaluation, Score exact) {
        if (!exact.isDraw() && samples.size() < MAX_SAMPLES) {
            samples.putIfAbsent(new Sample(position.hash(), position.side(), evaluation, exact), position.route);
        }
    }

    void finish() {
        List<Sample> all = new ArrayList<>(samples.keySet());
        all.sort(Comparator.comparingInt(Sample::evaluation));
        for (Side side : Side.values()) {
            List<Sample> own = filter(all, sample -> sample.turn == side);
            if (hasWrongSign(own)) {
                boolean bothSides = backwardShare(filter(all, sample -> sample.turn != side)) > 0.5;
                throw bothSides ? fault(all, "") : fault(own, " when " + side + " is to move");
            }
        }
        if (hasWrongSign(all)) {
            throw fault(all, "");
        }
    }

    /** The samples are sorted by their evaluations. */
    private static boolean hasWrongSign(List<Sample> group) {
        List<Sample> won = filter(group, sample -> sample.exact.isWin());
        List<Sample> lost = filter(group, sample -> sample.exact.isLoss());
        if (won.isEmpty() || lost.isEmpty()) {
            return false;
        }
        double share = backwardShare(group);
        double deviation = Math.sqrt((group.size() + 1) / (12.0 * won.size() * lost.size()));
        if (share < 0.5 + STANDARD_DEVIATIONS * deviation) {
            return false;
        }
        return (share >= CLEARLY_WRONG && isMostlyWrong(won) && isMostlyWrong(lost)) || isWrongAtTheExtremes(group);
    }

    /** Of all pairs of a won and a lost position, the share where the lost one is rated higher. A tie counts half. */
    private static double backwardShare(List<Sample> group) {
        List<Sample> won = filter(group, sample -> sample.exact.isWin());
        List<Sample> lost = filter(group, sample -> sample.exact.isLoss());
        long balance = 0;
        for (Sample winner : won) {
            for (Sample loser : lost) {
                balance += Integer.signum(loser.evaluation - winner.evaluation);
            }
        }
        return 0.5 + 0.5 * balance / Math.max(1, won.size() * lost.size());
    }

    private static boolean isWrongAtTheExtremes(List<Sample> sorted) {
        int count = Math.min(sorted.size(), Math.max(FEWEST_EXTREMES, sorted.size() / SAMPLES_PER_EXTREME));
        int low = Math.min(-1, sorted.get(count - 1).evaluation);
        int high = Math.max(1, sorted.get(sorted.size() - count).evaluation);
        List<Sample> lowest = filter(sorted, sample -> sample.evaluation <= low);
        List<Sample> highest = filter(sorted, sample -> sample.evaluation >= high);
        return isMostlyWrong(lowest)
                && isMostlyWrong(highest)
                && countWrong(lowest) + countWrong(highest) >= CLEARLY_WRONG * (lowest.size() + highest.size());
    }

    /** An evaluation of 0 counts neither way. */
    private static boolean isMostlyWrong(List<Sample> group) {
        return countWrong(group)
                > filter(group, sample -> sample.forTheWinner() > 0).size();
    }

    private static int countWrong(List<Sample> group) {
        return filter(group, sample -> sample.forTheWinner() < 0).size();
    }

    private static List<Sample> filter(List<Sample> group, Predicate<Sample> wanted) {
        List<Sample> kept = new ArrayList<>(group);
        kept.removeIf(wanted.negate());
        return kept;
    }

    private AssertionError fault(List<Sample> group, String when) {
        Sample worst = Collections.min(group, Comparator.comparingInt(Sample::forTheWinner));
        return start.replay(Objects.requireNonNull(samples.get(worst)).moves())
                .fault("evaluate() has the wrong sign" + when + ": over " + group.size()
                        + " solved positions it prefers the lost to the won. It must be positive when the side to move"
                        + " is ahead. Here it gave " + worst.evaluation + ", and the true score is " + worst.exact
                        + ".");
    }
}
