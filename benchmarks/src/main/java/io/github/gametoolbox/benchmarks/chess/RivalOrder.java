package io.github.gametoolbox.benchmarks.chess;

import java.util.Arrays;
import java.util.List;

/** The rival's move order: the table's move, captures and promotions, two killers, and the rest by their history. */
final class RivalOrder {
    private static final int MAX_HISTORY = 1 << 14;

    /** The rank of the second killer. Only plain quiet moves rank lower. */
    static final int KILLER = 2 * MAX_HISTORY;

    private final ChessHeuristics heuristics;
    private final int[] killers = new int[2 * Rival.MAX_PLY];
    private final int[] history = new int[2 * 64 * 64];

    RivalOrder(ChessHeuristics heuristics) {
        this.heuristics = heuristics;
    }

    void clear() {
        Arrays.fill(killers, 0);
        Arrays.fill(history, 0);
    }

    /** The root is two plies further on, and old history counts for less. */
    void nextMove() {
        System.arraycopy(killers, 4, killers, 0, killers.length - 4);
        Arrays.setAll(history, index -> history[index] / 2);
    }

    int[] ranks(Chess state, List<Move> moves, int tableMove, int ply) {
        int[] ranks = new int[moves.size()];
        for (int index = 0; index < ranks.length; index++) {
            Move move = moves.get(index);
            int priority = heuristics.priority(state, move);
            if (move.code() == tableMove) {
                ranks[index] = Integer.MAX_VALUE;
            } else if (priority != 0) {
                ranks[index] = priority > 0 ? KILLER + 1 + priority : -KILLER;
            } else if (move.code() == killers[2 * ply]) {
                ranks[index] = KILLER + 1;
            } else {
                ranks[index] = move.code() == killers[2 * ply + 1] ? KILLER : history[slot(state, move)];
            }
        }
        return ranks;
    }

    /** Swaps the best of the moves from {@code next} on into that place. Most nodes need only the first few. */
    static Move pick(List<Move> moves, int[] ranks, int next) {
        int best = next;
        for (int index = next + 1; index < ranks.length; index++) {
            if (ranks[index] > ranks[best]) {
                best = index;
            }
        }
        int rank = ranks[best];
        ranks[best] = ranks[next];
        ranks[next] = rank;
        moves.set(next, moves.set(best, moves.get(next)));
        return moves.get(next);
    }

    /** Rewards a quiet move that cut the search off, and marks down the quiet ones that were tried before it. */
    void cutOff(Chess state, List<Move> moves, int cutter, int depth, int ply) {
        Move move = moves.get(cutter);
        if (heuristics.priority(state, move) != 0) {
            return;
        }
        if (killers[2 * ply] != move.code()) {
            killers[2 * ply + 1] = killers[2 * ply];
            killers[2 * ply] = move.code();
        }
        int bonus = Math.min(16 * depth * depth, 2_000);
        for (int index = 0; index <= cutter; index++) {
            if (heuristics.priority(state, moves.get(index)) == 0) {
                int slot = slot(state, moves.get(index));
                history[slot] += (index == cutter ? bonus : -bonus) - history[slot] * bonus / MAX_HISTORY;
            }
        }
    }

    private static int slot(Chess state, Move move) {
        return (state.board().whiteToMove() ? 0 : 64 * 64) + move.from() * 64 + move.to();
    }
}
