package io.github.gametoolbox.benchmarks.reversi;

import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.gallery.reversi.Reversi;
import io.github.gametoolbox.gallery.reversi.ReversiHeuristics;
import java.util.List;

/**
 * The engine's rival: a recursive solver for Reversi alone, with the states, moves, order and bounds that the engine gets.
 * It closes in on the margin with fail-soft null windows, as in MTD(f).
 */
final class EndGameSolver {
    /** With fewer empty cells, a search is cheaper than a miss in the processor's cache. */
    private static final int TABLE_FROM = 6;

    private static final int BITS = 21;

    private final ReversiHeuristics knowledge = new ReversiHeuristics();

    /** Three words an entry: the discs of each side, and then a byte each for the best move's index and two bounds. */
    private final long[] table = new long[3 << BITS];

    private long nodes;

    /** The moves played so far, which is how the engine counts too. */
    long nodes() {
        return nodes;
    }

    /** The final margin for the side to move. */
    int solve(Reversi state) {
        int low = -64;
        int high = 64;
        for (int guess = 0; low < high; ) {
            int target = guess == low ? guess + 2 : guess;
            guess = search(state, target);
            low = guess >= target ? guess : low;
            high = guess < target ? guess : high;
        }
        return low;
    }

    /** A lower bound if the margin reaches the target, and an upper bound if it does not. */
    private int search(Reversi state, int target) {
        Outcome outcome = state.outcome();
        if (outcome.isOver()) {
            return outcome.points(state.turn()) - outcome.points(state.turn().other());
        }
        int high = knowledge.atMost(state).margin();
        if (high < target) {
            return high;
        }
        int low = knowledge.atLeast(state).margin();
        if (low >= target) {
            return low;
        }
        return Long.bitCount(state.empty()) < TABLE_FROM
                ? searchMoves(state, target, 0) >> 8
                : searchWithTable(state, target);
    }

    private int searchWithTable(Reversi state, int target) {
        long own = state.discs(state.turn());
        long other = state.discs(state.turn().other());
        int slot = 3 * (state.hashCode() >>> (32 - BITS));
        boolean known = table[slot] == own && table[slot + 1] == other;
        int low = known ? (byte) table[slot + 2] : -64;
        int high = known ? (byte) (table[slot + 2] >> 8) : 64;
        if (low >= target || high < target) {
            return low >= target ? low : high;
        }
        int found = searchMoves(state, target, known ? (int) (table[slot + 2] >> 16) : 0);
        int best = found >> 8;
        table[slot] = own;
        table[slot + 1] = other;
        table[slot + 2] = (found & 255L) << 16
                | ((best < target ? best : high) & 255) << 8
                | ((best < target ? low : best) & 255);
        return best;
    }

    /** Tries the move with the given index first. Gives 256 times the bound, plus the index of the best move. */
    private int searchMoves(Reversi state, int target, int first) {
        List<Integer> moves = knowledge.candidates(state);
        int best = -65 << 8;
        for (int i = 0; i < moves.size() && best >> 8 < target; i++) {
            int index = i == 0 ? first : i <= first ? i - 1 : i;
            nodes++;
            int score = -search(state.play(moves.get(index)), 1 - target);
            best = score > best >> 8 ? score << 8 | index : best;
        }
        return best;
    }
}
