package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.table.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides which moves a search of every move tries first: the table's hint, then the knowledge's order. Where the knowledge
 * has no opinion, moves that have caused many cut-offs for the same side come first.
 *
 * <p>An order is the indices of the moves, or null if it is their own.
 */
final class MoveOrder<M> {
    private final History<M> cutoffs = new History<>();

    /** The knowledge's order of so many moves, after the hint. */
    static int @Nullable [] asGiven(int size, int hint) {
        if (size == 1 || hint == Entry.NO_HINT || hint == 0) {
            return null;
        }
        int[] order = new int[size];
        Arrays.setAll(order, index -> index);
        promote(order, hint);
        return order;
    }

    /** The engine's own order. */
    int @Nullable [] of(List<M> moves, int side, int hint) {
        if (moves.size() == 1) {
            return null;
        }
        long[] ranked = new long[moves.size()];
        for (int i = 0; i < ranked.length; i++) {
            ranked[i] = (long) -cutoffs.of(moves.get(i), side) << 32 | i;
        }
        Arrays.sort(ranked);
        int[] order = new int[ranked.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = (int) ranked[i];
        }
        promote(order, hint);
        return order;
    }

    /** Puts a move first, if it is there: a hint may come from another state with the same key. */
    private static void promote(int[] order, int index) {
        int place = 0;
        while (place < order.length && order[place] != index) {
            place++;
        }
        if (place < order.length) {
            for (; place > 0; place--) {
                order[place] = order[place - 1];
            }
            order[0] = index;
        }
    }

    /**
     * For a proof, the best move matters less than a small tree. So extra turns come first, and then the moves that leave
     * the opponent the fewest replies.
     */
    static <S, M> @Nullable Node<S> fastestFirst(Game<S, M> game, @Nullable Node<S> children, int side, int count) {
        List<Node<S>> nodes = new ArrayList<>(count);
        long[] ranked = new long[count];
        for (Node<S> child = children; child != null; child = child.next) {
            long choices = child.over ? 0 : game.moves(child.state).size();
            ranked[nodes.size()] = (child.side == side ? -choices : choices) << 32 | nodes.size();
            nodes.add(child);
        }
        Arrays.sort(ranked);
        Node<S> first = null;
        for (int place = count - 1; place >= 0; place--) {
            Node<S> child = nodes.get((int) ranked[place]);
            child.next = first;
            first = child;
        }
        return first;
    }

    /** Learns from a cut-off in a search that took so many nodes. */
    void reward(M move, int side, long nodes) {
        int doublings = Long.SIZE - Long.numberOfLeadingZeros(nodes);
        cutoffs.set(move, side, Math.min(cutoffs.of(move, side) + doublings * doublings, 1 << 30));
    }
}
