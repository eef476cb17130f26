package io.github.gametoolbox.grid.internal.terrain;

/** The cells that a search has reached and not yet stepped from. The one with the lowest cost is removed first. */
interface Frontier {
    /** Counts of diagonal steps only break ties, and stop here so that they fit beside a cell's index. */
    int MOST_DIAGONALS = (1 << 20) - 1;

    boolean isEmpty();

    /**
     * Adds a cell, which may be there already.
     *
     * @param cost of the whole way through this cell, as far as it is known
     * @param diagonals the diagonal steps on that way; of equal costs, fewer come first
     * @param rank decides among the rest, lowest first
     */
    void add(int cell, long cost, int diagonals, int rank);

    int remove();
}
