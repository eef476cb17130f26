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
}
