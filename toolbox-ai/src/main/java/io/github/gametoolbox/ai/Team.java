package io.github.gametoolbox.ai;

/** One searching thread's view of the others. */
interface Team<S, M> {
    /** The number of this thread; 0 for the caller's. */
    default int thread() {
        return 0;
    }

    Whereabouts whereabouts();

    /** Called by a search before it starts on a probe. */
    default void begin(Probe<S, M> probe) {}

    /** Called by a search every few nodes. It books the team's nodes, and throws what another thread has thrown. */
    void report();

    /** Called by a search when it leaves a probe, for whatever reason. */
    default void end() {}

    /** Called when the call to the engine ends, for whatever reason. */
    default void disband() {}
}
