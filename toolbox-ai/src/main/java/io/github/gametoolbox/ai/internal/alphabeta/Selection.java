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
 * Makes the search selective: it looks deeper at promising moves, and less deep or not at all at the rest. The steps have
 * their usual names, so that they can be looked up.
 *
 * <p>None of them can make a proof false. A proof rests on finished games, however deep they were found, and a frame
 * that has left a move out gives up its claim to an upper bound.
 */
final class Selection<S, M> implements MovePolicy<S, M> {
    /** A repeat is looked for among this many positions before the current one. */
    private static final int REPEAT_REACH = 64;

    /** Nothing is reduced, and no pass is tried, with less depth left than this. */
    private static final int LEAST_DEPTH = 2;

    /** The most depth at which moves are left out for coming late, and for being futile. */
    private static final int MOST_DEPTH_IF_LATE = 3;

    private static final int MOST_DEPTH_IF_FUTILE = 5;

    /** An ordinary move is taken to gain at most so many {@linkplain GuessMemory#swing swings} for each ply. */
    private static final int SWINGS_PER_PLY = 4;

    /** What is noted about the node at one ply of the current line. */
    private static final class Notes<S, M> {
        final GuessedOrder<S, M> order;
        boolean threatened;
        boolean belowAPass;
        int ordinaryMoves;

        /** Known only above the depth limit, where the window is a null one and no threat is to be answered. */
        int evaluation;

        Notes(GuessedOrder<S, M> order) {
            this.order = order;
        }
    }

    private final Game<S, M> game;
    private final Guesses<S, M> guesses;
    private final Budget budget;
    private final int age;
    private final History<M> history;
    private final boolean hashed;
    private final OrderWatch watch = new OrderWatch();
    private final List<Notes<S, M>> notes = new ArrayList<>();
    private int lastPlyToExtend;

    Selection(Game<S, M> game, Guesses<S, M> guesses, Budget budget, int age, int thread) {
        this.game = game;
        this.guesses = guesses;
        this.budget = budget;
        this.age = age;
        this.history = guesses.memory().history(thread);
        this.hashed = guesses.memory().hashTable() != null;
    }

    private Notes<S, M> at(int ply) {
        while (notes.size() <= ply) {
            notes.add(new Notes<>(new GuessedOrder<>(guesses, history)));
        }
        return notes.get(ply);
    }

    /** The root's first move stays first, except at depth 1, when the last search knows better. */
    @Override
    public Frame<S, M> openRoot(Node<S> node, List<M> moves, long entry, int alpha, int beta, int depth) {
        lastPlyToExtend = 2 * depth + 8;
        at(0).threatened = guesses.isThreatened(node.state);
        return frame(null, node, moves, depth == 1 ? Entry.hint(entry) : 0, alpha, beta, depth);
    }

    /** Opens a node with its plausible moves. A pass may come before them. */
    @Override
    public Frame<S, M> open(@Nullable Frame<S, M> parent, Node<S> node, long entry, int alpha, int beta, int depth) {
        Notes<S, M> own = at(parent == null ? 0 : parent.ply + 1);
        int hint = Entry.hint(entry);
        boolean mayPrune = depth > 0 && alpha + 1 == beta && !own.threatened;
        if (mayPrune) {
            own.evaluation = game.evaluate(node.state);
            // Reverse futility pruning: the side is further ahead than it can fall back in the plies that are left.
            if (!Scores.isDecisive(beta) && isOutOfReach(own.evaluation - beta, depth, depth)) {
                Frame<S, M> done = frame(parent, node, List.of(), hint, alpha, beta, depth);
                done.standPat(own.evaluation - gainPerPly() * depth);
                return done;
            }
        }
        List<M> moves = guesses.plausibleMoves(node.state);
        watch.observe(game, node.state, moves);
        Frame<S, M> frame = frame(parent, node, moves, hint, alpha, beta, depth);
        if (mayPrune && own.evaluation >= beta) {
            offerPass(frame);
        }
        return frame;
    }

    @Override
    public Frame<S, M> openNoisy(Frame<S, M> parent, Node<S> node, List<M> moves, int alpha, int beta, int depth) {
        int[] order = at(parent.ply + 1).order.start(moves.size(), Entry.NO_HINT, false);
        return new Frame<>(parent, node, depth, alpha, beta, moves, order, budget.nodes());
    }

    private Frame<S, M> frame(
            @Nullable Frame<S, M> parent, Node<S> node, List<M> moves, int hint, int alpha, int beta, int depth) {
        Notes<S, M> own = at(parent == null ? 0 : parent.ply + 1);
        own.ordinaryMoves = 0;
        int[] order = own.order.start(moves.size(), hint, !watch.isOrderedByUser());
        return new Frame<>(parent, node, depth, alpha, beta, moves, order, budget.nodes());
    }

    /** Null move: a side that would reach beta even after a pass is taken to do so with a real move. */
    private void offerPass(Frame<S, M> frame) {
        if (frame.depth < LEAST_DEPTH || Scores.isDecisive(frame.beta) || frame.node.move == Frame.PASS) {
            return;
        }
        S passed = guesses.pass(frame.node.state);
        if (passed != null) {
            budget.spend();
            int soonestWin = Scores.win(frame.ply + 2);
            frame.waiting = new Node<>(passed, game.side(passed), -soonestWin, soonestWin);
            frame.waiting.move = Frame.PASS;
        }
    }

    @Override
    public boolean prepareNextMove(Frame<S, M> frame) {
        Notes<S, M> own = at(frame.ply);
        own.order.pick(frame.node, frame.moves);
        if (!own.order.isOrdinary()) {
            return true;
        }
        int earlier = own.ordinaryMoves++;
        if (frame.parent == null || Scores.isLoss(frame.best)) {
            return true;
        }
        if (own.threatened) {
            return frame.depth > 0; // Past the depth limit, one escape is enough.
        }
        return frame.depth <= 0 || !frame.hasNullWindow() || !(isFutile(frame, own) || isTooLate(frame, own, earlier));
    }

    /** Futility pruning: the side is further behind than an ordinary move can make up for in the plies that are left. */
    private boolean isFutile(Frame<S, M> frame, Notes<S, M> own) {
        return isOutOfReach(frame.alpha - own.evaluation, frame.depth, frame.depth + 1);
    }

    /** Whether, at this depth, the score cannot be expected to move that far in so many plies. */
    private boolean isOutOfReach(int distance, int depth, int plies) {
        return depth <= MOST_DEPTH_IF_FUTILE && gainPerPly() > 0 && distance >= gainPerPly() * plies;
    }

    private int gainPerPly() {
        return SWINGS_PER_PLY * guesses.memory().swing();
    }

    /** Late move pruning: near the depth limit, a move that comes late or has a bad history is seldom the best. */
    private boolean isTooLate(Frame<S, M> frame, Notes<S, M> own, int earlier) {
        int depth = frame.depth;
        int enough = (own.evaluation < frame.alpha ? 1 : 2) * (2 + depth * depth);
        boolean badHistory = earlier > 0 && own.order.history() < -depth * GuessedOrder.MAX_HISTORY / 8;
        return depth <= MOST_DEPTH_IF_LATE && (earlier >= enough || badHistory);
    }

    @Override
    public int depthOf(Frame<S, M> frame, Node<S> child) {
        Notes<S, M> own = at(frame.ply);
        Notes<S, M> below = at(frame.ply + 1);
        below.threatened = guesses.isThreatened(child.state);
        below.belowAPass = child.move == Frame.PASS || own.belowAPass;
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
            frame.reduction = reduction(frame, own);
        }
        return frame.depth - 1 - frame.reduction;
    }

    /**
     * Late move reduction: an ordinary move is searched less deep, the more so the later it comes and the worse its history.
     * If it turns out well, it is searched again in full.
     */
    private int reduction(Frame<S, M> frame, Notes<S, M> own) {
        int place = frame.movesTried();
        if (frame.depth < LEAST_DEPTH || place == 0 || own.threatened || !own.order.isOrdinary()) {
            return 0;
        }
        int lateness = log2InQuarters(frame.depth) * log2InQuarters(place + 1) + 32;
        int plies = (lateness - 96 * own.order.history() / GuessedOrder.MAX_HISTORY) / 48;
        return Math.max(0, Math.min(frame.hasNullWindow() ? plies : plies - 1, frame.depth - 1));
    }

    /** Four times the logarithm to base 2, in whole numbers, which are the same on every platform. */
    private static int log2InQuarters(int number) {
        int whole = 31 - Integer.numberOfLeadingZeros(number);
        return 4 * whole + (int) ((4L * number) >> whole) - 4;
    }

    @Override
    public boolean isThreatened(int ply) {
        return at(ply).threatened;
    }

    /** A position that is already on the line is a likely draw. */
    @Override
    public boolean isLikelyDraw(Frame<S, M> parent, Node<S> child) {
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

    /**
     * This search takes over the deep estimates of earlier searches, but not their draws, which may have come from a clock
     * or a repeat on another line. All depths past the limit count as the same.
     */
    @Override
    public long usable(long entry, int depth) {
        if (entry == Entry.NONE) {
            return entry;
        }
        if (Entry.age(entry) != age && Entry.score(entry) == 0) {
            return Entry.withoutBounds(entry);
        }
        return Entry.withAge(depth <= 0 && Entry.depth(entry) < 0 ? Entry.withDepth(entry, 0) : entry, age);
    }

    /** Learns from the frame, and withdraws its upper bound if a move that matters was not among its moves. */
    @Override
    public void close(Frame<S, M> frame) {
        if (frame.best >= frame.beta && frame.depth > 0 && frame.bestIndex >= 0) {
            at(frame.ply).order.learn(frame);
        }
        if (Proof.has(frame.proof(), Proof.UPPER) && !frame.moves.containsAll(game.candidates(frame.node.state))) {
            frame.doubtUpperBound();
        }
    }

    /** A hash may collide. And a pass may lead to positions that the rules cannot reach, for which a key promises nothing. */
    @Override
    public boolean mayStoreProof(int ply) {
        return !hashed && !at(ply).belowAPass;
    }
}
