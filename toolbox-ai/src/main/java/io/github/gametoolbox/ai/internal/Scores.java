package io.github.gametoolbox.ai.internal;

/**
 * Scores as the search keeps them: one int, so that negation changes the side and {@code <} compares.
 *
 * <pre>
 * -WIN + plies  ...  -2 * MAX_MARGIN .. 0 .. 2 * MAX_MARGIN  ...  WIN - plies
 *     losses                margins and evaluations                  wins
 * </pre>
 *
 * <p>A point counts 2, and an evaluation lies 1 nearer to zero than the same margin of a finished game. So a player
 * prefers a finished win by 5 to an estimate of +5, and an estimate of -5 to a finished loss by 5.
 *
 * <p>During a search the plies count from the root. In the table and in a public score they count from the state itself.
 */
public final class Scores {
    public static final int MAX_MARGIN = 100_000;
    public static final int MAX_PLIES = 100_000;

    public static final int WIN = 1_000_000;
    public static final int INFINITY = WIN + 1;

    private static final int BEST_MARGIN = 2 * MAX_MARGIN;

    /**
     * A bound of {@link #MAX_PLIES} grows past that on its way to the root, and must still be stored, or every position
     * above it would be searched anew each time. The limit keeps distances from growing until they look like margins.
     */
    private static final int MAX_STORED_PLIES = 5 * MAX_PLIES;

    private Scores() {}

    public static int win(int plies) {
        return WIN - plies;
    }

    public static int ofMargin(int points) {
        return 2 * points;
    }

    public static int ofEvaluation(int points) {
        return 2 * points - Integer.signum(points);
    }

    /** The points of a margin or an evaluation. A win or a loss counts as the most extreme margin. */
    public static int points(int score) {
        return Math.max(-MAX_MARGIN, Math.min(MAX_MARGIN, (score + Integer.signum(score)) / 2));
    }

    public static boolean isWin(int score) {
        return score > BEST_MARGIN;
    }

    public static boolean isLoss(int score) {
        return score < -BEST_MARGIN;
    }

    public static boolean isDecisive(int score) {
        return Math.abs(score) > BEST_MARGIN;
    }

    /** Whether it is a win or a loss beyond the longest line that a public score can tell of. */
    public static boolean isTooFar(int score) {
        return isDecisive(score) && plies(score) > MAX_PLIES;
    }

    public static boolean isTooFarToStore(int score) {
        return isDecisive(score) && plies(score) > MAX_STORED_PLIES;
    }

    public static int plies(int decisive) {
        return WIN - Math.abs(decisive);
    }

    /** The same result, seen from {@code plies} earlier in the game; from later if {@code plies} is negative. */
    public static int delay(int score, int plies) {
        return score - (isWin(score) ? plies : 0) + (isLoss(score) ? plies : 0);
    }

    /** The score of a child, as the side that moved to it sees it one ply earlier. Both count from their own state. */
    public static int ofParent(int child, boolean sameSide) {
        return delay(sameSide ? child : -child, 1);
    }

    /** A proven score in words. */
    public static String describe(int score) {
        if (score == 0) {
            return "draw";
        }
        String size = isDecisive(score) ? " in " + plies(score) : " by " + Math.abs(points(score));
        return (score > 0 ? "win" : "loss") + size;
    }

    public static void checkMargin(long margin) {
        if (Math.abs(margin) > MAX_MARGIN) {
            throw new IllegalArgumentException("The margin " + margin + " is past the limit of " + MAX_MARGIN
                    + " in either direction. Count points in larger units.");
        }
    }
}
