package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A move in the Monte Carlo tree, with what is proven about it and what its playouts gave. All of it is for the side
 * that makes the move, in the encoding of {@link Scores}. The root counts as a move that keeps the turn.
 */
final class TreeNode<M> {
    /** What an outright win counts for in an estimate. */
    private static final int WIN_IN_POINTS = 100;

    private final @Nullable M move;

    /** The replies, once the branch has been expanded. */
    List<TreeNode<M>> children = List.of();

    boolean keepsTurn = true;

    /** Nothing below is left to expand within the depth limit. */
    boolean complete;

    int low;
    int high;
    long visits;

    /** Outright wins minus outright losses, and the sum of the other playouts' margins. */
    private long wins;

    private long margins;

    /** A move after which the game cannot end before ply {@code soonestEnd}. */
    TreeNode(@Nullable M move, int soonestEnd) {
        this.move = move;
        bound(-Scores.win(soonestEnd), Scores.win(soonestEnd));
    }

    M move() {
        return Objects.requireNonNull(move);
    }

    void bound(int newLow, int newHigh) {
        low = newLow;
        high = newHigh;
        complete |= isExact();
    }

    boolean isExact() {
        return low == high;
    }

    boolean isProven() {
        return isExact() || Scores.isWin(low) || Scores.isLoss(high);
    }

    /** Takes over the bounds of the best replies. */
    void refresh() {
        if (children.isEmpty()) {
            return;
        }
        int bestLow = -Scores.INFINITY;
        int bestHigh = -Scores.INFINITY;
        boolean allComplete = true;
        for (TreeNode<M> child : children) {
            bestLow = Math.max(bestLow, child.low);
            bestHigh = Math.max(bestHigh, child.high);
            allComplete &= child.complete;
        }
        complete |= allComplete;
        bound(keepsTurn ? bestLow : -bestHigh, keepsTurn ? bestHigh : -bestLow);
    }

    /** Books a playout, and gives the result as booked: one that the bounds rule out was bad play, and is corrected. */
    int record(int result) {
        int possible = Math.max(low, Math.min(high, result));
        visits++;
        if (Scores.isDecisive(possible)) {
            wins += Integer.signum(possible);
        } else {
            margins += Scores.points(possible);
        }
        return possible;
    }

    /** The average playout plus a bonus, within the bounds. A win counts as 1, and so do {@code unit} points. */
    double worth(double unit, double bonus) {
        double average = visits == 0 ? 0 : (wins + margins / unit) / visits;
        return Math.max(inUnits(low, unit), Math.min(inUnits(high, unit), average + bonus));
    }

    private static double inUnits(int bound, double unit) {
        return Scores.isDecisive(bound) ? bound * Double.POSITIVE_INFINITY : Scores.points(bound) / unit;
    }

    /** What is known of this move, with the given line. */
    Answer<M> answer(List<M> line) {
        if (isProven()) {
            boolean lost = Scores.isLoss(high);
            return new Answer<>(lost ? high : low, isExact() ? Proof.EXACT : lost ? Proof.UPPER : Proof.LOWER, line);
        }
        int average = visits == 0 ? 0 : (int) Math.round((double) (WIN_IN_POINTS * wins + margins) / visits);
        return new Answer<>(Math.max(low, Math.min(high, Scores.ofEvaluation(average))), Proof.NONE, line);
    }

    /** The reply that the proof of this branch rests on. */
    TreeNode<M> provenReply() {
        boolean lost = keepsTurn ? Scores.isLoss(high) : Scores.isWin(low);
        Comparator<TreeNode<M>> byLow = Comparator.comparingInt(child -> child.low);
        Comparator<TreeNode<M>> byHigh = Comparator.comparingInt(child -> child.high);
        return Collections.max(children, lost ? byHigh.thenComparing(byLow) : byLow);
    }

    /** Drops all that an exact branch does not need for its line, and gives the number of branches dropped. */
    int prune() {
        if (children.size() < 2) {
            return 0;
        }
        TreeNode<M> kept = provenReply();
        Deque<TreeNode<M>> dropped = new ArrayDeque<>(children);
        dropped.remove(kept);
        children = List.of(kept);
        int count = 0;
        for (; !dropped.isEmpty(); count++) {
            dropped.addAll(dropped.pop().children);
        }
        return count;
    }
}
