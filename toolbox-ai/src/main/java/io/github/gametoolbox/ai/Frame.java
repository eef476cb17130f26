package io.github.gametoolbox.ai;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node whose moves are being searched: what a recursive alpha-beta would keep in its local variables.
 *
 * <p>The first move gets the whole window. The others are scouted with a null window, which only shows whether they are
 * better, and are searched again if they are (principal variation search).
 */
final class Frame<S, M> {
    static final int NO_MOVE = -1;

    final @Nullable Frame<S, M> parent;
    final Node<S> node;
    final int ply;
    final int depth;
    final int alpha;
    final int beta;
    final List<M> moves;
    final int[] order;
    final long nodesBefore;

    /** The nodes after each move, by index, if they were made ahead of their turn. */
    @Nullable
    Node<S> @Nullable [] children;

    int best = -Scores.INFINITY;
    int bestIndex = NO_MOVE;

    @Nullable
    Line<M> line;

    /** The lower half comes from the best move. The upper half holds while every move has proven it. */
    private int proof = Proof.UPPER;

    private int tried;
    private int postponed;
    private boolean scouting;

    Frame(
            @Nullable Frame<S, M> parent,
            Node<S> node,
            int depth,
            int alpha,
            int beta,
            List<M> moves,
            int[] order,
            long nodesBefore) {
        this.parent = parent;
        this.node = node;
        this.ply = parent == null ? 0 : parent.ply + 1;
        this.depth = depth;
        this.alpha = alpha;
        this.beta = beta;
        this.moves = moves;
        this.order = order;
        this.nodesBefore = nodesBefore;
    }

    /** Lets the side to move take the evaluation instead of a noisy move. */
    void standPat(int evaluation) {
        best = evaluation;
        proof = Proof.NONE;
    }

    boolean isDone() {
        return tried == order.length || best >= beta || best >= node.high;
    }

    /** The index of the move to search now. */
    int current() {
        return order[tried];
    }

    int childDepth() {
        return depth == LimitSet.ANY_DEPTH ? depth : depth - 1;
    }

    /** The window for the current move, as the side to move after it sees it. */
    int alphaFor(Node<S> child) {
        return child.side == node.side ? floor() : -ceiling();
    }

    int betaFor(Node<S> child) {
        return child.side == node.side ? ceiling() : -floor();
    }

    private int floor() {
        return Math.max(alpha, best);
    }

    private int ceiling() {
        return scouting ? floor() + 1 : beta;
    }

    /** The score of a settled child, for the side to move here. */
    int scoreOf(Node<S> child) {
        return child.side == node.side ? child.score : -child.score;
    }

    /** Takes in the result of the current move, and goes on to the next unless it needs the whole window. */
    void absorb(Node<S> child, @Nullable Line<M> childLine) {
        int score = scoreOf(child);
        if (scouting && score > floor() && score < beta && !child.over) {
            scouting = false;
            return;
        }
        int childProof = child.side == node.side ? child.proof : Proof.flip(child.proof);
        proof &= childProof | Proof.LOWER;
        if (score > best) {
            best = score;
            proof = (proof & Proof.UPPER) | (childProof & Proof.LOWER);
            if (score > alpha) {
                bestIndex = current();
                line = score < beta || parent == null ? new Line<>(moves.get(bestIndex), childLine) : null;
            }
        }
        tried++;
        scouting = true;
    }

    /** What is certain about {@link #best}. Moves not tried might be better. */
    int proof() {
        return tried == order.length ? proof : proof & Proof.LOWER;
    }

    /** Whether the current move may wait. The first may not, as it often makes the rest needless, and none twice. */
    boolean mayPostpone() {
        return scouting && tried + postponed < order.length - 1;
    }

    void postpone() {
        int index = current();
        System.arraycopy(order, tried + 1, order, tried, order.length - tried - 1);
        order[order.length - 1] = index;
        postponed++;
    }
}
