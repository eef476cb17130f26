package io.github.gametoolbox.ai.internal.threads;

import io.github.gametoolbox.ai.internal.alphabeta.Frame;
import io.github.gametoolbox.ai.internal.alphabeta.Node;
import io.github.gametoolbox.ai.internal.alphabeta.Teamwork;
import io.github.gametoolbox.ai.internal.table.Table;
import io.github.gametoolbox.ai.internal.table.TablesByPly;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one thread divides the moves of a node with the other threads.
 *
 * <p>It postpones a move that another thread is already inside, as in Weill's ABDADA. That is a bet that the move will
 * not cause a cut-off, because a cut-off makes the work on the other moves useless. The bet turns bad when the first
 * replies to the move fail to refute it. So the thread inside then asks for help, and the others come over.
 *
 * <p>Near the end of the game, where {@link TablesByPly} finds the nodes cheap, sharing costs more than it saves.
 */
abstract class MoveSharing<S, M> implements Teamwork<S, M> {
    /** Where a cut-off is expected and this many moves have not brought it, it is more likely not to come. */
    private static final int LIKELY_CUTOFFS = 2;

    /** What this thread notes about the frame that it has at one ply. */
    private static final class Notes<S, M> {
        @Nullable
        Frame<S, M> frame;

        /** Whether a cut-off is expected here, because the parent expects none from the move that led here. */
        boolean expectsCutoff;

        /** Children put off until the others are done, linked by {@link Node#next}. */
        @Nullable
        Node<S, M> postponed;

        /** Once the postponed children are back, nothing is postponed again. */
        boolean resumed;

        /** The children that this thread went to help in. It does so once for each, so that the search is sure to end. */
        final List<Node<S, M>> joined = new ArrayList<>();
    }

    private final int thread;
    private final ThreadPaths paths;
    private final TablesByPly<S> tables;
    private final List<Notes<S, M>> notes = new ArrayList<>();

    MoveSharing(int thread, ThreadPaths paths, Table<S> table) {
        this.thread = thread;
        this.paths = paths;
        this.tables = TablesByPly.inTeam(table, thread);
    }

    /** Books this thread's nodes, and throws what another thread has thrown. */
    abstract void report();

    @Override
    public int thread() {
        return thread;
    }

    @Override
    public TablesByPly<S> tables() {
        return tables;
    }

    @Override
    public void enter(Frame<S, M> frame) {
        if (!tables.isCheap(frame.ply)) {
            announce(frame);
        }
    }

    /** Most frames are cheap and never need notes, so these are started only when they are first asked for. */
    private Notes<S, M> notesOn(Frame<S, M> frame) {
        while (notes.size() <= frame.ply) {
            notes.add(new Notes<>());
        }
        Notes<S, M> own = notes.get(frame.ply);
        if (own.frame != frame) {
            own.frame = frame;
            own.expectsCutoff = frame.parent == null || !awaitsCutoff(frame.parent);
            own.postponed = null;
            own.resumed = false;
            own.joined.clear();
        }
        return own;
    }

    /** A move that is likely to make the others needless is never postponed, and no move is postponed twice. */
    @Override
    public boolean postpone(Frame<S, M> frame, Node<S, M> child) {
        int ply = frame.ply + 1;
        if (tables.isCheap(ply) || !frame.isScouting() || frame.movesLeft() == 1 || awaitsCutoff(frame)) {
            return false;
        }
        Notes<S, M> own = notesOn(frame);
        if (own.resumed || own.joined.contains(child) || !paths.isTaken(thread, ply, child.key)) {
            return false;
        }
        frame.waiting = child.next;
        child.next = own.postponed;
        own.postponed = child;
        return true;
    }

    @Override
    public void resume(Frame<S, M> frame) {
        Notes<S, M> own = notesOn(frame);
        frame.waiting = own.postponed;
        own.postponed = null;
        own.resumed = true;
    }

    @Override
    public Frame<S, M> regroup(Frame<S, M> deepest) {
        Frame<S, M> next = leaveNeedlessWork(deepest);
        report();
        return next;
    }

    /**
     * Tells the others where this thread is. It then abandons the largest subtree on its path that another thread has
     * finished meanwhile, or whose sibling needs help.
     */
    private Frame<S, M> leaveNeedlessWork(Frame<S, M> deepest) {
        Frame<S, M> left = deepest;
        Node<S, M> instead = null;
        for (Frame<S, M> frame = deepest; frame.parent != null; frame = frame.parent) {
            if (tables.isCheap(frame.ply)) {
                continue;
            }
            announce(frame);
            Node<S, M> better = isFinished(frame) ? frame.node : siblingToHelp(frame, frame.parent);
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
            parent.absorb(instead);
        } else {
            join(parent, instead);
        }
        return parent;
    }

    private boolean awaitsCutoff(Frame<S, M> frame) {
        return frame.movesTried() == 0 && notesOn(frame).expectsCutoff;
    }

    /** Whether a cut-off was expected and has not come, so that the move which led here may well cause one. */
    private boolean needsHelp(Frame<S, M> frame) {
        return notesOn(frame).expectsCutoff && frame.movesTried() >= LIKELY_CUTOFFS;
    }

    private void announce(Frame<S, M> frame) {
        paths.announce(thread, frame.ply, frame.node.key, needsHelp(frame));
    }

    private boolean isFinished(Frame<S, M> frame) {
        Node<S, M> node = frame.node;
        long entry = tables.at(frame.ply).get(node.state, node.key);
        return node.settleByEntry(entry, frame.trusts(entry, node.depth), frame.ply, frame.alpha, frame.beta);
    }

    private @Nullable Node<S, M> siblingToHelp(Frame<S, M> frame, Frame<S, M> parent) {
        if (needsHelp(frame) || !parent.isScouting() || parent.waiting == null) {
            return null;
        }
        Notes<S, M> own = notesOn(parent);
        Node<S, M> found = firstThatNeedsHelp(own.postponed, frame.ply, own);
        return found != null ? found : firstThatNeedsHelp(parent.waiting.next, frame.ply, own);
    }

    private @Nullable Node<S, M> firstThatNeedsHelp(@Nullable Node<S, M> first, int ply, Notes<S, M> own) {
        Node<S, M> child = first;
        while (child != null
                && !(child.keyed && paths.needsHelp(thread, ply, child.key) && !own.joined.contains(child))) {
            child = child.next;
        }
        return child;
    }

    /** Makes a child the current one. The one that was current is next, and starts afresh. */
    private void join(Frame<S, M> frame, Node<S, M> child) {
        Notes<S, M> own = notesOn(frame);
        own.postponed = without(own.postponed, child);
        own.joined.add(child);
        child.next = without(frame.waiting, child);
        frame.waiting = child;
    }

    private static <S, M> @Nullable Node<S, M> without(@Nullable Node<S, M> first, Node<S, M> child) {
        for (Node<S, M> before = first; before != null; before = before.next) {
            if (before.next == child) {
                before.next = child.next;
            }
        }
        return first == child ? child.next : first;
    }
}
