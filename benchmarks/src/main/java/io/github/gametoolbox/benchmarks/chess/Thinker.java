package io.github.gametoolbox.benchmarks.chess;

/** A search that plays chess within limits of its own. */
interface Thinker {
    /** A move, with the last depth that was finished and the nodes that were spent. */
    record Thought(Move move, int depth, long nodes) {}

    Thought think(Chess state);

    /** Drops all that earlier searches have left. */
    void forget();
}
