package io.github.gametoolbox.ai.internal.alphabeta;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The order of moves in a selective search:
 *
 * <ol>
 *   <li>the table's hint;
 *   <li>the moves with a priority, highest first;
 *   <li>the killers: the last two moves that caused a cut-off at the same ply;
 *   <li>the other moves, by how often they have caused one (history);
 *   <li>the moves with a priority below zero.
 * </ol>
 *
 * <p>If the user orders the moves, that order takes the place of killers and history.
 */
final class GuessedOrder<M> {
    private static final int MAX_REMEMBERED = 8_192;

    /** A move's history stays within this either way, so that recent cut-offs count for more than old ones. */
    private static final int MAX_HISTORY = 1 << 10;

    private static final long KILLER = MAX_HISTORY + 1;
    private static final long PRIORITY = KILLER + 3;
    private static final long HINT = PRIORITY + Integer.MAX_VALUE + 1;

    /** A move's rank and its index share a long, so that sorting moves is sorting numbers. */
    private static final int INDEX_BITS = 30;

    private final Map<M, int[]> history = new HashMap<>();
    private final List<@Nullable M> killers = new ArrayList<>();
    private int earlyMoves;

    /** The killers belong to plies of the last search, and its history counts for less. */
    void nextSearch() {
        killers.clear();
        for (int[] counts : history.values()) {
            counts[0] /= 2;
            counts[1] /= 2;
        }
    }

    /** The indices of the moves in the order to try them. */
    <S> int[] of(ToIntBiFunction<S, M> priority, Node<S> node, int ply, List<M> moves, int hint, boolean byHistory) {
        while (killers.size() < 2 * ply + 2) {
            killers.add(null);
        }
        long[] ranked = new long[moves.size()];
        earlyMoves = 0;
        for (int i = 0; i < ranked.length; i++) {
            M move = moves.get(i);
            long rank = i == hint ? HINT : rank(move, priority.applyAsInt(node.state, move), node.side, ply, byHistory);
            earlyMoves += rank >= KILLER ? 1 : 0;
            ranked[i] = -rank << INDEX_BITS | i;
        }
        Arrays.sort(ranked);
        int[] order = new int[ranked.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = (int) ranked[i] & ((1 << INDEX_BITS) - 1);
        }
        return order;
    }

    /** How many moves at the start of the last order were the hint, had a priority or were killers. */
    int earlyMoves() {
        return earlyMoves;
    }

    private long rank(M move, int priority, int side, int ply, boolean byHistory) {
        if (priority != 0) {
            return priority > 0 ? PRIORITY + priority : priority - KILLER;
        }
        if (!byHistory) {
            return 0;
        }
        if (move.equals(killers.get(2 * ply))) {
            return KILLER + 1;
        }
        if (move.equals(killers.get(2 * ply + 1))) {
            return KILLER;
        }
        int[] counts = history.get(move);
        return counts == null ? 0 : counts[side];
    }

    /** Learns from a frame whose best move caused a cut-off. The moves that were tried before it lose history. */
    void learn(Frame<?, M> frame) {
        M best = frame.moves.get(frame.bestIndex);
        if (!best.equals(killers.get(2 * frame.ply))) {
            killers.set(2 * frame.ply + 1, killers.set(2 * frame.ply, best));
        }
        if (history.size() > MAX_REMEMBERED) {
            history.clear();
        }
        int bonus = Math.min(frame.depth, 10) * Math.min(frame.depth, 10) * 4;
        for (int place = 0; place < frame.movesTried(); place++) {
            int index = frame.moveAt(place);
            int[] counts = history.computeIfAbsent(frame.moves.get(index), move -> new int[2]);
            int side = frame.node.side;
            counts[side] += (index == frame.bestIndex ? bonus : -bonus) - counts[side] * bonus / MAX_HISTORY;
        }
    }
}
