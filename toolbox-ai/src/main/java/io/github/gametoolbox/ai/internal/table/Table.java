package io.github.gametoolbox.ai.internal.table;

/** A bounded memory of searched states. It may forget any {@link Entry}, but never gives one of another state. */
public interface Table<S> {
    /** The number to pass to the other methods with this state, so that it is computed once. */
    long keyOf(S state);

    /** The entry, or {@link Entry#NONE}. */
    long get(S state, long key);

    void put(S state, long key, long entry);

    /**
     * Starts to load the memory that {@link #get} will read, so that the cache misses of several states overlap. Java has
     * no prefetch, so the caller must keep the meaningless result for the load to happen.
     */
    default long touch(long key) {
        return 0;
    }

    /** A small table with the same keys for one thread alone, or this table if that would gain nothing. */
    default Table<S> scratch(int thread) {
        return this;
    }

    /** Whether a look-up must hash and compare whole states, which costs about as much as searching a few. */
    default boolean comparesStates() {
        return false;
    }

    /** Marks everything stored so far as older than what follows. */
    void nextSearch();

    /** The {@link Entry#age} of what has been stored since the last {@link #nextSearch}. */
    int age();

    /** Forgets everything, and is then as it was when it was made. */
    void clear();
}
