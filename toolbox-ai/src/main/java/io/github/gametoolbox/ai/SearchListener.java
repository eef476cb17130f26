package io.github.gametoolbox.ai;

import java.time.Duration;

/**
 * Hears how a search gets on. It is called on the thread that asked for the search, and what it throws ends the search
 * and reaches that caller.
 *
 * @param <M> the type of a move
 */
@FunctionalInterface
public interface SearchListener<M> {
    /**
     * Reports a finished depth. An exact search is reported once, when it is done. {@link MonteCarlo} reports whenever its
     * nodes have doubled, and gives the length of its best line as the depth.
     *
     * @param depth how many plies ahead the search looked; for an exact search, {@link Score#MAX_PLIES}
     * @param result the score, line and nodes so far
     * @param time the time since the search began
     */
    void depthFinished(int depth, SearchResult<M> result, Duration time);
}
