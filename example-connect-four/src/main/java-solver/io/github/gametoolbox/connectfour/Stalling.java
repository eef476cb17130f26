package io.github.gametoolbox.connectfour;

/**
 * A bound on how soon the side to move can win, from a simple defence that delays it. Most of the work of an exact score is
 * to show that no faster win exists. {@link FollowUp} cannot help with that, since the defender does lose in the end.
 *
 * <pre>
 *  s C s     The defender claims a cell (C) of each of the mover's lines: it never plays in the cell below (b), and
 *  C b s     takes the claim as soon as the mover does. All other cells are spare (s), and it answers a stone in
 *  b s s     one of those with another, on top if it can. That stops upright lines too. The mover gets nowhere
 *  # s #     until it has played the last spare cell that can be reached, here in the fifth ply.
 * </pre>
 *
 * If the spare cells never run out on the defender's turn, the mover cannot win at all. If one of the claims also completes
 * a line of the defender's, the mover loses.
 */
final class Stalling {
    /** All that is known without a defence: the mover has no win at once. */
    private static final int NO_DEFENCE = 3;

    /** A third round of forced claims would save less than it costs. */
    private static final int ROUNDS = 2;

    private static final long NO_CLAIMS_WILL_DO = -1;
    private static final long EVEN_BITS = 0x5555_5555_5555_5555L;

    private Stalling() {}

    /**
     * The best that the mover can hope for, given that it cannot win at once. A positive number is the plies to its soonest
     * win, and 0 is a draw. A negative number means that it loses, within that many plies.
     */
    static int limit(Bitboard state) {
        // Over two of the mover's stones, a spare cell and then the one below a claim would make four.
        long unclaimable = state.playable() | (state.playable() & state.own << 1 & state.own << 2) << 2;
        long threats = state.theirThreats & ~unclaimable & ~(state.ownThreats << 1);
        long reachable = state.free() & state.layout.upToLowest(threats);
        long wins = threats & reachable;
        long claims = claims(state, wins | (state.ownThreats & reachable), reachable, unclaimable);
        if (claims == NO_CLAIMS_WILL_DO) {
            return winIn(NO_DEFENCE, state);
        }
        int zugzwang = pliesToZugzwang(state.layout, reachable, claims | claims >>> 1);
        if (zugzwang != 0) {
            return winIn(zugzwang + 2, state);
        }
        return wins == 0 ? 0 : -FollowUp.pliesToLoss(reachable, wins);
    }

    private static int winIn(int plies, Bitboard state) {
        return plies <= Long.bitCount(state.free()) ? plies : 0;
    }

    /**
     * Adds claims until every level and slanting line of the mover's has one. The cells just above and below a claim cannot
     * be claimed. That may leave a line only one cell, which is then a forced claim. A line that still has a choice is
     * claimed on the rows that {@link FollowUp} gives the follower.
     */
    private static long claims(Bitboard state, long first, long reachable, long unclaimable) {
        Layout layout = state.layout;
        long claims = first;
        long barred = unclaimable | claims << 1 | claims >>> 1;
        for (int round = 0; round < ROUNDS && (claims & barred) == 0; round++) {
            long forced = layout.sidewaysCompletions(state.own | (barred & reachable)) & reachable & ~claims;
            if (forced == 0) {
                break;
            }
            claims |= forced;
            barred |= forced << 1 | forced >>> 1;
        }
        if ((claims & barred) != 0) {
            return NO_CLAIMS_WILL_DO;
        }
        long room = state.own | (reachable & ~claims);
        long chosen = layout.inSidewaysLines(room) & reachable & ~barred & layout.upperRows;
        return layout.hasSidewaysFour(room & ~chosen) ? NO_CLAIMS_WILL_DO : claims | chosen;
    }

    /** The fewest plies after which the defender is to move and has no spare cell, or 0 if that never happens. */
    private static int pliesToZugzwang(Layout layout, long reachable, long paired) {
        long low = reachable & layout.upToLowest(paired) & ~paired;
        if (Long.bitCount(low) % 2 == 1) {
            return Long.bitCount(low);
        }
        // The mover must also climb a column, through an odd run of spare cells above a claim.
        int climb = Integer.MAX_VALUE;
        for (long ends = aboveOddRuns(reachable & ~paired & ~low); ends != 0; ends &= ends - 1) {
            long below = layout.column(layout.columnOf(ends)) & (Long.lowestOneBit(ends) - 1);
            climb = Math.min(climb, Long.bitCount(below & reachable & ~low));
        }
        return climb == Integer.MAX_VALUE ? 0 : Long.bitCount(low) + climb;
    }

    /**
     * The bit above each run of set bits that has an odd length. Adding a run's lowest bit to it carries into the bit above
     * the run. The length is odd if one of those two bits has an even index and the other an odd one.
     */
    private static long aboveOddRuns(long runs) {
        long starts = runs & ~(runs << 1);
        long fromEven = (runs + (starts & EVEN_BITS)) & ~EVEN_BITS;
        long fromOdd = (runs + (starts & ~EVEN_BITS)) & EVEN_BITS;
        return (fromEven | fromOdd) & ~runs;
    }
}
