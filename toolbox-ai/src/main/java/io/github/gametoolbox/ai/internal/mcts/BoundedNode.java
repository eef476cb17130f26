package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move in a game for two sides, with proven bounds on its score (Cazenave and Saffidine). They are for the side that
 * makes the move, in the encoding of {@link Scores}. The root counts as a move that keeps the turn.
 */
final class BoundedNode<M> extends TreeNode<M, BoundedNode<M>> {
    /** What an outright win counts for in an estimate. */
    static final int WIN_IN_POINTS = 100;

    /** An estimate includes so many draws, lest a few lucky playouts pass for a sure win. A judged move has had none. */
    private static final int DOUBTS = 4;

    int low;
    int high;

    /** The move has been made once, so it is known whether it ends the game and who is next. It is set last. */
    volatile boolean played;

    boolean keepsTurn = true;

    /** Some candidates may be missing from the children. */
    boolean partial;

    /**
     * The bounds are for this search only. They may rest on a repeat that was scored as a draw, which is right only on this
     * line from this root, or on a {@link #capBy cap}, which has no line to show for it.
     */
    boolean provisional;

    /** The mean of the playouts in points. */
    float points;

    /** In a {@link JudgedDescent}: the minimax value of the first looks below, and the move's share of its parent's visits. */
    float outlook;

    float share;

    /** A move after which the game cannot end before ply {@code soonestEnd}. */
    BoundedNode(@Nullable M move, int seat, int slot, int soonestEnd) {
        super(move, seat, slot);
        open(soonestEnd);
    }

    /** Forgets the bounds. */
    void open(int soonestEnd) {
        low = -Scores.win(soonestEnd);
        high = Scores.win(soonestEnd);
    }

    /** Tightens the bounds. The old ones prevail in a conflict, which only a repeat scored as a draw can cause. */
    void narrow(int newLow, int newHigh) {
        int oldLow = low;
        low = Math.max(oldLow, Math.min(high, newLow));
        high = Math.max(oldLow, Math.min(high, newHigh));
        complete |= isExact();
    }

    /** As {@link #narrow}, with bounds for the side that moves next. */
    void narrowForNext(int newLow, int newHigh) {
        narrow(keepsTurn ? newLow : -newHigh, keepsTurn ? newHigh : -newLow);
    }

    @Override
    boolean isExact() {
        return low == high;
    }

    boolean isProven() {
        return isExact() || Scores.isWin(low) || Scores.isLoss(high);
    }

    /** Takes over the bounds of the best replies, and says whether that changes anything. */
    boolean refresh() {
        if (children.isEmpty()) {
            return false;
        }
        int oldLow = low;
        int oldHigh = high;
        boolean wasComplete = complete;
        boolean wasProvisional = provisional;
        int bestLow = -Scores.INFINITY;
        int bestHigh = partial ? Scores.INFINITY : -Scores.INFINITY;
        boolean allComplete = !partial;
        for (BoundedNode<M> child : children) {
            bestLow = Math.max(bestLow, child.low);
            bestHigh = Math.max(bestHigh, child.high);
            allComplete &= child.complete;
            provisional |= child.provisional;
        }
        complete |= allComplete;
        narrowForNext(bestLow, bestHigh);
        return low != oldLow || high != oldHigh || complete != wasComplete || provisional != wasProvisional;
    }

    /** Takes note that no reply beats the score of this one, which becomes the first choice among equals. */
    void capBy(M best, int score) {
        List<BoundedNode<M>> sorted = new ArrayList<>(children);
        sorted.sort(Comparator.comparing(child -> !child.move().equals(best)));
        for (BoundedNode<M> child : sorted) {
            child.provisional |= child.high > score;
            child.narrow(child.low, score);
        }
        children = sorted;
    }

    /** What is known of this move, with the given line. */
    Answer<M> answer(List<M> line) {
        if (isProven()) {
            return new Answer<>(provenValue(), isExact() ? Proof.EXACT : low > 0 ? Proof.LOWER : Proof.UPPER, line);
        }
        int average = (int) Math.round(share > 0 ? points : (double) points * visits / (visits + DOUBTS));
        int estimate = Math.abs(average) == WIN_IN_POINTS ? average - Integer.signum(average) : average;
        return new Answer<>(Math.max(low, Math.min(high, Scores.ofEvaluation(estimate))), Proof.NONE, line);
    }

    private int provenValue() {
        return Scores.isLoss(high) ? high : low;
    }

    /** The reply that the proof of this node rests on, if it rests on any. */
    BoundedNode<M> provenReply() {
        boolean lost = keepsTurn ? Scores.isLoss(high) : Scores.isWin(low);
        Comparator<BoundedNode<M>> byLow = Comparator.comparingInt(child -> child.low);
        Comparator<BoundedNode<M>> byHigh = Comparator.comparingInt(child -> child.high);
        return Collections.max(children, lost ? byHigh.thenComparing(byLow) : byLow);
    }

    /** Whether the reply leads to this node's proven score. It need not, if the user's knowledge gave the proof. */
    boolean isBorneOutBy(BoundedNode<M> reply) {
        return reply.isProven() && provenValue() == (keepsTurn ? reply.provenValue() : -reply.provenValue());
    }

    /** Drops all that an exact node does not need for its line, and gives the number of nodes dropped. */
    int prune() {
        if (children.size() < 2) {
            return 0;
        }
        BoundedNode<M> kept = provenReply();
        Deque<BoundedNode<M>> dropped = new ArrayDeque<>(children);
        dropped.remove(kept);
        children = List.of(kept);
        partial = true;
        int count = 0;
        for (; !dropped.isEmpty(); count++) {
            dropped.addAll(dropped.pop().children);
        }
        return count;
    }
}
