package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.table.Entry;
import io.github.gametoolbox.ai.internal.table.Table;
import io.github.gametoolbox.ai.internal.table.TablesByPly;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Searches every candidate to the full depth. Before it does, it looks whether a child is already known to be enough. */
final class FullWidth<S, M> implements MovePolicy<S, M> {
    /** Playing all moves ahead pays where the subtrees are large, and costs memory where the path is long. */
    private static final int LOOK_AHEAD_MIN_DEPTH = 3;

    private static final int LOOK_AHEAD_MAX_PLY = 256;
    private static final int LOOK_AHEAD_MAX_MOVES = 64;

    private final Game<S, M> game;
    private final TablesByPly<S> tables;
    private final Nodes<S, M> nodes;
    private final Budget budget;
    private final int age;
    private final OrderWatch watch = new OrderWatch();
    private final MoveOrder<M> moveOrder = new MoveOrder<>();

    @SuppressWarnings("UnusedVariable") // See Table.touch.
    private long touched;

    FullWidth(Game<S, M> game, TablesByPly<S> tables, Nodes<S, M> nodes, Budget budget, int age) {
        this.game = game;
        this.tables = tables;
        this.nodes = nodes;
        this.budget = budget;
        this.age = age;
    }

    boolean isOrderedByUser() {
        return watch.isOrderedByUser();
    }

    @Override
    public Frame<S, M> openRoot(Node<S> node, List<M> moves, long entry, int alpha, int beta, int depth) {
        return new Frame<>(null, node, depth, alpha, beta, moves, null, budget.nodes());
    }

    @Override
    public Frame<S, M> openNoisy(Frame<S, M> parent, Node<S> node, List<M> moves, int alpha, int beta, int depth) {
        return new Frame<>(parent, node, depth, alpha, beta, moves, null, budget.nodes());
    }

    @Override
    public Frame<S, M> open(@Nullable Frame<S, M> parent, Node<S> node, long entry, int alpha, int beta, int depth) {
        List<M> moves = game.candidates(node.state);
        watch.observe(game, node.state, moves);
        // In a proof the hint comes from another window, and does more harm than good.
        boolean proving = depth == Budget.ANY_DEPTH && alpha + 1 == beta;
        int hint = proving && parent != null ? Entry.NO_HINT : Entry.hint(entry);
        int[] order = isOrderedByUser() ? MoveOrder.asGiven(moves.size(), hint) : moveOrder.of(moves, node.side, hint);
        Frame<S, M> frame = new Frame<>(parent, node, depth, alpha, beta, moves, order, budget.nodes());
        tables.count(frame.ply);
        if (frame.size > 1
                && frame.size <= LOOK_AHEAD_MAX_MOVES
                && depth >= LOOK_AHEAD_MIN_DEPTH
                && tables.isWorthLookingAhead(frame.ply)
                && frame.ply <= LOOK_AHEAD_MAX_PLY) {
            lookAhead(frame, proving);
        }
        return frame;
    }

    private void lookAhead(Frame<S, M> frame, boolean proving) {
        Node<S> enough = playAhead(frame);
        if (enough == null) {
            enough = lookUpChildren(frame);
        }
        if (enough != null) {
            frame.absorb(enough);
        } else if (proving && !isOrderedByUser()) {
            frame.waiting = MoveOrder.fastestFirst(game, frame.waiting, frame.node.side, frame.size);
        }
    }

    /** Plays every move before any is searched, unless it meets a child that its bounds show to be enough. */
    private @Nullable Node<S> playAhead(Frame<S, M> frame) {
        Node<S> last = null;
        while (frame.hasMovesToPlay()) {
            Node<S> child = nodes.playNext(frame);
            if (child.settleByBounds(frame.alphaFor(child), frame.betaFor(child))) {
                if (frame.scoreOf(child) >= frame.beta) {
                    return child;
                }
            } else {
                nodes.keyOf(child);
            }
            if (last == null) {
                frame.waiting = child;
            } else {
                last.next = child;
            }
            last = child;
        }
        return null;
    }

    /** Finds a child that the table shows to be enough: the enhanced transposition cut-off. */
    private @Nullable Node<S> lookUpChildren(Frame<S, M> frame) {
        int ply = frame.ply + 1;
        Table<S> tier = tables.at(ply);
        long sum = 0;
        for (Node<S> child = frame.waiting; child != null; child = child.next) {
            sum += tier.touch(child.key);
        }
        touched = sum;
        for (Node<S> child = frame.waiting; child != null; child = child.next) {
            long entry = child.keyed ? tier.get(child.state, child.key) : Entry.NONE;
            boolean hit = child.settleByEntry(
                    entry, ply, frame.alphaFor(child), frame.betaFor(child), frame.childDepth(), age);
            if (tables.noteLookUp(hit) && frame.scoreOf(child) >= frame.beta) {
                return child;
            }
        }
        return null;
    }

    @Override
    public boolean prepareNextMove(Frame<S, M> frame) {
        return true;
    }

    @Override
    public int depthOf(Frame<S, M> frame, Node<S> child) {
        return frame.childDepth();
    }

    @Override
    public boolean isThreatened(int ply) {
        return false;
    }

    @Override
    public boolean isLikelyDraw(Frame<S, M> frame, Node<S> child) {
        return false;
    }

    @Override
    public long usable(long entry, int depth) {
        return entry;
    }

    @Override
    public void close(Frame<S, M> frame) {
        if (!isOrderedByUser() && frame.best >= frame.beta && frame.depth > 0) {
            moveOrder.reward(frame.moves.get(frame.bestIndex), frame.node.side, budget.nodes() - frame.nodesBefore);
        }
    }

    @Override
    public boolean mayStoreProof(int ply) {
        return true;
    }
}
