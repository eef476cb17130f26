package io.github.gametoolbox.connectfour;

import java.util.List;

/** Orders moves by the threats that they make, and then from the centre outwards. */
final class Ranking {
    private Ranking() {}

    /** The columns of {@code cells}, which are playable, the most promising first. */
    static List<Integer> of(Bitboard state, long cells) {
        Layout layout = state.layout;
        int width = layout.size.width();
        int[] ranked = new int[Long.bitCount(cells)];
        int count = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            long stone = rest & -rest;
            int column = Long.numberOfTrailingZeros(stone) / layout.stride;
            long threats = layout.completions(state.own | stone) & (state.free() ^ stone);
            int promise = 32 * Long.bitCount(threats) - Math.abs(2 * column - width + 1);
            int entry = promise << Columns.BITS | column;
            int place = count++;
            for (; place > 0 && ranked[place - 1] > entry; place--) {
                ranked[place] = ranked[place - 1];
            }
            ranked[place] = entry;
        }
        long packed = 0;
        for (int entry : ranked) {
            packed = packed << Columns.BITS | (entry & Columns.MASK);
        }
        return new Columns(packed, count);
    }
}
