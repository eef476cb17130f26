package io.github.gametoolbox.connectfour;

/**
 * An upper bound on the score, from a simple defence: answer every stone with the one on top of it. The side to move is
 * the mover, and the opponent who defends like this is the follower. Victor Allis's thesis of 1988 has these rules as
 * claimeven, baseinverse and the odd threat.
 *
 * <pre>
 *  o o o     The free cells of a column pair up from the top. The mover gets the lower of each pair (x)
 *  x x x     and the follower the upper (o). A column with an odd number of them has one left over at its
 *  o ? ?     base (?). Those pair up with each other, so either side may get them.
 *  x # #
 * </pre>
 *
 * The mover cannot win if the cells that it might get hold no line of four. It loses if, besides, the cells that the
 * follower is sure to get hold one.
 *
 * <p>The pairs need an even number of free cells. A threat of the follower's can make up for an odd number: the game ends
 * there, so the cells above it do not count. That column may then be swapped, which means that x and o change rows in it.
 */
final class FollowUp {
    /** The mover may still win. */
    static final int NOTHING = -1;

    /** The mover draws at best. */
    static final int DRAW = 0;

    private FollowUp() {}

    /** {@link #NOTHING}, {@link #DRAW}, or the plies in which the mover loses at the latest. */
    static int guarantee(Bitboard state) {
        Layout layout = state.layout;
        long rows = layout.upperRows;
        long swappable = state.theirThreats & ~layout.upperRows & ~state.playable();
        if (Long.bitCount(state.free()) % 2 == 1) {
            if (swappable == 0) {
                return NOTHING;
            }
            long column = layout.column(layout.columnOf(swappable));
            rows ^= column;
            swappable &= ~column;
        }
        int result = guarantee(state, rows);
        if (result != NOTHING || swappable == 0) {
            return result;
        }
        // Swapping two more columns keeps the count even. With an odd count, the first may be swapped back.
        long one = rows != layout.upperRows ? rows ^ layout.upperRows : layout.column(layout.columnOf(swappable));
        swappable &= ~one;
        return swappable == 0 ? NOTHING : guarantee(state, rows ^ one ^ layout.column(layout.columnOf(swappable)));
    }

    private static int guarantee(Bitboard state, long followerRows) {
        Layout layout = state.layout;
        long bases = state.playable() & followerRows;
        long claimed = (state.free() & followerRows) ^ bases;
        long wins = state.theirThreats & claimed;
        long reachable = state.free() & layout.upToLowest(wins);
        long mover = state.own | (reachable & ~claimed);
        boolean moverMayWin = Long.bitCount(bases) == 2
                ? layout.hasFour(mover ^ Long.lowestOneBit(bases)) || layout.hasFour(mover ^ Long.highestOneBit(bases))
                : layout.hasFour(mover);
        if (moverMayWin) {
            return NOTHING;
        }
        if (wins != 0) {
            return pliesToLoss(reachable, wins);
        }
        return layout.hasFour(state.theirs() | claimed) ? Long.bitCount(state.free()) : DRAW;
    }

    /** The mover uses up every other pair of the reachable cells, and then must play below one of the winning ones. */
    static int pliesToLoss(long reachable, long wins) {
        return Long.bitCount(reachable) - 2 * Long.bitCount(wins & reachable) + 2;
    }
}
