package io.github.gametoolbox.ai.internal.table;

import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * The table for games with a key: one {@code long[]} of buckets, each a cache line of four entries.
 *
 * <p>An entry is two longs, {@code key ^ entry} and {@code entry}. Threads share the array without locks: if the two
 * come from different writes, they do not give the key back and read as a miss (Hyatt and Mann's lockless hashing). The
 * key is mixed first, reversibly, so the whole of it is still checked and a torn pair cannot resemble a related key.
 */
final class KeyTable<S> implements Table<S> {
    static final int BUCKET_BYTES = 64;

    private static final int BUCKET_LONGS = BUCKET_BYTES / Long.BYTES;

    /** A large array starts 16 bytes into a page, so skipping 48 more aligns the buckets with cache lines. */
    private static final int PADDING = 6;

    /** An entry of an earlier search counts as this many doublings less work, for each search since. */
    private static final int AGE_PENALTY = 4;

    private static final int MIN_BUCKETS_FOR_SCRATCH = (16 << 20) / BUCKET_BYTES;

    private final Map<Integer, Table<S>> scratches = new HashMap<>();
    private final ToLongFunction<S> key;
    private int firstBuckets;
    private int maxBuckets;
    private long[] slots;
    private int buckets;
    private int used;
    private int age;
    private boolean forgetsSoon;

    /** A table that doubles until it has {@code maxBuckets} or the heap has no room. Threads need it at its full size. */
    KeyTable(ToLongFunction<S> key, int buckets, int maxBuckets) {
        this.key = key;
        this.maxBuckets = maxBuckets;
        this.firstBuckets = buckets;
        this.buckets = buckets;
        this.slots = allocate(buckets);
    }

    /** Lets only the last few searches make the table grow, so that short ones stay in the processor's cache. */
    void forgetSoon() {
        forgetsSoon = true;
    }

    private static long[] allocate(int buckets) {
        return new long[PADDING + buckets * BUCKET_LONGS];
    }

    @Override
    public long keyOf(S state) {
        return SplitMix.mix(key.applyAsLong(state));
    }

    private int bucket(long key) {
        return PADDING + (int) (((key >>> 32) * buckets) >>> 32) * BUCKET_LONGS;
    }

    @Override
    public long touch(long key) {
        return slots[bucket(key)];
    }

    @Override
    public long get(S state, long key) {
        long[] slots = this.slots;
        int first = bucket(key);
        long found = Entry.NONE;
        for (int i = BUCKET_LONGS - 2; i >= 0; i -= 2) {
            long entry = slots[first + i + 1];
            long difference = slots[first + i] ^ entry ^ key;
            long miss = (difference | -difference) >> 63; // All ones or none: a branch here is often mispredicted.
            found = (found & miss) | (entry & ~miss);
        }
        return found;
    }

    @Override
    public void put(S state, long key, long entry) {
        store(key, Entry.withAge(entry, age));
        if (buckets < maxBuckets && ++used > 2 * buckets) {
            grow();
        }
    }

    private void store(long key, long entry) {
        long[] slots = this.slots;
        int first = bucket(key);
        int cheapest = Integer.MAX_VALUE;
        for (int i = 0; i < BUCKET_LONGS; i += 2) {
            long old = slots[first + i + 1];
            if ((slots[first + i] ^ old) == key) {
                write(first + i, key, Entry.merge(old, entry));
                return;
            }
            // The slot rides in the low bits, so that choosing it takes no branch.
            cheapest = Math.min(cheapest, costOfLosing(old) * BUCKET_LONGS + i);
        }
        write(first + (cheapest & (BUCKET_LONGS - 1)), key, entry);
    }

    private int costOfLosing(long entry) {
        int searchesAgo = (age - Entry.age(entry)) & (Entry.AGES - 1);
        return entry == Entry.NONE ? -Entry.AGES * AGE_PENALTY : Entry.work(entry) - searchesAgo * AGE_PENALTY;
    }

    private void write(int slot, long key, long entry) {
        slots[slot] = key ^ entry;
        slots[slot + 1] = entry;
    }

    /** Takes its last size now. Each doubling needs the old array too, so the heap keeps room for half the table. */
    void growFully() {
        while (buckets < maxBuckets) {
            grow();
        }
        firstBuckets = buckets;
    }

    private void grow() {
        long[] old = slots;
        int more = Math.min(2 * buckets, maxBuckets);
        // It asks for half as much again, since the old array may lie in the way.
        if (!new Heap().hasRoomFor(3L * more * BUCKET_BYTES / 2)) {
            maxBuckets = buckets;
            return;
        }
        slots = allocate(more);
        buckets = more;
        for (int i = PADDING; i < old.length; i += 2) {
            if (old[i + 1] != Entry.NONE) {
                store(old[i] ^ old[i + 1], old[i + 1]);
            }
        }
    }

    @Override
    public synchronized Table<S> scratch(int thread) {
        if (buckets < MIN_BUCKETS_FOR_SCRATCH) {
            return this;
        }
        return scratches.computeIfAbsent(thread, any -> new ScratchTable<>(this));
    }

    @Override
    public synchronized void nextSearch() {
        age = (age + 1) % Entry.AGES;
        used = forgetsSoon ? used / 2 : used;
    }

    @Override
    public int age() {
        return age;
    }

    @Override
    public synchronized void clear() {
        if (buckets == firstBuckets) {
            Arrays.fill(slots, 0);
        } else {
            slots = allocate(firstBuckets);
            buckets = firstBuckets;
        }
        scratches.values().forEach(Table::clear);
        used = 0;
        age = 0;
    }
}
