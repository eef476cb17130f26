package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.table.Entry;
import io.github.gametoolbox.ai.internal.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches every candidate to the full depth. Before it does, it looks whether a child is already known to be enough. */
final class FullFrame<S, M> extends Frame<S, M> {
    /** Playing all moves ahead pays where the subtrees are large, and costs memory where the path is long. */
    private static final int LOOK_AHEAD_MIN_DEPTH = 3;

    private static final int LOOK_AHEAD_MAX_PLY = 256;
    private static final int LOOK_AHEAD_MAX_MOVES = 64;

    private final MoveOrder<S, M> order;

    /** The move that goes before the others if they keep the order of their list, or else {@link #NO_MOVE}. */
    private int first;

    @SuppressWarnings("UnusedVariable") // See Table.touch.
    private int touched;

    /** A frame that takes its moves as they come. */
    FullFrame(
            @Nullable Frame<S, M> parent,
            NodeMaker<S, M> nodes,
            MoveOrder<S, M> order,
            Node<S, M> node,
            List<M> moves,
            int alpha,
            int beta) {
        super(parent, nodes, node, moves, alpha, beta);
        this.order = order;
    }

    /** Moves that the probe names keep their order. */
    static <S, M> Frame<S, M> root(
            NodeMaker<S, M> nodes, MoveOrder<S, M> order, Probe<S, M> probe, Node<S, M> node, int hint) {
        List<M> named = probe.moves();
        List<M> moves = named != null ? named : nodes.game.candidates(node.state);
        FullFrame<S, M> frame = new FullFrame<>(null, nodes, order, node, moves, probe.alpha(), probe.beta());
        if (named == null) {
            frame.arrange(hint);
        }
        return frame;
    }

    @Override
    Frame<S, M> open(Node<S, M> child, int hint, int alpha, int beta) {
        List<M> candidates = nodes.candidatesOf(child);
        FullFrame<S, M> frame = new FullFrame<>(this, nodes, order.below(), child, candidates, alpha, beta);
        // In a proof the hint comes from another window, and does more harm than good.
        frame.arrange(frame.isProving() ? Entry.NO_HINT : hint);
        return frame;
    }

    @Override
    Frame<S, M> openNoisy(Node<S, M> child, List<M> noisy, int alpha, int beta) {
        return new FullFrame<>(this, nodes, order, child, noisy, alpha, beta);
    }

    private boolean isProving() {
        return node.depth == Budget.ANY_DEPTH && hasNullWindow();
    }

    /** Chooses the order of the moves. */
    private void arrange(int hint) {
        nodes.watch.observe(nodes.game, node.state, moves);
        if (size > 1 && !nodes.watch.isOrderedByUser()) {
            first = NO_MOVE;
            order.start(size, hint, null);
        } else if (hint > 0 && hint < size) {
            first = hint;
        }
        nodes.tables.count(ply);
        if (size > 1
                && size <= LOOK_AHEAD_MAX_MOVES
                && node.depth >= LOOK_AHEAD_MIN_DEPTH
                && nodes.tables.isWorthLookingAhead(ply)
                && ply <= LOOK_AHEAD_MAX_PLY) {
            lookAhead();
        }
    }

    @Override
    Node<S, M> playNext() {
        int inListOrder = played == 0 ? first : played <= first ? played - 1 : played;
        Node<S, M> child = play(first == NO_MOVE ? order.pick(node, moves, true) : inListOrder);
        child.depth = node.depth == Budget.ANY_DEPTH ? node.depth : node.depth - 1;
        return child;
    }

    private void lookAhead() {
        Node<S, M> enough = playAhead();
        if (enough == null) {
            enough = lookUpChildren();
        }
        if (enough != null) {
            absorb(enough);
        } else if (isProving() && !nodes.watch.isOrderedByUser()) {
            sortFastestFirst();
        }
    }

    /** Plays every move before any is searched, unless it meets a child that its bounds show to be enough. */
    private @Nullable Node<S, M> playAhead() {
        Node<S, M> last = null;
        while (hasMovesToPlay()) {
            Node<S, M> child = playNext();
            if (!child.settleByBounds(alphaFor(child), betaFor(child))) {
                nodes.keyOf(child);
            } else if (scoreOf(child) >= beta) {
                return child;
            }
            if (last == null) {
                waiting = child;
            } else {
                last.next = child;
            }
            last = child;
        }
        return null;
    }

    /** Finds a child that the table shows to be enough: the enhanced transposition cut-off. */
    private @Nullable Node<S, M> lookUpChildren() {
        Table<S> table = nodes.tables.at(ply + 1);
        long sum = 0;
        for (Node<S, M> child = waiting; child != null; child = child.next) {
            sum += table.touch(child.key);
        }
        touched = (int) sum;
        for (Node<S, M> child = waiting; child != null; child = child.next) {
            long entry = child.keyed ? table.get(child.state, child.key) : Entry.NONE;
            boolean hit =
                    child.settleByEntry(entry, trusts(entry, child.depth), ply + 1, alphaFor(child), betaFor(child));
            if (nodes.tables.noteLookUp(hit) && scoreOf(child) >= beta) {
                return child;
            }
        }
        return null;
    }

    /**
     * For a proof, the best move matters less than a small tree. So extra turns come first, and then the moves that leave
     * the opponent the fewest replies.
     */
    private void sortFastestFirst() {
        List<Node<S, M>> children = new ArrayList<>(size);
        long[] ranked = new long[size];
        for (Node<S, M> child = waiting; child != null; child = child.next) {
            long choices = child.over ? 0 : nodes.candidatesOf(child).size();
            ranked[children.size()] = (child.side == node.side ? -choices : choices) << 32 | children.size();
            children.add(child);
        }
        Arrays.sort(ranked);
        waiting = null;
        for (int place = size - 1; place >= 0; place--) {
            Node<S, M> child = children.get((int) ranked[place]);
            child.next = waiting;
            waiting = child;
        }
    }

    /**
     * A deeper estimate from an earlier search is not used. It would make a far gain look as near as a close one, and a
     * player could put the gain off for ever.
     */
    @Override
    public boolean trusts(long entry, int depth) {
        return Entry.depth(entry) == depth || (Entry.depth(entry) > depth && Entry.age(entry) == nodes.age);
    }

    @Override
    @Nullable
    Frame<S, M> finish() {
        if (best >= beta && node.depth > 0 && !nodes.watch.isOrderedByUser()) {
            order.reward(moves.get(bestIndex), node.side, nodes.budget.nodes() - nodesBefore);
        }
        return null;
    }
}
