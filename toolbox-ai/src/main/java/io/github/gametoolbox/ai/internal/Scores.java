package io.github.gametoolbox.ai.internal;

/**
 * Scores as the search keeps them: one int, so that negation changes the side and {@code <} compares.
 *
 * <pre>
 * -WIN + plies  ...  -MAX_MARGIN .. 0 .. MAX_MARGIN  ...  WIN - plies
 *     losses            margins and evaluations              wins
 * </pre>
 *
 * During a search the plies count from the root. In the table and in a public score they count from the state itself.
 */
public final class Scores {
    public static final int MAX_MARGIN = 100_000;
    public static final int MAX_PLIES = 100_000;

    public static final int WIN = 1_000_000;
    public static final int INFINITY = WIN + 1;

    private Scores() {}

    public static int win(int plies) {
        return WIN - plies;
    }

    public static boolean isWin(int score) {
        return score > MAX_MARGIN;
    }

    public static boolean isLoss(int score) {
        return score < -MAX_MARGIN;
    }

    public static boolean isDecisive(int score) {
        return Math.abs(score) > MAX_MARGIN;
    }

    /** Whether it is a win or a loss beyond the longest line that a public score can tell of. */
    public static boolean isTooFar(int score) {
        return isDecisive(score) && plies(score) > MAX_PLIES;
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

    /** Turns a win or a loss into the most extreme margin. */
    public static int clampToMargins(int score) {
        return Math.max(-MAX_MARGIN, Math.min(MAX_MARGIN, score));
    }

    /** A proven score in words. */
    public static String describe(int score) {
        if (score == 0) {
            return "draw";
        }
        return (score > 0 ? "win" : "loss") + (isDecisive(score) ? " in " + plies(score) : " by " + Math.abs(score));
    }

    public static void checkMargin(long margin) {
        if (Math.abs(margin) > MAX_MARGIN) {
            throw new IllegalArgumentException("The margin " + margin + " is past the limit of " + MAX_MARGIN
                    + " in either direction. Count points in larger units.");
        }
    }
}
