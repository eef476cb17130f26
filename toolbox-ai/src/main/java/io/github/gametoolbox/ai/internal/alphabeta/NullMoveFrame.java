package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Null move: tries a pass, to a small depth, before the real moves of a node. A side that reaches beta even so will most
 * likely do it with a real move too. Near the depth limit that is taken for granted. Further up, the real moves still get a
 * reduced search, so a deep search sees the positions in which having to move is what loses.
 */
final class NullMoveFrame<S, M> extends SelectiveFrame<S, M> {
    private final SelectiveFrame<S, M> opener;
    private final int hint;

    private NullMoveFrame(SelectiveFrame<S, M> parent, Node<S, M> node, int hint, int beta, S passed) {
        super(parent, parent.shared, parent.order.below(), node, List.of(), hint, beta - 1, beta);
        this.opener = parent;
        this.hint = hint;
        int soonestWin = Scores.win(ply + 2);
        Node<S, M> child = new Node<>(passed, nodes.game.side(passed), -soonestWin, soonestWin);
        child.threatened = shared.heuristics().isThreatened(passed);
        child.depth = Math.max(0, reducedDepth());
        waiting = child;
        size = 1;
        played = 1;
    }

    /** The frame for a child whose evaluation reaches beta, or null if no pass is to be tried there. */
    static <S, M> @Nullable SelectiveFrame<S, M> offer(
            SelectiveFrame<S, M> parent, Node<S, M> node, int hint, int beta) {
        S passed = node.depth < 2 || parent instanceof NullMoveFrame
                ? null
                : parent.shared.heuristics().pass(node.state);
        if (passed == null) {
            return null;
        }
        parent.nodes.budget.spend();
        return new NullMoveFrame<>(parent, node, hint, beta, passed);
    }

    private int reducedDepth() {
        return depth - 4 - depth / 4;
    }

    /** A pass is no move, so it proves nothing, and a win that follows it is not real. */
    @Override
    void absorb(Node<S, M> child, @Nullable Line<M> childLine) {
        standPat(Scores.isWin(scoreOf(child)) ? beta : scoreOf(child));
        waiting = null;
        size = 0;
    }

    @Override
    @Nullable
    Frame<S, M> finish() {
        if (best >= beta && reducedDepth() <= 0) {
            return null;
        }
        SelectiveFrame<S, M> moves = opener.withPlausibleMoves(node, hint, alpha, beta);
        moves.depth = best >= beta ? reducedDepth() : depth;
        return moves;
    }
}
