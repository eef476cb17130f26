package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.table.Entry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Looks deeper at promising moves, and less deep or not at all at the rest. The steps have their usual names, so that they
 * can be looked up.
 *
 * <p>None of them can make a proof false. A proof rests on finished games, however deep they were found, and a frame
 * that has left a move out gives up its claim to an upper bound.
 */
sealed class SelectiveFrame<S, M> extends Frame<S, M> permits NullMoveFrame {
    /** A repeat is looked for among this many positions before the current one. */
    private static final int REPEAT_REACH = 64;

    /** The most depth at which moves are left out for coming late, and for being futile. */
    private static final int MOST_DEPTH_IF_LATE = 3;

    private static final int MOST_DEPTH_IF_FUTILE = 5;

    /** An ordinary move is taken to gain at most so many {@linkplain SelectiveMemory#swing swings} for each ply. */
    private static final int SWINGS_PER_PLY = 4;

    /** What all frames of one probe share. */
    record Shared<S, M>(
            NodeMaker<S, M> nodes, AlphaBetaHeuristics<S, M> heuristics, int gainPerPly, int lastPlyToExtend) {}

    final Shared<S, M> shared;
    final MoveOrder<S, M> order;
    private final boolean real;

    /** A bit for the key of each position on the line. Most children that are no repeat have another. */
    private final long onTheLine;

    /** The node's depth, or less after a null move. */
    int depth;

    private int ordinaryMoves;

    SelectiveFrame(
            @Nullable SelectiveFrame<S, M> parent,
            Shared<S, M> shared,
            MoveOrder<S, M> order,
            Node<S, M> node,
            List<M> moves,
            int hint,
            int alpha,
            int beta) {
        super(parent, shared.nodes, node, moves, alpha, beta);
        this.shared = shared;
        this.order = order;
        this.real = parent == null || (parent.real && !(parent instanceof NullMoveFrame));
        this.onTheLine = (parent == null ? 0 : parent.onTheLine) | 1L << node.key;
        this.depth = node.depth;
        M previous = parent == null || parent instanceof NullMoveFrame ? null : parent.moves.get(node.move);
        order.start(moves.size(), hint, previous);
    }

    /** The probe's first move stays first, except at depth 1, when the last search knows better. */
    static <S, M> Frame<S, M> root(
            NodeMaker<S, M> nodes,
            AlphaBetaHeuristics<S, M> heuristics,
            int thread,
            Probe<S, M> probe,
            Node<S, M> node,
            int hint) {
        SelectiveMemory<S, M> memory = heuristics.memory();
        Shared<S, M> shared = new Shared<>(nodes, heuristics, SWINGS_PER_PLY * memory.swing(), 2 * node.depth + 8);
        MoveOrder<S, M> order = new MoveOrder<>(memory.history(thread), heuristics);
        List<M> moves = Objects.requireNonNull(probe.moves());
        node.threatened = heuristics.isThreatened(node.state);
        return new SelectiveFrame<>(
                null, shared, order, node, moves, node.depth == 1 ? hint : 0, probe.alpha(), probe.beta());
    }

    @Override
    final @Nullable Frame<S, M> open(Node<S, M> child, int hint, int alpha, int beta) {
        boolean mayPrune = child.depth > 0 && alpha + 1 == beta && !child.threatened;
        if (mayPrune && nodes.evaluationOf(child) >= beta && !Scores.isDecisive(beta)) {
            // Reverse futility pruning: the side is further ahead than it can fall back in the plies that are left.
            if (isOutOfReach(child.evaluation - beta, child.depth, child.depth)) {
                child.settle(child.evaluation - shared.gainPerPly * child.depth, Proof.NONE);
                return null;
            }
            Frame<S, M> pass = NullMoveFrame.offer(this, child, hint, beta);
            if (pass != null) {
                return pass;
            }
        }
        return withPlausibleMoves(child, hint, alpha, beta);
    }

    final SelectiveFrame<S, M> withPlausibleMoves(Node<S, M> child, int hint, int alpha, int beta) {
        if (child.moves == null) {
            child.moves = shared.heuristics.plausibleMoves(child.state);
        }
        return new SelectiveFrame<>(this, shared, order.below(), child, child.moves, hint, alpha, beta);
    }

    @Override
    final Frame<S, M> openNoisy(Node<S, M> child, List<M> noisy, int alpha, int beta) {
        return new SelectiveFrame<>(this, shared, order.below(), child, noisy, Entry.NO_HINT, alpha, beta);
    }

    @Override
    @Nullable
    Node<S, M> playNext() {
        boolean ordinary = order.isNextOrdinary(node.state, moves);
        if (ordinary && isNeedless()) {
            return null;
        }
        ordinaryMoves += ordinary ? 1 : 0;
        Node<S, M> child = play(order.pick(node, moves, depth > 0 || node.threatened));
        child.threatened = !child.over && shared.heuristics.isThreatened(child.state);
        int reduction = ordinary ? reduction() : 0;
        // Check extension: a threat does not count as a ply, unless it comes too late to be promising.
        boolean extended = child.threatened && reduction == 0 && depth > 0 && ply < shared.lastPlyToExtend;
        child.depth = extended ? depth : depth - 1 - reduction;
        return child;
    }

    /** Whether to leave out the next move, which is an ordinary one, and all that come after it. */
    private boolean isNeedless() {
        if (parent == null || Scores.isLoss(best)) {
            return false;
        }
        if (node.threatened) {
            return depth <= 0; // Past the depth limit, one escape is enough.
        }
        return depth > 0 && hasNullWindow() && (isFutile() || isTooLate());
    }

    /** Futility pruning: the side is further behind than an ordinary move can make up for in the plies that are left. */
    private boolean isFutile() {
        return isOutOfReach(alpha - nodes.evaluationOf(node), depth, depth + 1);
    }

    /** Whether, at this depth, the score cannot be expected to move that far in so many plies. */
    private boolean isOutOfReach(int distance, int atDepth, int plies) {
        return atDepth <= MOST_DEPTH_IF_FUTILE && shared.gainPerPly > 0 && distance >= shared.gainPerPly * plies;
    }

    /** Late move pruning: near the depth limit, a move that comes late is seldom the best. */
    private boolean isTooLate() {
        return depth <= MOST_DEPTH_IF_LATE
                && ordinaryMoves >= (nodes.evaluationOf(node) < alpha ? 1 : 2) * (2 + depth * depth);
    }

    /** Late move reduction: an ordinary move is searched less deep, the more so the later it comes and the worse its history. */
    private int reduction() {
        if (depth < 2 || played == 1 || node.threatened) {
            return 0;
        }
        int lateness = log2InQuarters(depth) * log2InQuarters(played) + 32;
        int plies = (lateness - 96 * order.history() / History.MOST) / 48;
        return Math.max(0, Math.min(hasNullWindow() ? plies : plies - 1, depth - 1));
    }

    /** A move that turns out well in spite of its reduction is searched again in full. */
    @Override
    void absorb(Node<S, M> child, @Nullable Line<M> childLine) {
        if (child.depth < depth - 1 && scoreOf(child) > floor()) {
            child.depth = depth - 1;
        } else {
            super.absorb(child, childLine);
        }
    }

    /** Four times the logarithm to base 2, in whole numbers, which are the same on every platform. */
    private static int log2InQuarters(int number) {
        int whole = 31 - Integer.numberOfLeadingZeros(number);
        return 4 * whole + (int) ((4L * number) >> whole) - 4;
    }

    /** A position that is already on the line is a likely draw, unless a pass lies between. */
    @Override
    final boolean isLikelyDraw(Node<S, M> child) {
        if ((onTheLine & 1L << child.key) == 0) {
            return false;
        }
        for (Frame<S, M> frame = this; frame != null && frame.ply > ply - REPEAT_REACH; frame = frame.parent) {
            if (frame instanceof NullMoveFrame) {
                return false;
            }
            Node<S, M> earlier = frame.node;
            if (earlier.key == child.key
                    && earlier.side == child.side
                    && (nodes.tables.isHashed() || earlier.state.equals(child.state))) {
                return true;
            }
        }
        return false;
    }

    /**
     * The deep estimates of earlier searches count, but not their draws, which may have come from a clock or a repeat on
     * another line. All depths past the limit count as the same.
     */
    @Override
    public final boolean trusts(long entry, int needed) {
        return Math.max(0, Entry.depth(entry)) >= needed && (Entry.score(entry) != 0 || Entry.age(entry) == nodes.age);
    }

    @Override
    final boolean isReal() {
        return real;
    }

    /** Learns from the frame, and withdraws its upper bound if a move that matters was not among its moves. */
    @Override
    @Nullable
    Frame<S, M> finish() {
        if (best >= beta && depth > 0) {
            order.learn(node, moves, bestIndex, depth);
        }
        if (Proof.has(proof(), Proof.UPPER) && !moves.containsAll(nodes.game.candidates(node.state))) {
            doubtUpperBound();
        }
        return null;
    }
}
