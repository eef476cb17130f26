package io.github.gametoolbox.ai;

import org.jspecify.annotations.Nullable;

/**
 * How one thread fits its search to those of the others.
 *
 * <p>It postpones a move that another thread is already inside, as in Weill's ABDADA. That is a bet that the move will
 * not cause a cut-off, for then the work on its siblings is lost. The bet turns bad when the first replies to the move
 * fail to refute it. So the thread inside then asks for help, and those in the siblings come over.
 *
 * <p>None of this is worth its cache misses at the plies that {@link Tiers} finds cheap.
 */
final class Teamwork<S, M> {
    private final int thread;
    private final Whereabouts whereabouts;
    private final Tiers<S> tiers;

    Teamwork(int thread, Whereabouts whereabouts, Tiers<S> tiers) {
        this.thread = thread;
        this.whereabouts = whereabouts;
        this.tiers = tiers;
    }

    /** Tells the others of a node at once, and not only when this thread next regroups. */
    void enter(Frame<S, M> frame) {
        if (!tiers.isCheap(frame.ply)) {
            announce(frame);
        }
    }

    /** Whether the frame's current child should wait, because another thread has it. */
    boolean leavesToAnother(Frame<S, M> frame, Node<S> child) {
        int ply = frame.ply + 1;
        return !tiers.isCheap(ply) && frame.mayPostpone(child) && whereabouts.isTaken(thread, ply, child.key);
    }

    /**
     * Tells the others where this thread is, and gives the frame to go on with. It abandons the largest subtree on its
     * path that another thread has finished meanwhile, or whose sibling needs help.
     */
    Frame<S, M> regroup(Frame<S, M> deepest) {
        Frame<S, M> left = deepest;
        Node<S> instead = null;
        for (Frame<S, M> frame = deepest; frame.parent != null; frame = frame.parent) {
            if (tiers.isCheap(frame.ply)) {
                continue;
            }
            announce(frame);
            Node<S> better = isFinished(frame) ? frame.node : siblingToHelp(frame, frame.parent);
            if (better != null) {
                left = frame;
                instead = better;
            }
        }
        Frame<S, M> parent = left.parent;
        if (instead == null || parent == null) {
            return deepest;
        }
        if (instead == left.node) {
            parent.absorb(instead, null);
        } else {
            parent.join(instead);
        }
        return parent;
    }

    private void announce(Frame<S, M> frame) {
        whereabouts.announce(thread, frame.ply, frame.node.key, frame.isOverdue());
    }

    private boolean isFinished(Frame<S, M> frame) {
        Node<S> node = frame.node;
        long entry = tiers.at(frame.ply).get(node.state, node.key);
        return node.settleByEntry(entry, frame.ply, frame.alpha, frame.beta, frame.depth);
    }

    private @Nullable Node<S> siblingToHelp(Frame<S, M> frame, Frame<S, M> parent) {
        if (frame.isOverdue()) {
            return null;
        }
        return parent.findToJoin(key -> whereabouts.needsHelp(thread, frame.ply, key));
    }
}
