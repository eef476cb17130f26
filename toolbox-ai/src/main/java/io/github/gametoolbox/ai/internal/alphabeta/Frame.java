package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node whose moves are being searched: what a recursive alpha-beta would keep in its local variables. A subclass chooses
 * the moves, their order and the depth of each.
 *
 * <p>The first move gets the whole window. The others are scouted with a null window, which only shows whether they are
 * better, and are searched again if they are (principal variation search).
 */
public abstract sealed class Frame<S, M> permits FullFrame, SelectiveFrame {
    static final int NO_MOVE = -1;

    public final @Nullable Frame<S, M> parent;
    public final Node<S, M> node;
    public final int ply;
    public final int alpha;
    public final int beta;
    final NodeMaker<S, M> nodes;
    final List<M> moves;
    final long nodesBefore;

    /** The children that were played and are not done, linked by {@link Node#next}. The first is being searched. */
    public @Nullable Node<S, M> waiting;

    int best = -Scores.INFINITY;
    int bestIndex = NO_MOVE;

    @Nullable
    Line<M> line;

    /** The score is a proven lower bound if the best move's score is. It is a proven upper bound only if every move's is. */
    private int proof = Proof.UPPER;

    int size;
    int played;
    private int tried;
    private boolean scouting;

    Frame(@Nullable Frame<S, M> parent, NodeMaker<S, M> nodes, Node<S, M> node, List<M> moves, int alpha, int beta) {
        this.parent = parent;
        this.nodes = nodes;
        this.node = node;
        this.moves = moves;
        this.ply = parent == null ? 0 : parent.ply + 1;
        this.size = moves.size();
        this.alpha = alpha;
        this.beta = beta;
        this.nodesBefore = nodes.budget.nodes();
        this.scouting = alpha + 1 == beta;
    }

    /** Plays the next move and gives it a depth. Gives null if neither it nor any later one is worth a look. */
    abstract @Nullable Node<S, M> playNext();

    /** Whether an estimate in the table may take the place of a search of this depth. */
    public abstract boolean trusts(long entry, int depth);

    /** Gives the frame that searches a child's moves, or settles the child and gives null. */
    abstract @Nullable Frame<S, M> open(Node<S, M> child, int hint, int alpha, int beta);

    /** Gives the frame that searches a child's noisy moves. */
    abstract Frame<S, M> openNoisy(Node<S, M> child, List<M> noisy, int alpha, int beta);

    /** Ends a frame that is done. Gives the frame that searches the same node next, or null if the score stands. */
    abstract @Nullable Frame<S, M> finish();

    /** Whether to take a child for a draw without a search. Its key must be known. */
    boolean isLikelyDraw(Node<S, M> child) {
        return false;
    }

    /** Whether real moves lead to this node. After a pass that the search has made up, a key promises nothing. */
    boolean isReal() {
        return true;
    }

    final Node<S, M> play(int index) {
        Node<S, M> child = nodes.play(node, moves.get(index), ply + 1);
        child.move = index;
        played++;
        return child;
    }

    /** Lets the side to move take an estimate instead of a move. */
    final void standPat(int estimate) {
        best = estimate;
        proof = Proof.NONE;
    }

    /** Whether every move was tried, or one was good enough to make the others needless (a cut-off). */
    public final boolean isDone() {
        return tried == size || best >= beta || best >= node.high;
    }

    public final int movesTried() {
        return tried;
    }

    public final int movesLeft() {
        return size - tried;
    }

    /** Whether the current move gets a null window. */
    public final boolean isScouting() {
        return scouting;
    }

    final boolean hasNullWindow() {
        return alpha + 1 == beta;
    }

    /** Notes that a move which is not searched might be better than those that are. */
    final void doubtUpperBound() {
        proof &= Proof.LOWER;
    }

    /** Leaves out the moves that have not been played. */
    final void skipTheRest() {
        size = played;
        doubtUpperBound();
    }

    final boolean hasMovesToPlay() {
        return played < size;
    }

    /** The window for the current move, as the side to move after it sees it. */
    final int alphaFor(Node<S, M> child) {
        return child.side == node.side ? floor() : -ceiling();
    }

    final int betaFor(Node<S, M> child) {
        return child.side == node.side ? ceiling() : -floor();
    }

    /** The score that a move must beat. */
    final int floor() {
        return Math.max(alpha, best);
    }

    private int ceiling() {
        return scouting ? floor() + 1 : beta;
    }

    /** The score of a settled child, for the side to move here. */
    final int scoreOf(Node<S, M> child) {
        return child.side == node.side ? child.score : -child.score;
    }

    /** Takes in the result of a child that was settled without a line. */
    public final void absorb(Node<S, M> child) {
        absorb(child, null);
    }

    /** Takes in the result of a child, and goes on to the next unless this one must be searched again. */
    void absorb(Node<S, M> child, @Nullable Line<M> childLine) {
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
        // Past the depth limit, a second search costs more than scouting saves.
        scouting = node.depth > 0 || hasNullWindow();
    }

    /** What is certain about {@link #best}. Moves not tried might be better. */
    final int proof() {
        return tried == size ? proof : proof & Proof.LOWER;
    }
}
