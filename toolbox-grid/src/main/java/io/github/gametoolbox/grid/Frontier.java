package io.github.gametoolbox.grid;

/**
 * The cells that a search has reached and not yet stepped from. The nearest cell is removed first. Of equally near
 * cells, the one that was added first is.
 */
interface Frontier {
    boolean isEmpty();

    void add(int cell, long distance);

    /** The distance of the cell that {@link #remove} gives next. */
    long nearest();

    int remove();
}
