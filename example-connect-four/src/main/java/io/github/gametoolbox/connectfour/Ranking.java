package io.github.gametoolbox.connectfour;

import java.util.List;

/**
 * Orders moves by the threats that they make, and by the lines that they build and block.
 *
 * <p>Each feature has two weights, for an even and an odd number of free cells, because that decides who profits from
 * zugzwang. The weights were fitted to the nodes that proofs take, so they favour a small tree over a good move.
 */
final class Ranking {
    private final Bitboard state;
    private final int parity;

    /** The rows that the mover gets if every stone is answered on top. */
    private final long ownRows;

    /** Lines still open to each side: with any number of its stones, with one or more, with two or more. */
    private final long ownOpen;

    private final long ownBegun;
    private final long ownHalf;
    private final long theirBegun;
    private final long theirHalf;

    /** Lines that the opponent could fill with two playable cells. */
    private final long theirUrgent;

    private Ranking(Bitboard state) {
        Lines lines = state.layout.lines;
        int stride = state.layout.stride();
        long theirOpen = lines.within(state.theirs() | state.free(), stride);
        this.state = state;
        this.parity = Long.bitCount(state.free()) & 1;
        this.ownRows = state.layout.upperRows ^ (parity - 1L);
        this.ownOpen = lines.within(state.own | state.free(), stride);
        this.ownBegun = ownOpen & lines.withOneOf(state.own, stride);
        this.ownHalf = ownOpen & lines.withTwoOf(state.own, stride);
        this.theirBegun = theirOpen & lines.withOneOf(state.theirs(), stride);
        this.theirHalf = theirOpen & lines.withTwoOf(state.theirs(), stride);
        this.theirUrgent = theirHalf & lines.within(state.theirs() | state.playable(), stride);
    }

    /** The columns of {@code cells}, which are playable, the most promising first. */
    static List<Integer> of(Bitboard state, long cells) {
        int count = Long.bitCount(cells);
        if (count == 1) {
            return new Columns(state.layout.columnOf(cells), 1);
        }
        Ranking ranking = new Ranking(state);
        int[] promises = new int[count];
        long packed = 0;
        long rest = cells;
        for (int i = 0; i < count; i++, rest &= rest - 1) {
            long stone = Long.lowestOneBit(rest);
            promises[i] = ranking.threats(stone) + ranking.place(stone) + ranking.lines(stone);
            int better = 0;
            for (int earlier = 0; earlier < i; earlier++) {
                better += (promises[i] - promises[earlier]) >>> 31;
            }
            packed = Columns.insert(packed, better, state.layout.columnOf(stone));
        }
        return new Columns(packed, count);
    }

    private int threats(long stone) {
        Layout layout = state.layout;
        long threats = layout.completions(state.own | stone) & (state.free() ^ stone);
        long made = threats & ~state.ownThreats;
        long playable = (state.taken + stone + layout.bottomRow) & layout.cells;
        long lasting = threats & ownRows & ~playable & layout.upToLowest(state.theirThreats);
        return weigh(made & playable, 271, 381) // forces the reply
                + weigh(made & ~playable, 85, 103)
                + weigh(threats & (threats >>> 1), 73, 62) // one on top of another
                + weigh(made & (state.theirThreats << 1), -45, -112)
                + weigh(made & (state.theirThreats >>> 1), 40, 51)
                + weigh(Long.lowestOneBit(lasting), 98, 69) // zugzwang may bring it home
                + weigh(playable & ~(threats >>> 1), -37, -24); // replies left to the opponent
    }

    private int place(long stone) {
        Layout layout = state.layout;
        int column = layout.columnOf(stone);
        int row = Long.numberOfTrailingZeros(stone) - column * layout.stride();
        long spoiled = state.ownThreats & (stone << 1);
        return weigh(spoiled, 4, -139)
                + weigh(spoiled & ownRows, -159, -55)
                + weigh(state.ownThreats & (stone << 2), 105, 115) // leaves the opponent no move in this column
                + weigh(stone & ownRows, 5, 27)
                + weigh(stone & (state.own << 1), 13, 9)
                + weight(6, 1) * row
                - 3 * Math.abs(2 * column + 1 - layout.size.width());
    }

    private int lines(long stone) {
        long here = state.layout.lines.through(stone);
        long above = state.layout.lines.through(stone << 1);
        return weigh(here & ownOpen, 5, 6)
                + weigh(here & ownBegun, 28, 27)
                + weigh(here & ownHalf, -39, -25) // counted as a threat already
                + weigh(here & theirBegun, 18, 27)
                + weigh(here & theirHalf, 13, 13)
                + weigh(here & theirUrgent, 53, 50)
                + weigh(above & ownHalf, -14, -19)
                + weigh(above & theirBegun, 14, 8)
                + weigh(above & theirHalf, -23, -11);
    }

    private int weigh(long set, int even, int odd) {
        return Long.bitCount(set) * weight(even, odd);
    }

    private int weight(int even, int odd) {
        return even + ((odd - even) & -parity);
    }
}
