package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Scores;

/**
 * The proven range of a state's score, and where to probe it next with a null window.
 *
 * <p>There are two ways to narrow it. From the ends, asking for a win or a loss within a few plies is a shallow search,
 * and finds a quick result however large the game is. From the middle, asking who wins at all searches to the end of the
 * game, but settles the most.
 */
final class ScoreRange {
    /** Results tend to lie near the last bound, so the first steps are single ones, and only later ones double. */
    private static final int SINGLE_STEPS = 8;

    private int low;
    private int high;
    private int steps;

    ScoreRange(int low, int high) {
        this.low = low;
        this.high = high;
    }

    /** Whether nothing is known at all. */
    boolean isOpen() {
        return low == -Scores.win(1) && high == Scores.win(1);
    }

    boolean isCrossed() {
        return low > high;
    }

    boolean isExact() {
        return low >= high;
    }

    boolean hasSign() {
        return isExact() || low > 0 || high < 0;
    }

    /** The score if it is exact, and otherwise one of the same sign if that is known. */
    int value() {
        return high < 0 ? high : low;
    }

    /** Takes in the fail-soft answer to "is the score at least {@code guess}?". */
    void narrow(int guess, int answer) {
        if (hasSign() && guess == fromTheMiddle()) {
            steps++;
        }
        if (answer >= guess) {
            low = answer;
        } else {
            high = answer;
        }
    }

    /** The fewest plies in which the game might still be won outright, by either side. */
    int nearestEnd() {
        return Math.min(nearestWin(), nearestLoss());
    }

    private int nearestWin() {
        return Scores.isWin(high) ? Scores.plies(high) : Integer.MAX_VALUE;
    }

    private int nearestLoss() {
        return Scores.isLoss(low) ? Scores.plies(low) : Integer.MAX_VALUE;
    }

    /** A guess that looks a little past {@link #nearestEnd}. */
    int fromTheEnds() {
        int reach = nearestEnd() + nearestEnd() / 8;
        int guess = nearestWin() <= nearestLoss() ? Scores.win(reach) : 1 - Scores.win(reach);
        return Math.max(low + 1, Math.min(high, guess));
    }

    int fromTheMiddle() {
        if (!hasSign()) {
            return high > 0 ? 1 : 0;
        }
        int step = Math.min(1 << Math.min(20, Math.max(0, steps - SINGLE_STEPS)), (high - low + 1) / 2);
        return low > 0 ? low + step : high + 1 - step;
    }
}
