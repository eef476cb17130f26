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
 *     order the moves;                                                          // MovePolicy.open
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
 * <p>A {@link MovePolicy} chooses the moves, their order and the depth of each. The last plies of a proof may go to
 * {@link LastPlies}.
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
    private final int age;
    private final Budget budget;
    private final @Nullable Teamwork<S, M> teamwork;
    private final Nodes<S, M> nodes;
    private final LastPlies<S, M> lastPlies;
    private final FullWidth<S, M> fullWidth;

    /** Made for the first selective probe, and kept for what it has learned. */
    private @Nullable Selection<S, M> selection;

    private MovePolicy<S, M> policy;
    private @Nullable Frame<S, M> root;
    private int nextRepeatCheck;
    private long nextReview = NODES_BETWEEN_REVIEWS;

    public AlphaBeta(Game<S, M> game, Table<S> table, Budget budget, @Nullable Teamwork<S, M> teamwork) {
        this.game = game;
        this.tables = teamwork == null ? TablesByPly.alone(table) : teamwork.tables();
        this.age = table.age();
        this.budget = budget;
        this.teamwork = teamwork;
        this.nodes = new Nodes<>(game, tables, budget);
        this.lastPlies = new LastPlies<>(game, tables, budget);
        this.fullWidth = new FullWidth<>(game, tables, nodes, budget, age);
        this.policy = fullWidth;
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
        Node<S> node = nodes.ongoing(probe.state(), 0);
        long entry = nodes.entryOf(node, 0);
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
            policy.close(frame);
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
        if (guesses != null && selection == null) {
            selection = new Selection<>(game, guesses, budget, age, teamwork == null ? 0 : teamwork.thread());
        }
        policy = guesses == null ? fullWidth : Objects.requireNonNull(selection);
        tables.useHashTable(guesses == null ? null : guesses.memory().hashTable());
    }

    /** The best of the moves that were finished when the last probe was stopped, if any. */
    public @Nullable Answer<M> interim() {
        return root == null || root.line == null ? null : new Answer<>(root.best, root.proof(), Line.toList(root.line));
    }

    private Frame<S, M> openRoot(Probe<S, M> probe, Node<S> node, long entry) {
        List<M> moves = probe.moves();
        return entered(
                moves == null
                        ? policy.open(null, node, entry, probe.alpha(), probe.beta(), probe.depth())
                        : policy.openRoot(node, moves, entry, probe.alpha(), probe.beta(), probe.depth()));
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
                tables.review(fullWidth.isOrderedByUser());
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
        if (frame.waiting == null && frame.hasMovesToPlay() && !policy.prepareNextMove(frame)) {
            frame.skipTheRest();
            return frame;
        }
        Node<S> child = currentChild(frame);
        int alpha = frame.alphaFor(child);
        int beta = frame.betaFor(child);
        int ply = frame.ply + 1;
        if (!child.settleByBounds(alpha, beta) && !settleWithoutTable(child, ply, alpha, beta)) {
            int depth = policy.depthOf(frame, child);
            long entry = policy.usable(nodes.entryOf(child, ply), depth);
            if (policy.isLikelyDraw(frame, child)) {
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
                return entered(policy.open(frame, child, entry, alpha, beta, depth));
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
            frame.waiting = nodes.playNext(frame);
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

    /** Evaluates a child at the depth limit, or gives the frame that searches its noisy moves. */
    private Frame<S, M> quiesce(Frame<S, M> frame, Node<S> child, long entry, int alpha, int beta, int depth) {
        if (policy.isThreatened(frame.ply + 1) && depth > Entry.MIN_DEPTH) {
            return entered(policy.open(frame, child, entry, alpha, beta, depth));
        }
        child.settle(game.evaluate(child.state), Proof.NONE);
        if (child.score < Math.min(beta, child.high) && depth > Entry.MIN_DEPTH) {
            List<M> moves = game.noisyMoves(child.state);
            if (!moves.isEmpty()) {
                Frame<S, M> noisy = policy.openNoisy(frame, child, moves, alpha, beta, depth);
                noisy.standPat(child.score);
                return entered(noisy);
            }
        }
        frame.absorb(child);
        return frame;
    }

    private void close(Frame<S, M> frame, Frame<S, M> parent) {
        policy.close(frame);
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
        int proof = policy.mayStoreProof(frame.ply) ? node.proof : Proof.NONE;
        long entry = Entry.of(score, proof, bounds, frame.depth, hint, budget.nodes() - frame.nodesBefore);
        tables.at(frame.ply).put(node.state, node.key, entry);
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
