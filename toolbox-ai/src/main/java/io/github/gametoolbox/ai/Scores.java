package io.github.gametoolbox.ai;

/**
 * Scores as the search keeps them: one int, so that negation changes the side and {@code <} compares.
 *
 * <pre>
 * -WIN + plies  ...  -MAX_MARGIN .. 0 .. MAX_MARGIN  ...  WIN - plies
 *     losses            margins and evaluations              wins
 * </pre>
 *
 * During a search the plies count from the root. In the table and in a {@link Score} they count from the state itself.
 */
final class Scores {
    static final int WIN = 1_000_000;
    static final int INFINITY = WIN + 1;

    private Scores() {}

    static int win(int plies) {
        return WIN - plies;
    }

    static boolean isWin(int score) {
        return score > Score.MAX_MARGIN;
    }

    static boolean isLoss(int score) {
        return score < -Score.MAX_MARGIN;
    }

    static boolean isDecisive(int score) {
        return Math.abs(score) > Score.MAX_MARGIN;
    }

    /** Whether it is a win or a loss beyond the longest line that a {@link Score} can tell of. */
    static boolean isTooFar(int score) {
        return isDecisive(score) && plies(score) > Score.MAX_PLIES;
    }

    static int plies(int decisive) {
        return WIN - Math.abs(decisive);
    }

    /** The same result, seen from {@code plies} earlier in the game; from later if {@code plies} is negative. */
    static int delay(int score, int plies) {
        return score - (isWin(score) ? plies : 0) + (isLoss(score) ? plies : 0);
    }

    static void checkMargin(long margin) {
        if (Math.abs(margin) > Score.MAX_MARGIN) {
            throw new IllegalArgumentException("The margin " + margin + " is past the limit of " + Score.MAX_MARGIN
                    + " in either direction. Count points in larger units.");
        }
    }
}
