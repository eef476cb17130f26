package io.github.gametoolbox.ai.internal.alphabeta;

/** Unwinds an exact search that has met a line without an end. It never leaves the library. */
public final class EndlessLine extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** True if a position came twice; false if the line was merely too long. */
    public final boolean repeats;

    EndlessLine(boolean repeats) {
        super(null, null, false, false);
        this.repeats = repeats;
    }
}
