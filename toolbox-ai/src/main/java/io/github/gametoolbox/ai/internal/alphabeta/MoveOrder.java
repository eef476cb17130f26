package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.table.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides which moves to try first: the table's hint, then the knowledge's order. Where the knowledge has no opinion,
 * moves that have caused many cut-offs for the same side come first (the history heuristic).
 */
final class MoveOrder<M> {
    /** Bounds the memory when moves are countless, or never equal. */
    private static final int MAX_REMEMBERED = 8_192;

    /** Asking who orders costs a second list of moves. So only this many lists are checked, and then one in this many. */
    private static final int SAMPLE = 64;

    private final Map<M, int[]> cutoffs = new HashMap<>();

    private long lists;
    private boolean byKnowledge;

    /** Whether the knowledge has been seen to order its candidates, as opposed to only leaving some moves out. */
    boolean isByKnowledge() {
        return byKnowledge;
    }

    /** Notes whether a list from the knowledge is in another order than the rules gave. */
    <S> void observe(Game<S, M> game, S state, List<M> moves) {
        if (!byKnowledge && moves.size() > 1 && (++lists <= SAMPLE || lists % SAMPLE == 0)) {
            byKnowledge = !keepsOrder(moves, game.moves(state));
        }
    }

    /** The indices of a state's candidates in the order to try them, or null if that is their own. */
    <S> int @Nullable [] of(Game<S, M> game, Node<S> node, List<M> moves, int hint) {
        observe(game, node.state, moves);
        if (moves.size() == 1 || (byKnowledge && (hint == Entry.NO_HINT || hint == 0))) {
            return null;
        }
        int[] order = new int[moves.size()];
        if (byKnowledge) {
            for (int i = 0; i < order.length; i++) {
                order[i] = i;
            }
        } else {
            sortByHistory(moves, node.side, order);
        }
        if (hint != Entry.NO_HINT) {
            promote(order, hint);
        }
        return order;
    }

    private static <M> boolean keepsOrder(List<M> some, List<M> all) {
        int found = 0;
        for (int i = 0; i < all.size() && found < some.size(); i++) {
            found += Objects.equals(some.get(found), all.get(i)) ? 1 : 0;
        }
        return found == some.size();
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

    private void sortByHistory(List<M> moves, int side, int[] order) {
        long[] ranked = new long[order.length];
        for (int i = 0; i < ranked.length; i++) {
            int[] counts = cutoffs.get(moves.get(i));
            long count = counts == null ? 0 : counts[side];
            ranked[i] = -count << 32 | i;
        }
        Arrays.sort(ranked);
        for (int i = 0; i < order.length; i++) {
            order[i] = (int) ranked[i];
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

    /** Learns from a cut-off in a search that took {@code work} doublings of nodes. */
    void reward(List<M> moves, int index, int side, int work) {
        if (byKnowledge) {
            return;
        }
        if (cutoffs.size() == MAX_REMEMBERED) {
            cutoffs.clear();
        }
        int[] counts = cutoffs.computeIfAbsent(moves.get(index), move -> new int[2]);
        counts[side] = Math.min(counts[side] + work * work, 1 << 30);
    }
}
