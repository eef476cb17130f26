package io.github.gametoolbox.ai.internal;

import org.jspecify.annotations.Nullable;

/**
 * Tells one search when to stop growing, so that the application's other threads never meet a full heap. Nobody knows how large
 * a state is, so it asks Java how much room is left.
 *
 * <p>That reading counts garbage as used. So it only raises the alarm, when about a tenth of the heap is left. Then the garbage
 * is collected, and the search may go on if a quarter is free. Where the application has left less than half of the heap, the
 * search may take half of that. While there is room it changes nothing, and so results stay repeatable.
 */
public final class Heap {
    /** Unwinds a search that has no room to go on. One that has no other way to answer lets the user see it. */
    public static final class Full extends IllegalStateException {
        private static final long serialVersionUID = 1;

        public Full() {
            super("The states that must be remembered do not fit in the heap. Start Java with a larger -Xmx.");
        }
    }

    private static final long SIZE = size();
    private static final long ALARM = Math.max(SIZE / 10, 16 << 20);

    /** Between two readings a search grows by at most one part in so many. */
    private static final int PARTS = 64;

    private static final int LITTER_BYTES = 1 << 16;

    /** Keeps the compiler from leaving out the allocations in {@link #collectGarbage}. */
    @SuppressWarnings("UnusedVariable")
    private volatile byte @Nullable [] litter;

    private long mostRoom;
    private long nextReading;
    private boolean isShort;

    /** By reflection, since TeaVM refuses to compile the call. A browser does not tell the size of its heap. */
    private static long size() {
        try {
            return (Long) Runtime.class.getMethod("maxMemory").invoke(Runtime.getRuntime());
        } catch (ReflectiveOperationException inABrowser) {
            return Long.MAX_VALUE;
        }
    }

    /** Whether a search that keeps so many things of unknown size may keep more. It is cheap enough to ask for each. */
    public boolean hasRoomBeyond(long kept) {
        if (kept >= nextReading) {
            if (!hasRoomFor(0)) {
                return false;
            }
            nextReading = kept + 4 + kept / PARTS;
        }
        return true;
    }

    /** Whether so many bytes may be taken at once. After a no, it does not hold up the application to collect again. */
    public boolean hasRoomFor(long bytes) {
        long room = room();
        // A large array needs its room in one piece, so it takes twice the room to be sure.
        if (!isShort && room - 2 * bytes >= Math.min(ALARM, reserve())) {
            return true;
        }
        if (!isShort) {
            collectGarbage();
            room = room();
        }
        isShort = room - bytes < reserve();
        return !isShort;
    }

    /** Throws {@link Full} unless it {@link #hasRoomBeyond}. */
    public void requireRoomBeyond(long kept) {
        if (!hasRoomBeyond(kept)) {
            throw new Full();
        }
    }

    /** Throws {@link Full} unless it {@link #hasRoomFor}. */
    public void requireRoomFor(long bytes) {
        if (!hasRoomFor(bytes)) {
            throw new Full();
        }
    }

    private long reserve() {
        return Math.min(SIZE / 4, mostRoom / 2);
    }

    private long room() {
        Runtime java = Runtime.getRuntime();
        long room = SIZE - (java.totalMemory() - java.freeMemory());
        mostRoom = Math.max(mostRoom, room);
        return room;
    }

    /** Java can be told to ignore {@code gc()}. Then short-lived litter brings its next collection on. */
    private void collectGarbage() {
        long before = room();
        Runtime.getRuntime().gc();
        for (long left = Math.min(before, ALARM * 4), now = room(); now <= before && left > 0; now = room()) {
            before = now;
            litter = new byte[LITTER_BYTES];
            litter = null;
            left -= LITTER_BYTES;
        }
    }
}
