package io.github.gametoolbox.connectfour;

import java.util.List;

/**
 * Orders moves by the threats that they make, and by the lines that they build and block.
 *
 * <p>A move's promise is a sum of 25 features, each times its weight. A feature has one weight for an even number of free
 * cells and one for an odd number, because that decides who will be forced to play a bad move (zugzwang).
 *
 * <p>The command {@code tune} of the benchmarks module fits the weights to the nodes that proofs take, so they favour a
 * small search over a good move. It overrides {@link #weight}, and knows a feature by its place in the order of the calls.
 */
class Ranking {
    private static final int WORST = Integer.MIN_VALUE;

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

    /** Lines that the mover could fill with its own rows and playable cells. */
    private final long ownDue;

    /** Lines that the opponent could fill with two playable cells. */
    private final long theirUrgent;

    Ranking(Bitboard state) {
        Lines lines = state.layout.lines;
        int stride = state.layout.stride();
        long theirOpen = lines.within(state.theirs() | state.free(), stride);
        this.state = state;
        this.parity = Long.bitCount(state.free()) & 1;
        this.ownRows = state.layout.upperRows ^ (parity - 1L);
        this.ownOpen = lines.within(state.own | state.free(), stride);
        this.ownBegun = ownOpen & lines.withOneOf(state.own, stride);
        this.ownHalf = ownOpen & lines.withTwoOf(state.own, stride);
        this.ownDue = lines.within(state.own | (state.free() & ownRows) | state.playable(), stride);
        this.theirBegun = theirOpen & lines.withOneOf(state.theirs(), stride);
        this.theirHalf = theirOpen & lines.withTwoOf(state.theirs(), stride);
        this.theirUrgent = theirHalf & lines.within(state.theirs() | state.playable(), stride);
    }

    /**
     * The columns of the playable {@code cells}, with the four most promising first. Only four are sorted, because a later
     * move seldom causes a cut-off, and four can be kept in order with min and max alone.
     */
    static List<Integer> of(Bitboard state, long cells) {
        if (Long.bitCount(cells) == 1) {
            return Columns.only(state.layout.columnOf(cells));
        }
        Ranking ranking = new Ranking(state);
        int all = 0;
        int first = WORST;
        int second = WORST;
        int third = WORST;
        int fourth = WORST;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int column = state.layout.columnOf(rest);
            int move = ranking.promise(Long.lowestOneBit(rest), column) << Byte.SIZE | column;
            fourth = Math.max(fourth, Math.min(third, move));
            third = Math.max(third, Math.min(second, move));
            second = Math.max(second, Math.min(first, move));
            first = Math.max(first, move);
            all |= 1 << column;
        }
        return Columns.ledBy(all, first, second, third, fourth);
    }

    int promise(long stone, int column) {
        return (short) ((threats(stone) + place(stone, column) + lines(stone)) >> (Short.SIZE * parity));
    }

    private int threats(long stone) {
        Layout layout = state.layout;
        long threats = layout.completions(state.own | stone) & (state.free() ^ stone);
        long made = threats & ~state.ownThreats;
        long playable = (state.taken + stone + layout.bottomRow) & layout.cells;
        long lasting = threats & ownRows & ~playable & layout.upToLowest(state.theirThreats);
        return weigh(made & playable, 389, 405) // forces the reply
                + weigh(made & ~playable, 119, 143)
                + weigh(threats & (threats >>> 1), 99, 97) // one on top of another
                + weigh(made & (state.theirThreats << 1), -96, -180)
                + weigh(made & (state.theirThreats >>> 1), 64, 72)
                + weigh(Long.lowestOneBit(lasting), 107, 75) // zugzwang may bring it home
                + weigh(playable & ~(threats >>> 1), -74, -81); // replies left to the opponent
    }

    private int place(long stone, int column) {
        Layout layout = state.layout;
        long roomAbove = (layout.cells >>> 1) & (layout.cells >>> 2);
        long spoiled = state.ownThreats & (stone << 1);
        return weigh(spoiled, 26, -165)
                + weigh(spoiled & ownRows, -202, -59)
                + weigh(state.ownThreats & (stone << 2), 175, 145) // leaves the opponent no move in this column
                + weigh(state.ownThreats & ownRows & layout.column(column), 41, 44)
                + weigh(stone & ownRows, 2, 20)
                + weigh(stone & (state.own << 1) & roomAbove, 31, 29) // begins an upright line
                + weight(-7, -7) * Math.abs(2 * column + 1 - layout.size.width());
    }

    private int lines(long stone) {
        long here = state.layout.lines.through(stone);
        long above = state.layout.lines.through(stone << 1);
        return weigh(here & ownOpen, 7, 8)
                + weigh(here & ownBegun, 28, 31)
                + weigh(here & ownHalf, -44, -38) // counted as a threat already
                + weigh(here & ownDue, 16, 7)
                + weigh(here & theirBegun, 22, 25)
                + weigh(here & theirHalf, 22, 22)
                + weigh(here & theirUrgent, 62, 56)
                + weigh(above & ownHalf, -18, -21)
                + weigh(above & ownDue, 11, 8)
                + weigh(above & theirBegun, 13, 8)
                + weigh(above & theirHalf, -22, -9);
    }

    private int weigh(long set, int even, int odd) {
        return Long.bitCount(set) * weight(even, odd);
    }

    /** Packs both weights into the halves of an int. One sum then adds up both, and {@link #promise} picks its half. */
    int weight(int even, int odd) {
        return even + (odd << Short.SIZE);
    }
}
