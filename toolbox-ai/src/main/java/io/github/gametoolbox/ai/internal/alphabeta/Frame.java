package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node whose moves are being searched: what a recursive alpha-beta would keep in its local variables.
 *
 * <p>The first move gets the whole window. The others are scouted with a null window, which only shows whether they are
 * better, and are searched again if they are (principal variation search).
 */
public final class Frame<S, M> {
    static final int NO_MOVE = -1;

    /** The {@link Node#move} of a pass that the search tries before the real moves. */
    static final int PASS = -2;

    static final int UNDECIDED = -1;

    public final @Nullable Frame<S, M> parent;
    public final Node<S> node;
    public final int ply;
    public final int depth;
    public final int alpha;
    public final int beta;
    final List<M> moves;
    int size;
    final long nodesBefore;

    /** The indices of the moves in the order to play them, or null for their own order. */
    private final int @Nullable [] order;

    /** The children that were played and are not done, linked by {@link Node#next}. The first is being searched. */
    public @Nullable Node<S> waiting;

    int best = -Scores.INFINITY;
    int bestIndex = NO_MOVE;

    @Nullable
    Line<M> line;

    /** The score is a proven lower bound if the best move's score is. It is a proven upper bound only if every move's is. */
    private int proof = Proof.UPPER;

    /** By how many plies the current move is searched less deep than the first. */
    int reduction = UNDECIDED;

    private int played;
    private int tried;
    private boolean scouting;

    public Frame(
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

    /** Whether every move was tried, or one was good enough to make the others needless (a cut-off). */
    public boolean isDone() {
        return tried == size || best >= beta || best >= node.high;
    }

    public int movesTried() {
        return tried;
    }

    public int movesLeft() {
        return size - tried;
    }

    /** Whether the current move gets a null window. */
    public boolean isScouting() {
        return scouting;
    }

    boolean hasNullWindow() {
        return alpha + 1 == beta;
    }

    /** Notes that a move which is not searched might be better than those that are. */
    void doubtUpperBound() {
        proof &= Proof.LOWER;
    }

    /** Leaves out the moves that have not been played. */
    void skipTheRest() {
        size = played;
        doubtUpperBound();
    }

    boolean hasMovesToPlay() {
        return played < size;
    }

    /** Takes the index of the next move to play. */
    public int nextMove() {
        int place = played++;
        return order == null ? place : order[place];
    }

    int childDepth() {
        return depth == Budget.ANY_DEPTH ? depth : depth - 1;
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

    /** Takes in the result of a child that was settled without a line. */
    public void absorb(Node<S> child) {
        absorb(child, null);
    }

    /** Takes in the result of a child, and goes on to the next unless this one must be searched again. */
    void absorb(Node<S> child, @Nullable Line<M> childLine) {
        int score = scoreOf(child);
        if (child.move == PASS) {
            absorbPass(child, score);
            return;
        }
        if (reduction > 0 && score > floor()) {
            reduction = 0;
            return;
        }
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
        scouting =
                depth > 0 || hasNullWindow(); // Past the depth limit, a second search costs more than scouting saves.
        reduction = UNDECIDED;
    }

    /** A pass is no move, so it counts only as a reason for a cut-off, and a win that follows it is not real. */
    private void absorbPass(Node<S> child, int score) {
        waiting = child.next;
        if (score >= beta) {
            standPat(Scores.isWin(score) ? beta : score);
        }
    }

    /** What is certain about {@link #best}. Moves not tried might be better. */
    int proof() {
        return tried == size ? proof : proof & Proof.LOWER;
    }
}
