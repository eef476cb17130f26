package io.github.gametoolbox.connectfour;

/** A guess at who stands better, for levels that cannot see to the end: threats first, then lines still open. */
final class Evaluation {
    private static final int THREAT = 8;

    /**
     * When one side answers every stone on top of it, the board fills up with each side on every second row. A threat on a
     * side's own rows is therefore more likely to win.
     */
    private static final int THREAT_ON_OWN_ROW = 16;

    private Evaluation() {}

    static int of(Bitboard state) {
        Layout layout = state.layout;
        long ownRows = Long.bitCount(state.free()) % 2 == 0 ? ~layout.upperRows : layout.upperRows;
        return worth(layout, state.own, state.free(), state.ownThreats, ownRows)
                - worth(layout, state.theirs(), state.free(), state.theirThreats, ~ownRows);
    }

    private static int worth(Layout layout, long stones, long free, long threats, long rows) {
        return THREAT * Long.bitCount(threats)
                + THREAT_ON_OWN_ROW * Long.bitCount(threats & rows)
                + stonesInOpenLines(stones, free, 1)
                + stonesInOpenLines(stones, free, layout.stride())
                + stonesInOpenLines(stones, free, layout.stride() - 1)
                + stonesInOpenLines(stones, free, layout.stride() + 1);
    }

    private static int stonesInOpenLines(long stones, long free, int step) {
        long open = Layout.starts(stones | free, step);
        int count = 0;
        for (int i = 0; i < 4; i++) {
            count += Long.bitCount(open & (stones >>> (i * step)));
        }
        return count;
    }
}
