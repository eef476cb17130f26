package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.internal.seats.Judge;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The descent in a game with dice and seats, as far as the first secret. {@link SecretDescent} goes on from there.
 *
 * <p>With an evaluation there are no playouts. A descent goes on to a new choice, judges all its moves, and ends after the best.
 */
abstract class TabletopDescent<S, M> extends Descent<M, TabletopNode<M>> {
    /** Higher than between two sides, since most of the spread of the payoffs is luck that no move can change. */
    private static final double EXPLORATION = 1;

    /** An evaluation has averaged out most of that luck, and counts as so many visits. */
    private static final double EXPLORATION_IF_JUDGED = 0.3;

    private static final int VISITS_OF_AN_EVALUATION = 8;

    /** Every move of the root needs an estimate, so one descent in so many goes to the move that has had the fewest. */
    private static final int FAIR_SHARE = 4;

    final Rules<S, M> rules;
    final TabletopBoard<S, M> board;

    /** One guess at the true state. The search never looks at that again. */
    final S start;

    final Turn<M> firstTurn;

    /** The line has come back to a state with no chance on the way. It would do so for ever, which pays 0. */
    boolean wentInACircle;

    private final @Nullable Judge<S> judge;
    private boolean hasJudgedAChoice;
    private long nodesOfCompleting;

    TabletopDescent(
            Rules<S, M> rules,
            TabletopBoard<S, M> board,
            @Nullable Judge<S> judge,
            int capacity,
            Budget budget,
            SplitMix random) {
        super(
                new Tree<>(TabletopNode.choice(), capacity),
                new MoveMemory<>(new MoveSlots<>(rules.seats(), capacity)),
                budget,
                random);
        this.rules = rules;
        this.board = board;
        this.judge = judge;
        board.guess(random.nextLong());
        this.start = board.state;
        this.firstTurn = board.turn;
        if (rules.hidesFrom(start, firstTurn.seat())) {
            node.markSecret();
        }
        addChildren();
    }

    /** However short the time is, each move gets one look, so that a game that can be finished is. */
    final void glance() {
        List<TabletopNode<M>> moves = tree.root.children;
        budget.ignoreTheClockFor(moves.size());
        for (TabletopNode<M> move : moves) {
            memory.clearNotes();
            restart();
            enter(move);
            move.plies = move.isExact() ? 0 : Scores.MAX_PLIES; // Until a playout says more.
            if (judge != null || board.turn.isOver() || wentInACircle) {
                takePayoffs();
                if (judge != null) {
                    prime(move, moves.size());
                }
                credit();
            }
        }
        settle();
    }

    @Override
    void rewind() {
        board.setUp(start, firstTurn);
        hasJudgedAChoice = false;
        wentInACircle = false;
    }

    @Override
    void follow() {
        board.play(node.move());
        wentInACircle = board.isAtOrigin();
        if (!node.secret && node.children.isEmpty() && !node.isExact()) {
            if (board.turn.isOver()) {
                node.settleAt(board.turn.payoffs(), 0);
            } else if (!board.turn.isChance() && rules.hidesFrom(board.state, board.mover())) {
                node.markSecret();
            }
            node.complete |= ply() == maxDepth || wentInACircle;
        }
    }

    @Override
    final boolean isDueToGrow(int width) {
        return judge == null ? super.isDueToGrow(width) : !hasJudgedAChoice;
    }

    @Override
    final List<TabletopNode<M>> openReplies(boolean grow) {
        if (grow && !board.turn.isOver() && !node.secret && !wentInACircle) {
            expand();
        }
        return node.isExact() ? List.of() : node.children;
    }

    /** Gives {@link #node} the moves on the board, if it has none and there is room. */
    final void expand() {
        if (!node.children.isEmpty() || !tree.hasRoomFor(board.choices().size())) {
            return;
        }
        addChildren();
        if (judge != null && !board.turn.isChance()) {
            hasJudgedAChoice = true;
            for (TabletopNode<M> child : node.children) {
                S next = board.peek(child.move());
                double[] end = rules.payoffs(next);
                if (end == null) {
                    judge.judge(next, payoffs);
                } else {
                    System.arraycopy(end, 0, payoffs, 0, payoffs.length);
                }
                prime(child, node.children.size());
            }
        }
    }

    private void addChildren() {
        int mover = board.mover();
        List<TabletopNode<M>> children = new ArrayList<>(board.choices().size());
        for (M listed : board.choices()) {
            M move = Contract.move(listed, board.state);
            TabletopNode<M> child =
                    new TabletopNode<>(move, mover, judge == null ? memory.slot(mover, move) : MoveSlots.NONE);
            child.weight = mover == TreeNode.CHANCE ? board.turn.weight(move) : 0;
            if (node.secret) {
                child.markSecret();
            }
            children.add(primed(child, board.choices().size()));
        }
        tree.add(children.size());
        node.children = children;
    }

    private void prime(TabletopNode<M> child, int width) {
        child.laterMean = payoffs[child.seat];
        child.laterVisits = VISITS_OF_AN_EVALUATION;
        child.blend(width);
    }

    @Override
    final TabletopNode<M> choose(List<TabletopNode<M>> replies) {
        if (board.turn.isChance()) {
            return replies.get(board.draw());
        }
        double exploration = judge == null ? EXPLORATION : EXPLORATION_IF_JUDGED;
        if (ply() > 0) {
            return mostUrgent(replies, exploration);
        }
        List<TabletopNode<M>> unsure = new ArrayList<>(replies);
        unsure.removeIf(TabletopNode::isExact);
        TabletopNode<M> neglected = unsure.get(0);
        for (TabletopNode<M> reply : unsure) {
            neglected = reply.trials() < neglected.trials() ? reply : neglected;
        }
        return judge == null && neglected.trials() * FAIR_SHARE * replies.size() <= node.visits
                ? neglected
                : mostUrgent(unsure, exploration);
    }

    @Override
    final void settle() {
        for (int i = ply(); i >= 0; i--) {
            path.get(i).refresh();
        }
    }

    /** A line may be endless, so completing lines gets half of the nodes at most. */
    @Override
    final boolean hasReachedTheRim() {
        return node.isExact() && !tree.root.complete && 2 * nodesOfCompleting < budget.nodes();
    }

    @Override
    final void completeOneLine() {
        long before = budget.nodes();
        super.completeOneLine();
        nodesOfCompleting += budget.nodes() - before;
    }

    @Override
    final void takePayoffs() {
        if (node.isExact()) {
            correctPayoffs(node);
        } else if (wentInACircle) {
            Arrays.fill(payoffs, 0);
        } else if (board.turn.isOver() || (judge == null && playouts.play(board))) {
            System.arraycopy(board.turn.payoffs(), 0, payoffs, 0, payoffs.length);
        } else if (judge != null) {
            judge.judge(board.state, payoffs);
        } else {
            Arrays.fill(payoffs, 0); // Endless play pays 0.
        }
    }

    @Override
    final void credit() {
        TabletopNode<M> first = ply() > 0 ? path.get(1) : node;
        if (first.seat != TreeNode.CHANCE && !first.isExact()) {
            first.plies = (float) Spread.moved(first.plies, pliesAfterTheFirst(), 1.0 / (first.visits + 1));
        }
        super.credit();
    }

    /** Lines that do not end count as equally long, and a move that changes nothing as longer still. */
    private float pliesAfterTheFirst() {
        if (node.isExact() || board.turn.isOver() || (judge != null && !wentInACircle)) {
            return board.played - 1 + (node.isExact() ? node.plies : board.turn.isOver() ? 0 : 1);
        }
        return wentInACircle && board.played == 1 ? 2 * Scores.MAX_PLIES : Scores.MAX_PLIES;
    }

    @Override
    final void correctPayoffs(TabletopNode<M> step) {
        if (step.exact != null) {
            System.arraycopy(step.exact, 0, payoffs, 0, payoffs.length);
        }
    }
}
