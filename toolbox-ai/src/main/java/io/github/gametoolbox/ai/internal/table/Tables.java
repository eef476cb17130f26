package io.github.gametoolbox.ai.internal.table;

import java.util.function.ToLongFunction;

/** Chooses the kind of table for an engine's settings. */
public final class Tables {
    private static final int FIRST_BUCKETS = 64;

    private Tables() {}

    /** A table for a game without a key, which grows as it fills. */
    public static <S> Table<S> byEquals(long bytes, boolean shared) {
        int capacity = (int) Math.max(1, bytes / StateTable.ASSUMED_ENTRY_BYTES);
        return shared ? new SharedStateTable<>(capacity) : new StateTable<>(capacity);
    }

    /** A table of exactly this size, or an error that says how to make room for it. */
    public static <S> Table<S> ofSize(ToLongFunction<S> key, long bytes) {
        try {
            return new KeyTable<>(key, buckets(bytes), buckets(bytes));
        } catch (OutOfMemoryError e) {
            long megabytes = bytes >> 20;
            throw new IllegalArgumentException(
                    "A table of " + megabytes + " MB does not fit in the heap. Choose a smaller table, or start Java"
                            + " with -Xmx" + (megabytes * 3 / 2 + 64) + "m or more.",
                    e);
        }
    }

    /** A table of up to this size, as far as the heap has room. One that threads share cannot grow, so it starts large. */
    public static <S> Table<S> upTo(ToLongFunction<S> key, long bytes, boolean shared) {
        KeyTable<S> table = new KeyTable<>(key, Math.min(FIRST_BUCKETS, buckets(bytes)), buckets(bytes));
        if (shared) {
            table.growFully();
        }
        return table;
    }

    private static int buckets(long bytes) {
        return (int) Math.max(1, bytes / KeyTable.BUCKET_BYTES);
    }
}
