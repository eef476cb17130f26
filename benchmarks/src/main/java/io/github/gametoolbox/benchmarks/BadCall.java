package io.github.gametoolbox.benchmarks;

/** A mistake in the command or its files. The message is for the user. */
public final class BadCall extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadCall(String message) {
        super(message);
    }

    public static int requirePositive(String option, int value) {
        if (value < 1) {
            throw new BadCall(option + " must be at least 1, but was " + value);
        }
        return value;
    }

    public static void requireThreads(int threads) {
        if (threads < 1 || threads > 256) {
            throw new BadCall("--threads must be from 1 to 256, but was " + threads);
        }
    }

    /** Each opening or each run of the dice is played from both sides. */
    public static int requireEvenGames(int games) {
        if (games < 2 || games % 2 != 0) {
            throw new BadCall("--games must be even and at least 2, but was " + games);
        }
        return games;
    }
}
