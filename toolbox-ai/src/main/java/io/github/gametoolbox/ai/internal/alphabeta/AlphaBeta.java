package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.table.Entry;
import io.github.gametoolbox.ai.internal.table.ProvenWins;
import io.github.gametoolbox.ai.internal.table.Table;
import io.github.gametoolbox.ai.internal.table.TablesByPly;
import java.util.HashSet;
import java.util.List;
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
 *     order the moves;                                                          // Frame.open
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
 * <p>A {@link FullFrame} searches every move to the full depth, and a {@link SelectiveFrame} goes by guesses. The last plies
 * of a proof may go to {@link LastPlies}.
 *
 * <p>Only finished nodes reach the table, so a search may be abandoned anywhere. No proof depends on the path to
 * a position. Each thread has its own instance.
 */
public final class AlphaBeta<S, M> {
    /** The path is searched for a repeat at this length, and then at each doubling. */
    private static final int FIRST_REPEAT_CHECK = 32;

    private static final int NODES_BETWEEN_REPORTS = 128;
    private static final int NODES_BETWEEN_REVIEWS = 1_024;

    private final Game<S, M> game;
    private final TablesByPly<S> tables;
    private final @Nullable ProvenWins<S> wins;
    private final Budget budget;
    private final @Nullable Teamwork<S, M> teamwork;
    private final NodeMaker<S, M> nodes;
    private final LastPlies<S, M> lastPlies;
    private final MoveOrder<S, M> fullOrder = new MoveOrder<>(new History<>(false), null);

    private @Nullable Frame<S, M> root;
    private int nextRepeatCheck;
    private long nextReview = NODES_BETWEEN_REVIEWS;

    /** Makes a search. If it is given {@code wins}, it notes there each win that it proves. */
    public AlphaBeta(
            Game<S, M> game,
            Table<S> table,
            @Nullable ProvenWins<S> wins,
            Budget budget,
            @Nullable Teamwork<S, M> teamwork) {
        this.game = game;
        this.tables = teamwork == null ? TablesByPly.alone(table) : teamwork.tables();
        this.wins = wins;
        this.budget = budget;
        this.teamwork = teamwork;
        this.nodes = new NodeMaker<>(game, tables, budget, table.age());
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
        Node<S, M> node = nodes.ongoing(probe.state(), 0);
        node.depth = probe.depth();
        long entry = nodes.entryOf(node, 0);
        if (probe.needsMove()) {
            node.low = -Scores.INFINITY; // A bound does not say which move earns it.
        } else if (node.settleByBounds(probe.alpha(), probe.beta())
                || node.settleByEntry(entry, false, 0, probe.alpha(), probe.beta())) {
            return new Answer<>(node.score, node.proof, List.of());
        }
        Frame<S, M> frame = entered(openRoot(probe, node, Entry.hint(entry)));
        root = frame;
        if (!runWithTeam(probe, frame)) {
            return null;
        }
        node.settle(frame.best, frame.proof());
        if (probe.moves() == null) {
            frame.finish();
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
        AlphaBetaHeuristics<S, M> heuristics = probe.heuristics();
        tables.useHashTable(heuristics == null ? null : heuristics.memory().hashTable());
    }

    /** The best of the moves that were finished when the last probe was stopped, if any. */
    public @Nullable Answer<M> interim() {
        return root == null || root.line == null ? null : new Answer<>(root.best, root.proof(), Line.toList(root.line));
    }

    private Frame<S, M> openRoot(Probe<S, M> probe, Node<S, M> node, int hint) {
        AlphaBetaHeuristics<S, M> heuristics = probe.heuristics();
        return heuristics == null
                ? FullFrame.root(nodes, fullOrder, probe, node, hint)
                : SelectiveFrame.root(nodes, heuristics, teamwork == null ? 0 : teamwork.thread(), probe, node, hint);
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
        long last = budget.nodes() + Math.min(allowance, Budget.ANY - budget.nodes() - 1);
        long nextReport = teamwork == null ? Budget.ANY : budget.nodes() + NODES_BETWEEN_REPORTS;
        Frame<S, M> frame = top;
        while (frame != null && budget.nodes() <= last) {
            if (teamwork != null && budget.nodes() >= nextReport) {
                frame = teamwork.regroup(frame);
                nextReport = budget.nodes() + NODES_BETWEEN_REPORTS + 4L * frame.ply;
            }
            if (budget.nodes() >= nextReview) {
                if (top.node.depth == Budget.ANY_DEPTH) {
                    tables.review(nodes.watch.isOrderedByUser());
                }
                nextReview = budget.nodes() + NODES_BETWEEN_REVIEWS;
            }
            frame = searchUntil(frame, Math.min(last + 1, Math.min(nextReport, nextReview)));
        }
        return frame == null;
    }

    /**
     * Searches on until the count of nodes, and gives the frame that it has reached, or null if the root is done. This loop
     * is apart from the rare work of {@link #run}, whose surprises would make the JIT compile the whole search again.
     */
    private @Nullable Frame<S, M> searchUntil(Frame<S, M> from, long end) {
        Frame<S, M> frame = from;
        do {
            if (!frame.isDone()) {
                frame = visit(frame);
            } else if (frame.parent != null) {
                frame = close(frame, frame.parent);
            } else {
                return null;
            }
        } while (budget.nodes() < end);
        return frame;
    }

    /** Takes the frame's current move: settles it on the spot, or gives the frame that must search it. */
    private Frame<S, M> visit(Frame<S, M> frame) {
        Node<S, M> child = currentChild(frame);
        if (child == null) {
            frame.skipTheRest();
            return frame;
        }
        int alpha = frame.alphaFor(child);
        int beta = frame.betaFor(child);
        int ply = frame.ply + 1;
        if (!child.settleByBounds(alpha, beta) && !settleWithoutTable(child, ply, alpha, beta)) {
            long entry = nodes.entryOf(child, ply);
            if (frame.isLikelyDraw(child)) {
                child.settle(0, Proof.NONE);
            } else if (!tables.noteLookUp(
                    child.settleByEntry(entry, frame.trusts(entry, child.depth), ply, alpha, beta))) {
                if (teamwork != null && child.depth > 0 && teamwork.postpone(frame, child)) {
                    return frame;
                }
                if (ply >= nextRepeatCheck) {
                    checkForRepeat(frame);
                }
                boolean mustMove = child.depth > (child.threatened ? Entry.MIN_DEPTH : 0);
                Frame<S, M> below = mustMove
                        ? frame.open(child, Entry.hint(entry), alpha, beta)
                        : quiesce(frame, child, alpha, beta);
                if (below != null) {
                    return entered(below);
                }
            }
        }
        frame.absorb(child);
        return frame;
    }

    private boolean settleWithoutTable(Node<S, M> node, int ply, int alpha, int beta) {
        return tables.needsNoTable(ply) && alpha + 1 == beta && lastPlies.settle(node, ply, beta);
    }

    private @Nullable Node<S, M> currentChild(Frame<S, M> frame) {
        if (frame.waiting == null && frame.hasMovesToPlay()) {
            frame.waiting = frame.playNext();
        } else if (frame.waiting == null && teamwork != null) {
            teamwork.resume(frame);
        }
        return frame.waiting;
    }

    private Frame<S, M> entered(Frame<S, M> frame) {
        if (teamwork != null) {
            teamwork.enter(frame);
        }
        return frame;
    }

    /** Evaluates a child at the depth limit, or gives the frame that searches its noisy moves. */
    private @Nullable Frame<S, M> quiesce(Frame<S, M> frame, Node<S, M> child, int alpha, int beta) {
        child.settle(nodes.evaluationOf(child), Proof.NONE);
        if (child.score >= Math.min(beta, child.high) || child.depth <= Entry.MIN_DEPTH) {
            return null;
        }
        List<M> moves = game.noisyMoves(child.state);
        if (moves.isEmpty()) {
            return null;
        }
        Frame<S, M> noisy = frame.openNoisy(child, moves, alpha, beta);
        noisy.standPat(child.score);
        return noisy;
    }

    /** Gives the frame to go on with. */
    private Frame<S, M> close(Frame<S, M> frame, Frame<S, M> parent) {
        Frame<S, M> sequel = frame.finish();
        if (sequel != null) {
            return entered(sequel);
        }
        frame.node.settle(frame.best, frame.proof());
        remember(frame);
        // If a bound overruled the search, the line does not lead to the score.
        parent.absorb(frame.node, frame.node.score == frame.best ? frame.line : null);
        return parent;
    }

    private void remember(Frame<S, M> frame) {
        Node<S, M> node = frame.node;
        int score = Scores.delay(node.score, -frame.ply);
        if (Scores.isTooFarToStore(score)) {
            return;
        }
        int bounds = (node.score > frame.alpha ? Proof.LOWER : 0) | (node.score < frame.beta ? Proof.UPPER : 0);
        int hint = node.depth > 0 ? frame.bestIndex : Entry.NO_HINT;
        int proof = frame.isReal() ? node.proof : Proof.NONE;
        long work = budget.nodes() - frame.nodesBefore;
        long entry = Entry.of(score, tables.isHashed() ? Proof.NONE : proof, bounds, node.depth, hint, work);
        tables.at(frame.ply).put(node.state, node.key, entry);
        if (wins != null) {
            wins.note(node.state, score, proof, work);
        }
    }

    public @Nullable ProvenWins<S> wins() {
        return wins;
    }

    public boolean hasSeenAnOutrightWin() {
        return nodes.hasSeenAnOutrightWin();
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
