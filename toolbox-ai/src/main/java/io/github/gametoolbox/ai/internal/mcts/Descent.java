package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.Spread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one Monte Carlo tree search, for any number of seats, as one thread runs it:
 *
 * <pre>
 * start at the root
 * while the node has open replies, or is due to get some:
 *     enter the most urgent one, or the one that chance draws
 * carry what is now proven back up
 * play the game out, unless its result is known
 * credit each move on the line with the payoff of its seat, and each sibling that this seat played later on
 * </pre>
 *
 * <p>Urgency is that of UCT (Kocsis and Szepesvári), with the rapid action value estimates, or RAVE, of Gelly and Silver.
 * A subclass says how its kind of game is played, which replies are open, and what can be proven.
 */
abstract class Descent<M, N extends TreeNode<M, N>> {
    /** A leaf is expanded on its second visit, and one visit later for every so many moves that its parent has. */
    private static final int MOVES_PER_EXTRA_VISIT = 20;

    /** Plain playouts are so cheap that a leaf gets this many first, unless no limit keeps the search from a proof. */
    private static final int VISITS_IF_PLAIN = 4;

    /** What a move has paid elsewhere counts as so many playouts in which it was made later. */
    private static final int PRIMED_VISITS = 4;

    /** By the bits of a count, the square root of its logarithm. That is close enough, and the same on every platform. */
    private static final double[] ROOT_OF_LOG =
            IntStream.rangeClosed(0, Long.SIZE).mapToDouble(Math::sqrt).toArray();

    final Tree<N> tree;
    final Budget budget;
    final SplitMix random;
    final MoveMemory<M> memory;
    final int maxDepth;

    /** The line from the root to {@link #node}. */
    final List<N> path = new ArrayList<>();

    N node;

    /** What the current playout pays each seat. */
    final double[] payoffs;

    /** The seats that must not learn from the current playout. All playouts share a card that they cannot see, so they would learn that card. */
    final boolean[] isBarred;

    final Spread[] spreads;
    final Playouts<M> playouts;

    Descent(Tree<N> tree, MoveMemory<M> memory, Budget budget, SplitMix random) {
        this.tree = tree;
        this.memory = memory;
        this.budget = budget;
        this.random = random;
        this.maxDepth = Math.min(budget.depth(), Scores.MAX_PLIES);
        this.node = tree.root;
        this.payoffs = new double[memory.slots.seats];
        this.isBarred = new boolean[payoffs.length];
        this.spreads = new Spread[payoffs.length];
        Arrays.setAll(spreads, seat -> new Spread());
        this.playouts = new Playouts<>(memory, random);
    }

    /** Sets the game back to the root. */
    abstract void rewind();

    /** Makes the move of {@link #node}, which has just been put on the path. */
    abstract void follow();

    /** The replies that may be entered here. Those that the tree lacks are added if {@code grow} and there is room. */
    abstract List<N> openReplies(boolean grow);

    /** Picks one of the open replies, as a rule the {@link #mostUrgent}. */
    abstract N choose(List<N> replies);

    /** Carries proofs and completeness up the path. */
    abstract void settle();

    /** Sets the payoffs, by a playout unless they are known. */
    abstract void takePayoffs();

    /** Lets what is proven about a node on the way up correct the payoffs. */
    abstract void correctPayoffs(N step);

    /** Whether the descent has ended where the tree stops for good, while other lines may still be incomplete. */
    abstract boolean hasReachedTheRim();

    final int ply() {
        return path.size() - 1;
    }

    final void restart() {
        path.clear();
        node = tree.root;
        path.add(node);
        rewind();
    }

    final void enter(N child) {
        node = child;
        path.add(child);
        follow();
    }

    /** Follows the most promising line and plays one game out from its end. */
    final void run() {
        memory.clearNotes();
        descend();
        settle(); // Before the playout, which a limit may cut short.
        takePayoffs();
        credit();
        // Playouts favour the good lines, and would take for ever to complete all the others.
        if (hasReachedTheRim()) {
            completeOneLine();
        }
    }

    void descend() {
        restart();
        // A playout has nothing to teach about a forced move, so the tree grows through it.
        for (int width = 1; ply() < maxDepth; ) {
            List<N> replies = openReplies(isDueToGrow(width));
            if (replies.isEmpty()) {
                break;
            }
            width = node.visits == 0 || replies.size() > 1 ? replies.size() : node.children.size();
            enter(choose(replies));
        }
    }

    /** Wide nodes take much room, and a search that may go on for long saves its last room for its favourite lines. */
    boolean isDueToGrow(int width) {
        int crowding = budget.canRunOut() ? tree.crowding() : 1;
        int visits = playouts.arePlain() && budget.canRunOut() ? VISITS_IF_PLAIN : 1 + width / MOVES_PER_EXTRA_VISIT;
        long due = width == 1 ? crowding - 1 : (long) crowding * crowding * visits;
        return node.visits >= due;
    }

    /** Grows the first line that is not complete, without a playout. */
    void completeOneLine() {
        restart();
        while (ply() < maxDepth && enterAnIncompleteReply()) {
            if (node.children.isEmpty() && !node.complete) {
                openReplies(true);
                break;
            }
        }
        settle();
    }

    /** Enters an open reply that is not complete. If there is none, this node is complete. */
    boolean enterAnIncompleteReply() {
        List<N> replies = openReplies(true);
        for (N reply : replies) {
            if (!reply.complete) {
                enter(reply);
                return true;
            }
        }
        node.complete |= !replies.isEmpty();
        return false;
    }

    void credit() {
        for (int i = ply(); i > 0; i--) {
            N step = path.get(i);
            correctPayoffs(step);
            if (step.seat == TreeNode.CHANCE) {
                step.visits++;
                continue;
            }
            step.record(payoffs[step.seat]);
            List<N> siblings = path.get(i - 1).children;
            if (memory.isTelling()) {
                memory.note(step.slot);
                creditLater(siblings);
            }
            step.blend(siblings.size());
        }
        tree.root.visits++;
        memory.learn(payoffs, isBarred);
        for (int seat = 0; seat < payoffs.length; seat++) {
            spreads[seat].add(payoffs[seat]);
        }
    }

    void creditLater(List<N> siblings) {
        for (N sibling : siblings) {
            if (memory.isNoted(sibling.slot)) {
                sibling.recordLater(payoffs[sibling.seat]);
                sibling.blend(siblings.size());
            }
        }
    }

    /** Starts a new node off with what its move has paid elsewhere. It is one of {@code width} to choose from. */
    final N primed(N child, int width) {
        if (child.seat != TreeNode.CHANCE) {
            child.laterMean = memory.mean(child.slot, spreads[child.seat].mean());
            child.laterVisits = PRIMED_VISITS;
            child.blend(width);
        }
        return child;
    }

    /** What a reply's uncertainty is worth at this node, in deviations of the payoffs. */
    final double bonus(double exploration) {
        return exploration * ROOT_OF_LOG[Long.SIZE - Long.numberOfLeadingZeros(node.visits + 1)];
    }

    /** The reply with the highest sum of its estimate, its prior, and a bonus for having been tried little. */
    final N mostUrgent(List<N> replies, double exploration) {
        N best = replies.get(0);
        double scale = spreads[best.seat].scale();
        double bonus = bonus(exploration);
        double bestUrgency = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < replies.size(); i++) {
            N reply = replies.get(i);
            double urgency = reply.estimate * scale + (bonus + reply.prior) * reply.uncertainty;
            if (urgency > bestUrgency) {
                best = reply;
                bestUrgency = urgency;
            }
        }
        return best;
    }
}
