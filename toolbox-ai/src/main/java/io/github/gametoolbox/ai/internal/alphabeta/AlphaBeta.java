package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.table.Entry;
import io.github.gametoolbox.ai.internal.table.Table;
import io.github.gametoolbox.ai.internal.table.TablesByPly;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one search: fail-soft alpha-beta with a transposition table. Written recursively, it would be:
 *
 * <pre>{@code
 * int search(state, alpha, beta, depth) {
 *     if (the game is over) return its result;
 *     if (the knowledge's bounds lie outside alpha..beta) return that bound;    // visit
 *     if (the table's entry is enough) return its score;
 *     if (depth <= 0) return the evaluation, or more by a noisy move;           // quiesce
 *     order the moves;                                                          // open
 *     if (a child's bounds or table entry already reach beta) return that;      // enhanced transposition cut-off
 *     for (move : moves) {
 *         score = -search(play(move), a null window above alpha, depth - 1);    // Frame.absorb
 *         if (alpha < score < beta) search it again with the whole window;
 *         if (score >= beta) break;
 *     }
 *     store the best score in the table, and return it;                         // close
 * }
 * }</pre>
 *
 * <p>The real one keeps its path as a chain of {@link Frame}s, so a long game cannot overflow the stack. Each score
 * comes with a {@link Proof}, which says whether it rests on finished games or on evaluations.
 *
 * <p>With the user's heuristics, a {@link Selection} chooses the moves and the depth of each. The last plies of a proof may
 * go to {@link LastPlies}.
 *
 * <p>Only finished nodes reach the table, so a search may be abandoned anywhere. No proof depends on the path to
 * a position. Each thread has its own instance.
 */
public final class AlphaBeta<S, M> {
    /** The path is searched for a repeat at this length, and then at each doubling. */
    private static final int FIRST_REPEAT_CHECK = 32;

    /** Playing all moves ahead pays where the subtrees are large, and costs memory where the path is long. */
    private static final int LOOK_AHEAD_MIN_DEPTH = 3;

    private static final int LOOK_AHEAD_MAX_PLY = 256;
    private static final int LOOK_AHEAD_MAX_MOVES = 64;

    private static final int NODES_BETWEEN_REPORTS = 128;
    private static final int NODES_BETWEEN_REVIEWS = 1_024;

    private final Game<S, M> game;
    private final TablesByPly<S> tables;
    private final int age;
    private final Budget budget;
    private final @Nullable Teamwork<S, M> teamwork;
    private final LastPlies<S, M> lastPlies;
    private final MoveOrder<M> moveOrder = new MoveOrder<>();

    /** What the selective probes have learned, and the same while the current probe is one of them. */
    private @Nullable Selection<S, M> learned;

    private @Nullable Selection<S, M> selection;

    private @Nullable Frame<S, M> root;
    private boolean seenAnOutrightWin;
    private int nextRepeatCheck;
    private long nextReview = NODES_BETWEEN_REVIEWS;

    @SuppressWarnings("UnusedVariable") // See Table.touch.
    private long touched;

    public AlphaBeta(Game<S, M> game, Table<S> table, Budget budget, @Nullable Teamwork<S, M> teamwork) {
        this.game = game;
        this.tables = teamwork == null ? TablesByPly.alone(table) : teamwork.tables();
        this.age = table.age();
        this.budget = budget;
        this.teamwork = teamwork;
        this.lastPlies = new LastPlies<>(game, tables, budget);
    }

    /**
     * Answers a probe, or gives null if its allowance runs out.
     *
     * @throws Budget.Spent at a limit or an interrupt
     * @throws EndlessLine if the probe may be endless, and a line repeats or is too long
     */
    public @Nullable Answer<M> answer(Probe<S, M> probe) {
        root = null;
        prepareFor(probe);
        Node<S> node = ongoing(probe.state(), 0);
        long entry = entryOf(node, 0);
        if (probe.needsMove()) {
            node.low = -Scores.INFINITY; // A bound does not say which move earns it.
        } else if (node.settleByBounds(probe.alpha(), probe.beta())
                || node.settleByEntry(entry, 0, probe.alpha(), probe.beta(), probe.depth(), age)) {
            return new Answer<>(node.score, node.proof, List.of());
        }
        Frame<S, M> frame = openRoot(probe, node, entry);
        root = frame;
        if (!runWithTeam(probe, frame)) {
            return null;
        }
        node.settle(frame.best, frame.proof());
        if (probe.moves() == null) {
            remember(frame);
        }
        List<M> line = Line.toList(frame.line);
        // If a bound overruled the search, the line beyond its first move does not lead to the score.
        return new Answer<>(
                node.score, node.proof, node.score == frame.best || line.isEmpty() ? line : line.subList(0, 1));
    }

    private void prepareFor(Probe<S, M> probe) {
        nextRepeatCheck = probe.mayBeEndless() ? FIRST_REPEAT_CHECK : Integer.MAX_VALUE;
        if (probe.depth() != Budget.ANY_DEPTH) {
            tables.useLargeOnly();
        }
        Guesses<S, M> guesses = probe.guesses();
        if (guesses != null && learned == null) {
            learned = new Selection<>(game, guesses, budget, teamwork == null ? 0 : teamwork.thread());
        }
        selection = guesses == null ? null : learned;
        tables.useHashTable(guesses == null ? null : guesses.memory().hashTable());
    }

    /** The best of the moves that were finished when the last probe was stopped, if any. */
    public @Nullable Answer<M> interim() {
        return root == null || root.line == null ? null : new Answer<>(root.best, root.proof(), Line.toList(root.line));
    }

    private Frame<S, M> openRoot(Probe<S, M> probe, Node<S> node, long entry) {
        List<M> moves = probe.moves();
        if (moves == null) {
            return open(null, node, entry, probe.alpha(), probe.beta(), probe.depth());
        }
        if (selection != null) {
            return entered(selection.openRoot(node, moves, entry, probe.alpha(), probe.beta(), probe.depth()));
        }
        return entered(
                new Frame<>(null, node, probe.depth(), probe.alpha(), probe.beta(), moves, null, budget.nodes()));
    }

    private boolean runWithTeam(Probe<S, M> probe, Frame<S, M> frame) {
        if (teamwork == null) {
            return run(frame, probe.allowance());
        }
        teamwork.begin(probe);
        try {
            return run(frame, probe.allowance());
        } finally {
            teamwork.end();
        }
    }

    /** Searches until the frame is done, or gives false when the allowance runs out. */
    private boolean run(Frame<S, M> top, long allowance) {
        long start = budget.nodes();
        long nextReport = start + NODES_BETWEEN_REPORTS;
        Frame<S, M> frame = top;
        while (budget.nodes() - start <= allowance) {
            if (teamwork != null && budget.nodes() >= nextReport) {
                frame = teamwork.regroup(frame);
                nextReport = budget.nodes() + NODES_BETWEEN_REPORTS + 4L * frame.ply;
            }
            if (budget.nodes() >= nextReview && top.depth == Budget.ANY_DEPTH) {
                tables.review(moveOrder.isByKnowledge());
                nextReview = budget.nodes() + NODES_BETWEEN_REVIEWS;
            }
            if (!frame.isDone()) {
                frame = visit(frame);
            } else if (frame.parent != null) {
                close(frame, frame.parent);
                frame = frame.parent;
            } else {
                return true;
            }
        }
        return false;
    }

    /** Takes the frame's current move: settles it on the spot, or gives the frame that must search it. */
    private Frame<S, M> visit(Frame<S, M> frame) {
        if (selection != null && frame.waiting == null && frame.hasMovesToPlay() && selection.skipsTheRest(frame)) {
            frame.skipTheRest();
            return frame;
        }
        Node<S> child = currentChild(frame);
        int alpha = frame.alphaFor(child);
        int beta = frame.betaFor(child);
        int ply = frame.ply + 1;
        if (!child.settleByBounds(alpha, beta) && !settleWithoutTable(child, ply, alpha, beta)) {
            long entry = entryOf(child, ply);
            int depth = frame.childDepth();
            if (selection != null) {
                depth = selection.depthOf(frame, child);
                entry = Selection.usable(entry, depth, age);
            }
            if (selection != null && selection.repeats(frame, child)) {
                child.settle(0, Proof.NONE);
            } else if (!tables.noteLookUp(child.settleByEntry(entry, ply, alpha, beta, depth, age))) {
                if (depth <= 0) {
                    return quiesce(frame, child, entry, alpha, beta, depth);
                }
                if (teamwork != null && teamwork.postpone(frame, child)) {
                    return frame;
                }
                if (ply >= nextRepeatCheck) {
                    checkForRepeat(frame);
                }
                return open(frame, child, entry, alpha, beta, depth);
            }
        }
        frame.absorb(child);
        return frame;
    }

    private boolean settleWithoutTable(Node<S> node, int ply, int alpha, int beta) {
        return tables.needsNoTable(ply) && alpha + 1 == beta && lastPlies.settle(node, ply, beta);
    }

    private Node<S> currentChild(Frame<S, M> frame) {
        if (frame.waiting == null && frame.hasMovesToPlay()) {
            frame.waiting = playNext(frame);
        } else if (frame.waiting == null && teamwork != null) {
            teamwork.resume(frame);
        }
        return Objects.requireNonNull(frame.waiting);
    }

    private Frame<S, M> entered(Frame<S, M> frame) {
        if (teamwork != null) {
            teamwork.enter(frame);
        }
        return frame;
    }

    private Frame<S, M> open(@Nullable Frame<S, M> parent, Node<S> node, long entry, int alpha, int beta, int depth) {
        if (selection != null && parent != null) {
            return entered(selection.open(parent, node, entry, alpha, beta, depth));
        }
        List<M> moves = game.candidates(node.state);
        // In a proof the hint comes from another window, and does more harm than good.
        boolean proving = depth == Budget.ANY_DEPTH && alpha + 1 == beta;
        int hint = proving && parent != null ? Entry.NO_HINT : Entry.hint(entry);
        int[] order = moveOrder.of(game, node, moves, hint);
        Frame<S, M> frame = entered(new Frame<>(parent, node, depth, alpha, beta, moves, order, budget.nodes()));
        tables.count(frame.ply);
        if (frame.size > 1
                && frame.size <= LOOK_AHEAD_MAX_MOVES
                && depth >= LOOK_AHEAD_MIN_DEPTH
                && tables.isWorthLookingAhead(frame.ply)
                && frame.ply <= LOOK_AHEAD_MAX_PLY) {
            Node<S> enough = playAhead(frame);
            if (enough == null) {
                enough = lookUpChildren(frame);
            }
            if (enough != null) {
                frame.absorb(enough);
            } else if (proving && !moveOrder.isByKnowledge()) {
                frame.waiting = MoveOrder.fastestFirst(game, frame.waiting, node.side, frame.size);
            }
        }
        return frame;
    }

    /** Plays every move before any is searched, unless it meets a child that its bounds show to be enough. */
    private @Nullable Node<S> playAhead(Frame<S, M> frame) {
        Node<S> last = null;
        while (frame.hasMovesToPlay()) {
            Node<S> child = playNext(frame);
            if (child.settleByBounds(frame.alphaFor(child), frame.betaFor(child))) {
                if (frame.scoreOf(child) >= frame.beta) {
                    return child;
                }
            } else {
                keyOf(child);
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

    /** Evaluates a child at the depth limit, or gives the frame that searches its noisy moves. */
    private Frame<S, M> quiesce(Frame<S, M> frame, Node<S> child, long entry, int alpha, int beta, int depth) {
        if (selection != null && selection.isThreatened(frame.ply + 1) && depth > Entry.MIN_DEPTH) {
            return open(frame, child, entry, alpha, beta, depth);
        }
        child.settle(game.evaluate(child.state), Proof.NONE);
        if (selection != null) {
            selection.evaluated(frame, child);
        }
        if (child.score < Math.min(beta, child.high) && depth > Entry.MIN_DEPTH) {
            List<M> moves = game.noisyMoves(child.state);
            if (!moves.isEmpty()) {
                Frame<S, M> noisy = new Frame<>(frame, child, depth, alpha, beta, moves, null, budget.nodes());
                noisy.standPat(child.score);
                return entered(noisy);
            }
        }
        frame.absorb(child);
        return frame;
    }

    private void close(Frame<S, M> frame, Frame<S, M> parent) {
        if (selection != null) {
            selection.close(frame);
        }
        frame.node.settle(frame.best, frame.proof());
        remember(frame);
        // If a bound overruled the search, the line does not lead to the score.
        parent.absorb(frame.node, frame.node.score == frame.best ? frame.line : null);
    }

    private void remember(Frame<S, M> frame) {
        Node<S> node = frame.node;
        int score = Scores.delay(node.score, -frame.ply);
        if (Scores.isTooFarToStore(score)) {
            return;
        }
        int bounds = (node.score > frame.alpha ? Proof.LOWER : 0) | (node.score < frame.beta ? Proof.UPPER : 0);
        int hint = frame.depth > 0 ? frame.bestIndex : Entry.NO_HINT;
        int proof = selection == null || selection.mayStoreProof(frame.ply) ? node.proof : Proof.NONE;
        long entry = Entry.of(score, proof, bounds, frame.depth, hint, budget.nodes() - frame.nodesBefore);
        tables.at(frame.ply).put(node.state, node.key, entry);
        if (frame.best >= frame.beta && frame.depth > 0 && selection == null) {
            moveOrder.reward(frame.moves, frame.bestIndex, node.side, Entry.work(entry));
        }
    }

    private Node<S> playNext(Frame<S, M> frame) {
        int move = frame.nextMove();
        Node<S> child = play(frame, move);
        child.move = move;
        return child;
    }

    private Node<S> play(Frame<S, M> frame, int index) {
        budget.spend();
        S state = game.play(frame.node.state, frame.moves.get(index));
        int score = game.result(state, frame.node.side, frame.ply + 1);
        if (score == Game.ONGOING) {
            return ongoing(state, frame.ply + 1);
        }
        seenAnOutrightWin |= Scores.isDecisive(score);
        return Node.finished(state, frame.node.side, score);
    }

    public boolean hasSeenAnOutrightWin() {
        return seenAnOutrightWin;
    }

    /** Even the default bounds prune, since no win from here beats one nearer the root (mate distance pruning). */
    private Node<S> ongoing(S state, int ply) {
        int low = game.atLeast(state, ply);
        int high = game.atMost(state, ply);
        if (low > high) {
            throw game.crossedBounds(state);
        }
        return new Node<>(state, game.side(state), low, high);
    }

    private long keyOf(Node<S> node) {
        if (!node.keyed) {
            node.key = tables.keyOf(node.state);
            node.keyed = true;
        }
        return node.key;
    }

    private long entryOf(Node<S> node, int ply) {
        return tables.at(ply).get(node.state, keyOf(node));
    }

    private void checkForRepeat(Frame<S, M> deepest) {
        Set<S> seen = new HashSet<>();
        for (Frame<S, M> frame = deepest; frame != null; frame = frame.parent) {
            if (!seen.add(frame.node.state)) {
                throw new EndlessLine(true);
            }
        }
        if (nextRepeatCheck == Scores.MAX_PLIES) {
            throw new EndlessLine(false);
        }
        nextRepeatCheck = Math.min(2 * nextRepeatCheck, Scores.MAX_PLIES);
    }
}
