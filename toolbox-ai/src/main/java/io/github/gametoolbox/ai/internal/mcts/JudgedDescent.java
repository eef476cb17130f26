package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.List;

/**
 * The descent for an evaluation that needs no playouts. It grows one leaf, and judges all of its replies at once. Those first
 * looks share out the later visits, as a policy does in AlphaZero's PUCT rule.
 *
 * <p>A mean is slow to notice that one reply refutes a move, and a minimax value rests on a single guess. So a move's estimate
 * is halfway between the two (implicit minimax backups, by Lanctot and others).
 */
final class JudgedDescent<S, M> extends BoundedDescent<S, M> {
    private static final double EXPLORATION = 0.6;

    /** A reply whose first look is worse by this much gets about a third of the share. It is in the unit of {@link #lead}. */
    private static final double TEMPERATURE = 0.3;

    JudgedDescent(
            Question<S, M> question,
            Tree<BoundedNode<M>> tree,
            MoveMemory<M> memory,
            PayoffScale scale,
            Budget budget,
            SplitMix random) {
        super(question, tree, memory, scale, budget, random);
    }

    @Override
    void descend() {
        restart();
        for (boolean isLeaf = false; !isLeaf && ply() < maxDepth; ) {
            isLeaf = node.children.isEmpty();
            long crowding = budget.canRunOut() ? tree.crowding() : 1;
            List<BoundedNode<M>> replies = openReplies(node.visits >= crowding * crowding);
            if (replies.isEmpty()) {
                return;
            }
            if (!isLeaf) {
                enter(choose(replies));
            }
        }
    }

    @Override
    boolean isDueToTryReplies() {
        return true;
    }

    @Override
    void tryReplies() {
        List<BoundedNode<M>> replies = node.children;
        double best = Double.NEGATIVE_INFINITY;
        for (BoundedNode<M> reply : replies) {
            if (reply.visits == 0) {
                glanceAt(reply);
                reply.outlook = (float) payoffs[reply.seat];
                reply.record(reply.outlook);
                reply.estimate = reply.outlook;
            }
            if (isUnbeatable(reply)) {
                return;
            }
            best = Math.max(best, lead(reply));
        }
        double[] shares = new double[replies.size()];
        double total = 0;
        for (int i = 0; i < shares.length; i++) {
            // The eighth power of this is close to an exponential curve, and the same on every platform.
            double root = 1 / (1 + (best - lead(replies.get(i))) / (8 * TEMPERATURE));
            double square = root * root;
            shares[i] = square * square * square * square;
            total += shares[i];
        }
        for (int i = 0; i < shares.length; i++) {
            replies.get(i).share = (float) (shares[i] / total);
        }
    }

    /** A payoff hardly changes once a side is well ahead, so this stretches it out again. The user's guesses count too. */
    private static double lead(BoundedNode<?> reply) {
        return reply.outlook / Math.sqrt(1.001 - reply.outlook * reply.outlook) + TEMPERATURE * reply.prior;
    }

    @Override
    BoundedNode<M> favourite(List<BoundedNode<M>> replies) {
        if (replies.get(replies.size() - 1).share == 0) {
            tryReplies(); // A limit has cut them short, or another thread is still at it.
        }
        BoundedNode<M> best = replies.get(0);
        double bonus = EXPLORATION * Math.sqrt((double) node.visits);
        double bestUrgency = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < replies.size(); i++) {
            BoundedNode<M> reply = replies.get(i);
            double urgency = reply.estimate + bonus * reply.share / Math.max(1, reply.visits);
            if (urgency > bestUrgency) {
                best = reply;
                bestUrgency = urgency;
            }
        }
        return best;
    }

    @Override
    void takePayoffs() {
        if (node.isExact() || node.children.isEmpty()) {
            super.takePayoffs();
        } else {
            budget.spend();
            results.takeGuess(node.seat, outlook(node));
        }
    }

    @Override
    void credit() {
        for (int i = ply(); i > 0; i--) {
            BoundedNode<M> step = path.get(i);
            correctPayoffs(step);
            step.record(payoffs[step.seat]);
            step.outlook = (float) results.withinBounds(step, outlook(step));
            step.estimate = (step.mean + step.outlook) / 2;
        }
        tree.root.visits++;
    }

    /** That of the best reply, if any has been judged. */
    private float outlook(BoundedNode<M> step) {
        List<BoundedNode<M>> replies = step.children;
        float best = -2;
        for (int i = 0; i < replies.size(); i++) {
            BoundedNode<M> reply = replies.get(i);
            best = reply.outlook > best && reply.visits > 0 ? reply.outlook : best;
        }
        return best < -1 ? step.outlook : step.keepsTurn ? best : -best;
    }
}
