package io.github.gametoolbox.connectfour;

/**
 * One number for all positions that must have the same score: mirror images, and positions that differ only in stones
 * that can no longer matter.
 *
 * <p>The rest of a game depends only on the heights of the columns, and on which lines each side can still complete. So the
 * key counts an opposing stone as the mover's if that changes none of those lines. Two things must hold: the stone is in no
 * line that its owner can complete, and it is not needed to block a line of the mover's.
 */
final class PositionKey {
    private PositionKey() {}

    static long of(Bitboard state) {
        Layout layout = state.layout;
        int stride = layout.stride();
        long free = state.free() & layout.upToLowest(ends(state));
        long theirRoom = state.theirs() | free;
        long idle = state.theirs() & ~(Layout.inLines(theirRoom, 1) | layout.inSidewaysLines(theirRoom));
        long ownRoom = state.own | free | idle;
        long blocking = openLines(ownRoom, free, 1)
                | openLines(ownRoom, free, stride)
                | openLines(ownRoom, free, stride - 1)
                | openLines(ownRoom, free, stride + 1);
        return of(layout, state.own | (idle & ~blocking), state.taken);
    }

    /**
     * The sum {@code own + taken} identifies a position. A column of n stones adds 2^n - 1 to a number below 2^n. The result
     * tells both n and who owns each stone, and never carries into the next column.
     */
    static long of(Layout layout, long own, long taken) {
        return Math.min(own + taken, layout.mirror(own + taken));
    }

    /** No game goes on above a cell where either side wins, or above two threats of one side on top of each other. */
    private static long ends(Bitboard state) {
        long own = state.ownThreats;
        long theirs = state.theirThreats;
        return (own & theirs) | (own & (own << 1)) | (theirs & (theirs << 1));
    }

    private static long openLines(long room, long free, int step) {
        return Layout.spread(Layout.starts(room, step) & Layout.meets(free, step), step);
    }
}
