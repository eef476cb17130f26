package io.github.gametoolbox.ai;

/** One searching thread's view of the others. */
interface Team<S, M> {
    /** The number of this thread; 0 for the caller's. */
    default int thread() {
        return 0;
    }

    /** Called by a search before it starts on a probe. */
    default void begin(Probe<S, M> probe) {}

    /** Tells the others where this thread is, and throws what one of them has thrown. */
    void report(Frame<S, M> frame);

    /** Tells the others of a node that this thread opens, sooner than the next report would. */
    void enter(int ply, long key);

    /** Whether another thread was lately seen inside the node with this key. */
    boolean isBusy(int ply, long key);

    /** Called by a search when it leaves a probe, for whatever reason. */
    default void end() {}

    /** Called when the call to the engine ends, for whatever reason. */
    default void disband() {}
}
