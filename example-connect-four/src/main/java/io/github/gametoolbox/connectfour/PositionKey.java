package io.github.gametoolbox.connectfour;

/**
 * One number for all positions that must have the same score: mirror images, and positions that differ only in stones
 * that can no longer matter.
 *
 * <p>The rest of a game depends only on the heights of the columns, and on which lines are still open to whom. So an
 * opposing stone may be counted as the mover's if that changes no open line: it is in no line open to its owner, and is
 * not needed to keep one closed to the mover.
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
     * Within a column of n stones the sum is 2^n - 1 plus a number below 2^n, so it tells both n and the owners, and does
     * not carry into the next column.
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
