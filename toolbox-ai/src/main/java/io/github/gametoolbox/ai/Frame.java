package io.github.gametoolbox.ai;

import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A node whose moves are being searched: what a recursive alpha-beta would keep in its local variables.
 *
 * <p>The first move gets the whole window. The others are scouted with a null window, which only shows whether they are
 * better, and are searched again if they are (principal variation search).
 */
final class Frame<S, M> {
    static final int NO_MOVE = -1;

    /** Where a cut-off is expected and this many moves have not brought it, it is more likely not to come. */
    private static final int LIKELY_CUTOFFS = 2;

    final @Nullable Frame<S, M> parent;
    final Node<S> node;
    final int ply;
    final int depth;
    final int alpha;
    final int beta;
    final List<M> moves;
    final int size;
    final long nodesBefore;

    /** Whether a cut-off is expected here, because the parent expects none from the move that led here. */
    private final boolean refuting;

    /** The indices of the moves in the order to play them, or null for their own order. */
    private final int @Nullable [] order;

    /** The children that were played and are not done, linked by {@link Node#next}. The first is being searched. */
    @Nullable
    Node<S> waiting;

    private @Nullable Node<S> postponed;

    int best = -Scores.INFINITY;
    int bestIndex = NO_MOVE;

    @Nullable
    Line<M> line;

    /** The lower half comes from the best move. The upper half holds while every move has proven it. */
    private int proof = Proof.UPPER;

    private int played;
    private int tried;
    private boolean scouting;
    private boolean resumed;

    Frame(
            @Nullable Frame<S, M> parent,
            Node<S> node,
            int depth,
            int alpha,
            int beta,
            List<M> moves,
            int @Nullable [] order,
            long nodesBefore) {
        this.parent = parent;
        this.node = node;
        this.moves = moves;
        this.order = order;
        this.ply = parent == null ? 0 : parent.ply + 1;
        this.refuting = parent == null || !parent.awaitsCutoff();
        this.size = moves.size();
        this.depth = depth;
        this.alpha = alpha;
        this.beta = beta;
        this.nodesBefore = nodesBefore;
        this.scouting = alpha + 1 == beta;
    }

    /** Lets the side to move take the evaluation instead of a noisy move. */
    void standPat(int evaluation) {
        best = evaluation;
        proof = Proof.NONE;
    }

    boolean isDone() {
        return tried == size || best >= beta || best >= node.high;
    }

    boolean hasMovesToPlay() {
        return played < size;
    }

    /** Takes the index of the next move to play. */
    int nextMove() {
        return order == null ? played++ : order[played++];
    }

    /** The child to search now, or null if it has yet to be played. */
    @Nullable
    Node<S> current() {
        if (waiting == null && !hasMovesToPlay()) {
            waiting = postponed;
            postponed = null;
            resumed = true;
        }
        return waiting;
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

    /** Takes in the result of a child, and goes on to the next unless it needs the whole window. */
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
                bestIndex = child.move;
                line = score < beta || parent == null ? new Line<>(moves.get(bestIndex), childLine) : null;
            }
        }
        waiting = child.next;
        tried++;
        scouting = true;
    }

    /** What is certain about {@link #best}. Moves not tried might be better. */
    int proof() {
        return tried == size ? proof : proof & Proof.LOWER;
    }

    private boolean awaitsCutoff() {
        return refuting && tried == 0;
    }

    /** Whether a cut-off was expected and has not come, so that the move which led here may well cause one. */
    boolean isOverdue() {
        return refuting && tried >= LIKELY_CUTOFFS;
    }

    /** Whether the current child may wait. One that is likely to make the rest needless may not, and none twice. */
    boolean mayPostpone(Node<S> child) {
        return scouting && !awaitsCutoff() && !resumed && !child.joined && tried < size - 1;
    }

    void postpone(Node<S> child) {
        waiting = child.next;
        child.next = postponed;
        postponed = child;
    }

    /** A child with a wanted key that may be searched before the current one, or null. */
    @Nullable
    Node<S> findToJoin(LongPredicate wanted) {
        if (!scouting || waiting == null) {
            return null;
        }
        Node<S> found = find(postponed, wanted);
        return found != null ? found : find(waiting.next, wanted);
    }

    private static <S> @Nullable Node<S> find(@Nullable Node<S> first, LongPredicate wanted) {
        Node<S> child = first;
        while (child != null && !(child.keyed && !child.joined && wanted.test(child.key))) {
            child = child.next;
        }
        return child;
    }

    /** Makes a child from {@link #findToJoin} the current one. The one that was current is next, and starts afresh. */
    void join(Node<S> child) {
        postponed = without(postponed, child);
        Node<S> others = without(waiting, child);
        child.next = others;
        child.joined = true;
        waiting = child;
    }

    private static <S> @Nullable Node<S> without(@Nullable Node<S> first, Node<S> child) {
        for (Node<S> before = first; before != null; before = before.next) {
            if (before.next == child) {
                before.next = child.next;
            }
        }
        return first == child ? child.next : first;
    }
}
