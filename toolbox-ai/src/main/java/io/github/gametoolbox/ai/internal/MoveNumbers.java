package io.github.gametoolbox.ai.internal;

import org.jspecify.annotations.Nullable;

/**
 * Numbers moves in the order in which they come up, so that what is learnt about them fits in arrays. A search asks for
 * several numbers at each node, and this table of open addressing gives one for a {@code hashCode} and an {@code equals}.
 */
public final class MoveNumbers<M> {
    /** The number of all moves that came too late for one of their own. Nothing is learnt about it. */
    public static final int NONE = 0;

    private final int capacity;
    private @Nullable Object[] moves = new Object[64];

    /** For each place in {@link #moves}, the hash code in the upper half and the number in the lower. */
    private long[] tags = new long[moves.length];

    private int size;

    /** Numbers from 1 to {@code capacity}. That bounds the memory when moves are countless, or never equal. */
    public MoveNumbers(int capacity) {
        this.capacity = capacity;
    }

    /** A null move is numbered too, and is refused when it is played. */
    public int of(@Nullable M move) {
        int hash = move == null ? 0 : move.hashCode();
        int place = firstPlace(hash);
        for (long tag = tags[place]; tag != 0; tag = tags[place]) {
            if ((int) (tag >> 32) == hash && (moves[place] == move || (move != null && move.equals(moves[place])))) {
                return (int) tag;
            }
            place = (place + 1) & (tags.length - 1);
        }
        return isFull() ? NONE : add(move, hash);
    }

    public int size() {
        return size;
    }

    public boolean isFull() {
        return size >= capacity;
    }

    private int firstPlace(int hash) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(tags.length - 1);
    }

    private int add(@Nullable M move, int hash) {
        if (3 * ++size > tags.length) {
            @Nullable Object[] oldMoves = moves;
            long[] oldTags = tags;
            moves = new Object[2 * oldTags.length];
            tags = new long[2 * oldTags.length];
            for (int place = 0; place < oldTags.length; place++) {
                if (oldTags[place] != 0) {
                    put(oldMoves[place], oldTags[place]);
                }
            }
        }
        put(move, (long) hash << 32 | size);
        return size;
    }

    private void put(@Nullable Object move, long tag) {
        int place = firstPlace((int) (tag >> 32));
        while (tags[place] != 0) {
            place = (place + 1) & (tags.length - 1);
        }
        moves[place] = move;
        tags[place] = tag;
    }
}
