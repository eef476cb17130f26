package io.github.gametoolbox.ai;

/** Unwinds a search to the end of the game that finds no end. It never leaves the library. */
final class Bottomless extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** True if a position came twice; false if the line was merely too long. */
    final boolean repeats;

    Bottomless(boolean repeats) {
        super(null, null, false, false);
        this.repeats = repeats;
    }
}
