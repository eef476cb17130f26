package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.table.Entry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the search selective: it decides which moves are searched, in which order, and how deep. The steps have their
 * usual names, so that they can be looked up.
 *
 * <p>None of them can make a proof false. A proof rests on finished games, however deep they were found, and a frame
 * that has left a move out gives up its claim to an upper bound.
 */
final class Selection<S, M> {
    /** A repeat is looked for among this many positions before the current one. */
    private static final int REPEAT_REACH = 64;

    /** Nothing is reduced, and no pass is tried, with less depth left than this. */
    private static final int LEAST_DEPTH = 2;

    /** No move is left out with more depth left than this. */
    private static final int MOST_DEPTH_TO_PRUNE = 3;

    /** What is noted about the node at one ply of the current line. */
    private static final class Notes {
        boolean threatened;
        boolean belowAPass;
        int earlyMoves;

        /** Known only where no threat is to be answered, and the window is a null one or the depth is used up. */
        int evaluation;
    }

    private final Game<S, M> game;
    private final Guesses<S, M> guesses;
    private final Budget budget;
    private final MoveOrder<M> whoOrders = new MoveOrder<>();
    private final GuessedOrder<M> order;
    private final Gains gains = new Gains();
    private final boolean hashed;
    private final List<Notes> notes = new ArrayList<>();
    private int lastPlyToExtend;

    Selection(Game<S, M> game, Guesses<S, M> guesses, Budget budget, int thread) {
        this.game = game;
        this.guesses = guesses;
        this.budget = budget;
        this.order = guesses.memory().order(thread);
        this.hashed = guesses.memory().hashTable() != null;
    }

    private Notes at(int ply) {
        while (notes.size() <= ply) {
            notes.add(new Notes());
        }
        return notes.get(ply);
    }

    /** Opens the root. Its first move stays first, except at depth 1, when the last search knows better. */
    Frame<S, M> openRoot(Node<S> node, List<M> moves, long entry, int alpha, int beta, int depth) {
        lastPlyToExtend = 2 * depth + 8;
        at(0).threatened = guesses.isThreatened(node.state);
        return frame(null, node, moves, depth == 1 ? Entry.hint(entry) : 0, alpha, beta, depth);
    }

    /** Opens a node with its plausible moves. A pass may come before them. */
    Frame<S, M> open(Frame<S, M> parent, Node<S> node, long entry, int alpha, int beta, int depth) {
        List<M> moves = guesses.plausibleMoves(node.state);
        whoOrders.observe(game, node.state, moves);
        Frame<S, M> frame = frame(parent, node, moves, Entry.hint(entry), alpha, beta, depth);
        if (depth > 0 && frame.hasNullWindow() && !at(frame.ply).threatened) {
            at(frame.ply).evaluation = game.evaluate(node.state);
            offerPass(frame);
        }
        return frame;
    }

    private Frame<S, M> frame(
            @Nullable Frame<S, M> parent, Node<S> node, List<M> moves, int hint, int alpha, int beta, int depth) {
        int ply = parent == null ? 0 : parent.ply + 1;
        int[] indices = order.of(guesses::priority, node, ply, moves, hint, !whoOrders.isByKnowledge());
        at(ply).earlyMoves = order.earlyMoves();
        return new Frame<>(parent, node, depth, alpha, beta, moves, indices, budget.nodes());
    }

    /** Null move: a side that would reach beta even after a pass is taken to do so with a real move. */
    private void offerPass(Frame<S, M> frame) {
        Node<S> node = frame.node;
        if (frame.depth < LEAST_DEPTH
                || Scores.isDecisive(frame.beta)
                || node.move == Frame.PASS
                || at(frame.ply).evaluation < frame.beta) {
            return;
        }
        S passed = guesses.pass(node.state);
        if (passed != null) {
            budget.spend();
            int soonestWin = Scores.win(frame.ply + 2);
            frame.waiting = new Node<>(passed, game.side(passed), -soonestWin, soonestWin);
            frame.waiting.move = Frame.PASS;
        }
    }

    /** Whether the child's position is already on the line, which makes it a likely draw. Its key must be known. */
    boolean repeats(Frame<S, M> parent, Node<S> child) {
        Node<S> later = child;
        int oldest = parent.ply - REPEAT_REACH;
        for (Frame<S, M> frame = parent; frame != null && frame.ply > oldest; frame = frame.parent) {
            if (later.move == Frame.PASS) {
                return false;
            }
            later = frame.node;
            if (later.key == child.key && later.side == child.side && (hashed || later.state.equals(child.state))) {
                return true;
            }
        }
        return false;
    }

    /** How deep to search the frame's current child. */
    int depthOf(Frame<S, M> frame, Node<S> child) {
        Notes below = at(frame.ply + 1);
        below.threatened = guesses.isThreatened(child.state);
        below.belowAPass = child.move == Frame.PASS || at(frame.ply).belowAPass;
        if (frame.depth <= 0) {
            return frame.depth - 1;
        }
        if (child.move == Frame.PASS) {
            return Math.max(0, frame.depth - 4 - frame.depth / 4);
        }
        if (below.threatened) {
            return frame.ply < lastPlyToExtend ? frame.depth : frame.depth - 1; // Check extension.
        }
        if (frame.reduction == Frame.UNDECIDED) {
            frame.reduction = reduction(frame);
        }
        return frame.depth - 1 - frame.reduction;
    }

    /** Late move reduction: a move that comes late is searched less deep, and again in full if it turns out well. */
    private int reduction(Frame<S, M> frame) {
        int place = frame.movesTried();
        Notes own = at(frame.ply);
        if (frame.depth < LEAST_DEPTH || place < Math.max(1, own.earlyMoves) || own.threatened) {
            return 0;
        }
        int plies = (log2InQuarters(frame.depth) * log2InQuarters(place + 1) + 32) / 64;
        return Math.max(0, Math.min(frame.hasNullWindow() ? plies : plies - 1, frame.depth - 1));
    }

    /** Four times the logarithm to base 2, in whole numbers, which are the same on every platform. */
    private static int log2InQuarters(int number) {
        int whole = 31 - Integer.numberOfLeadingZeros(number);
        return 4 * whole + (int) ((4L * number) >> whole) - 4;
    }

    /** Whether the node that was last given a depth at this ply must answer a threat, and so may not stand pat. */
    boolean isThreatened(int ply) {
        return at(ply).threatened;
    }

    /** Whether the moves that the frame has not played yet are not worth a look. */
    boolean skipsTheRest(Frame<S, M> frame) {
        if (frame.parent == null || Scores.isLoss(frame.best)) {
            return false;
        }
        Notes own = at(frame.ply);
        int late = frame.movesTried() - own.earlyMoves;
        if (own.threatened) {
            return frame.depth <= 0 && late >= 0; // Past the depth limit, one escape is enough.
        }
        if (frame.depth <= 0) {
            return isFutile(frame, own.evaluation);
        }
        // Late move pruning: a side that is behind will hardly be saved by a move that comes very late.
        return frame.depth <= MOST_DEPTH_TO_PRUNE
                && frame.hasNullWindow()
                && own.evaluation < frame.alpha
                && late >= 2 + frame.depth * frame.depth;
    }

    /** Delta pruning: no move like the next noisy one has gained enough to matter, and those after it promise less. */
    private boolean isFutile(Frame<S, M> frame, int evaluation) {
        int needed = Math.max(frame.alpha, frame.best) - evaluation;
        return !Scores.isDecisive(frame.alpha)
                && gains.fallShort(priority(frame, frame.moveAt(frame.movesTried())), needed);
    }

    /** Hears the evaluation of a node at or past the depth limit, which is now its score. */
    void evaluated(Frame<S, M> parent, Node<S> node) {
        at(parent.ply + 1).evaluation = node.score;
        if (parent.depth <= 0 && !at(parent.ply).threatened) {
            gains.note(priority(parent, node.move), parent.scoreOf(node) - at(parent.ply).evaluation);
        }
    }

    private int priority(Frame<S, M> frame, int index) {
        return guesses.priority(frame.node.state, frame.moves.get(index));
    }

    /**
     * An entry as this search may use it. It takes over the deep estimates of earlier searches, but not their draws,
     * which may have come from a clock or a repeat on another line. All depths past the limit count as the same.
     */
    static long usable(long entry, int depth, int age) {
        if (entry == Entry.NONE) {
            return entry;
        }
        if (Entry.age(entry) != age && Entry.score(entry) == 0) {
            return Entry.withoutBounds(entry);
        }
        return Entry.withAge(depth <= 0 && Entry.depth(entry) < 0 ? Entry.withDepth(entry, 0) : entry, age);
    }

    /** Learns from a finished frame, and withdraws its upper bound if a move that matters was not among its moves. */
    void close(Frame<S, M> frame) {
        if (frame.best >= frame.beta
                && frame.depth > 0
                && frame.bestIndex >= 0
                && priority(frame, frame.bestIndex) <= 0) {
            order.learn(frame);
        }
        if (frame.parent != null
                && Proof.has(frame.proof(), Proof.UPPER)
                && !frame.moves.containsAll(game.candidates(frame.node.state))) {
            frame.doubtUpperBound();
        }
    }

    /**
     * Whether a proof at this ply may go into the table. A hash may collide. And a pass may lead to positions that the
     * rules cannot reach, for which a key promises nothing.
     */
    boolean mayStoreProof(int ply) {
        return !hashed && !at(ply).belowAPass;
    }
}
