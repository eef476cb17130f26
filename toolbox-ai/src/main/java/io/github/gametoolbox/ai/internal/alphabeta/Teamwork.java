package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.table.TablesByPly;

/** The one hook through which other threads take part in a search. Each thread has its own; a lone search has none. */
public interface Teamwork<S, M> {
    /** The number of this thread; 0 for the caller's. */
    int thread();

    /** The tables that this thread uses. */
    TablesByPly<S> tables();

    /** The search starts on a probe. */
    void begin(Probe<S, M> probe);

    /** The search is about to try the first move of a frame. */
    void enter(Frame<S, M> frame);

    /** Takes the frame's current child away for later if another thread is searching it, and says whether it did. */
    boolean postpone(Frame<S, M> frame, Node<S, M> child);

    /** Gives the postponed children back to a frame that has no others left. */
    void resume(Frame<S, M> frame);

    /** Called every few nodes to hear from the other threads. Gives the frame to go on with: this one or one above. */
    Frame<S, M> regroup(Frame<S, M> deepest);

    /** The search leaves the probe, for whatever reason. */
    void end();
}
