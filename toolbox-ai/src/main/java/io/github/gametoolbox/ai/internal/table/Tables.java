package io.github.gametoolbox.ai.internal.table;

import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Chooses the kind of table for an engine's settings. */
public final class Tables {
    private static final int FIRST_BUCKETS = 64;

    /** The most that the proven wins take: with a key, and without one. */
    private static final int KEYED_WIN_BYTES = 4 << 20;

    private static final int WIN_BYTES = 16 << 20;

    private Tables() {}

    /** An engine's own table. With a key, one of a chosen size is allocated at once. */
    public static <S> Table<S> main(
            @Nullable ToLongFunction<S> key, long bytes, boolean sizeWasChosen, boolean shared) {
        if (key == null) {
            return byEquals(bytes, shared);
        }
        return sizeWasChosen ? ofSize(key, bytes) : upTo(key, bytes, shared);
    }

    /** A table for a hash. It holds only estimates, which are of little use a few moves later. */
    public static <S> Table<S> forEstimates(ToLongFunction<S> hash, long bytes, boolean shared) {
        KeyTable<S> table = upTo(hash, bytes, shared);
        table.forgetSoon();
        return table;
    }

    public static <S> ProvenWins<S> forWins(@Nullable ToLongFunction<S> key, boolean shared) {
        return new ProvenWins<>(key == null ? byEquals(WIN_BYTES, shared) : upTo(key, KEYED_WIN_BYTES, shared));
    }

    /** A table for a game without a key, which grows as it fills. */
    public static <S> Table<S> byEquals(long bytes, boolean shared) {
        int capacity = (int) Math.max(1, bytes / StateTable.ASSUMED_ENTRY_BYTES);
        return shared ? new SharedStateTable<>(capacity) : new StateTable<>(capacity);
    }

    /** A table of exactly this size, or an error that says how to make room for it. */
    private static <S> Table<S> ofSize(ToLongFunction<S> key, long bytes) {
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
    private static <S> KeyTable<S> upTo(ToLongFunction<S> key, long bytes, boolean shared) {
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
