package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.ArrayList;
import java.util.List;

/**
 * The descent in a game for two sides, which proves bounds. As in alpha-beta, it enters only nodes whose bounds leave them
 * a chance to change the score at the root.
 *
 * <p>A move that repeats a position of its own line ends that line as a draw. This is wrong for the positions on the
 * way, but exact for the first of the line: whoever can force better than a draw can do so without a repeat, and whoever
 * can force a repeat can do so for ever. So no node is shared between lines, and when every move needs a score, the line
 * is taken to begin after that move.
 */
sealed class BoundedDescent<S, M> extends Descent<M, BoundedNode<M>> permits JudgedDescent {
    /** In standard deviations of the payoffs. */
    private static final double EXPLORATION = 0.5;

    /** The same where a move has only its own playouts to go by. */
    private static final double PLAIN_EXPLORATION = 0.7;

    /** How many plies before the soonest end that it has seen the search starts to look for one among all moves. */
    private static final int NEAR_THE_END = 2;

    final TwoSidedPayoffs<S, M> results;

    private final Question<S, M> question;
    private final Game<S, M> game;
    private final Replies<S, M> replies;
    private final StateLine<S> line;
    private S state;

    /** The scores that still matter, for the side to move in {@link #state}. */
    private int alpha;

    private int beta;

    /** The first ply whose node has been added or played for the first time since the last {@link #settle}. */
    private int firstNews;

    BoundedDescent(
            Question<S, M> question,
            Tree<BoundedNode<M>> tree,
            MoveMemory<M> memory,
            PayoffScale scale,
            Budget budget,
            SplitMix random) {
        super(tree, memory, budget, random);
        this.question = question;
        this.game = question.game();
        this.results = new TwoSidedPayoffs<>(question, scale, this);
        this.state = question.start();
        this.replies = new Replies<>(question, memory, random);
        this.line = new StateLine<>(tree.root, state, question.everyMove() ? 1 : 0);
    }

    @Override
    void rewind() {
        state = question.start();
        alpha = question.everyMove() ? -Scores.INFINITY : node.low;
        beta = question.everyMove() ? Scores.INFINITY : node.high;
    }

    @Override
    void follow() {
        S known = line.stateOf(node, ply());
        state = known != null ? known : play(node, ply());
        int floor = Math.max(alpha, node.low);
        int ceiling = Math.min(beta, node.high);
        alpha = node.keepsTurn ? floor : -ceiling;
        beta = node.keepsTurn ? ceiling : -floor;
    }

    private S play(BoundedNode<M> child, int ply) {
        budget.spend();
        S next = game.play(state, child.move());
        line.put(child, ply, next);
        if (!child.played) {
            learn(child, next, ply);
        }
        return next;
    }

    /** Finds out what the first making of a move tells. The user's code runs outside the lock. */
    private void learn(BoundedNode<M> child, S next, int ply) {
        int result = game.result(next, child.seat, ply);
        boolean repeats = result == Game.ONGOING && child.children.isEmpty() && line.endsInARepeat();
        boolean goesOn = result == Game.ONGOING && !repeats;
        int low = goesOn ? game.atLeast(next, ply) : repeats ? 0 : result;
        int high = goesOn ? game.atMost(next, ply) : low;
        if (low > high) {
            throw game.crossedBounds(next);
        }
        boolean keepsTurn = !goesOn || game.side(next) == child.seat;
        synchronized (tree) {
            child.keepsTurn = keepsTurn;
            child.provisional |= repeats;
            child.complete |= ply == maxDepth;
            child.narrowForNext(low, high);
            child.played = true;
        }
        firstNews = Math.min(firstNews, ply);
        if (result != Game.ONGOING) {
            results.noteEnd(ply);
        }
    }

    /** Gives the root all of its moves. */
    void expandRoot(List<M> moves) {
        restart();
        node.children = replies.ofRoot(moves);
        node.children.forEach(child -> primed(child, moves.size()));
        tree.add(node.children.size());
    }

    /** Plays each reply once, to see which of them end the game. Nothing is better than one that wins. */
    void tryReplies() {
        for (BoundedNode<M> child : node.children) {
            if (!child.played) {
                play(child, ply() + 1);
            }
            if (isUnbeatable(child)) {
                return;
            }
        }
    }

    final boolean isUnbeatable(BoundedNode<M> reply) {
        return reply.low == Scores.win(ply() + 1) && !(question.everyMove() && ply() == 0);
    }

    /** Far from any end of the game, trying every move would only waste nodes. */
    boolean isDueToTryReplies() {
        return ply() + 1 + NEAR_THE_END >= results.soonestEnd();
    }

    /** Plays a reply and takes its payoffs, but stays here. */
    final void glanceAt(BoundedNode<M> reply) {
        S next = play(reply, ply() + 1);
        path.add(reply);
        results.takeAt(reply, next);
        results.correctBy(reply);
        path.remove(ply());
    }

    @Override
    List<BoundedNode<M>> openReplies(boolean grow) {
        List<BoundedNode<M>> open = findOpenReplies();
        if (open.isEmpty() && isOpen() && (node.children.isEmpty() ? grow : node.partial)) {
            grow();
            return findOpenReplies();
        }
        return open;
    }

    private boolean isOpen() {
        return !node.isExact() && alpha < beta;
    }

    /** Far from the end of the game they all are, and no list is made. */
    private List<BoundedNode<M>> findOpenReplies() {
        List<BoundedNode<M>> children = node.children;
        int count = 0;
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).low >= beta) {
                return List.of();
            }
            count += isOpen(children.get(i)) ? 1 : 0;
        }
        if (count == children.size()) {
            return children;
        }
        List<BoundedNode<M>> open = new ArrayList<>(count);
        for (int i = 0; i < children.size(); i++) {
            if (isOpen(children.get(i))) {
                open.add(children.get(i));
            }
        }
        return open;
    }

    /** How long a lost move holds out matters only once they are all lost, or if each needs a score. */
    private boolean isOpen(BoundedNode<M> reply) {
        return reply.high > alpha
                && !reply.isExact()
                && (!Scores.isLoss(reply.high) || node.isProven() || question.everyMove());
    }

    /** Adds the plausible moves to a leaf, or the rest to a node whose plausible moves are all settled. */
    private void grow() {
        if (tree.isFull() && !tree.hasRoomFor(node.children.size() + 1)) {
            return;
        }
        List<BoundedNode<M>> before = node.children;
        List<M> candidates = game.candidates(state);
        List<BoundedNode<M>> added = replies.missing(state, candidates, before, ply() + 1);
        added.forEach(child -> primed(child, before.size() + added.size()));
        synchronized (tree) {
            if (!before.equals(node.children) || isCutOff() || !tree.hasRoomFor(added.size())) {
                return;
            }
            tree.add(added.size());
            node.partial = before.isEmpty() && added.size() < candidates.size();
            added.addAll(0, before);
            node.children = added;
        }
        firstNews = Math.min(firstNews, ply() + 1);
        if (isDueToTryReplies()) {
            tryReplies();
        }
    }

    /** Whether another thread has settled a node on the path, and so may have dropped the rest of it from the tree. */
    private boolean isCutOff() {
        for (int i = ply(); i > 0; i--) {
            if (path.get(i).isExact()) {
                return true;
            }
        }
        return false;
    }

    @Override
    boolean enterAnIncompleteReply() {
        if (node.partial && isOpen()) {
            grow();
        }
        return !node.partial && super.enterAnIncompleteReply();
    }

    @Override
    BoundedNode<M> choose(List<BoundedNode<M>> replies) {
        // Once the winner is known only the distance is open, and playouts say nothing about that.
        if (!node.isProven() && !(question.everyMove() && ply() == 0)) {
            return favourite(replies);
        }
        BoundedNode<M> best = replies.get(0);
        for (BoundedNode<M> reply : replies) {
            if (reply.isProven() == best.isProven() ? reply.visits < best.visits : best.isProven()) {
                best = reply;
            }
        }
        return best;
    }

    BoundedNode<M> favourite(List<BoundedNode<M>> replies) {
        return mostUrgent(replies, memory.isTelling() ? EXPLORATION : PLAIN_EXPLORATION);
    }

    @Override
    void settle() {
        int last = 0;
        while (last < ply() && (last == 0 || !path.get(last).isExact())) {
            last++;
        }
        // A node needs a look only if one of its replies has changed.
        boolean changed = true;
        for (int i = last; i >= 0 && (changed || i >= firstNews - 1); i--) {
            changed = refresh(path.get(i), i) || i == last || i >= firstNews;
        }
        firstNews = Integer.MAX_VALUE;
    }

    private boolean refresh(BoundedNode<M> step, int ply) {
        boolean changed;
        synchronized (tree) {
            changed = step.refresh();
            if (step.isExact() && ply > 0) {
                tree.add(-step.prune());
            }
        }
        if (changed && ply > 0) {
            noteAWin(step, ply);
        }
        return changed;
    }

    /** The tree drops most of a proof, and the next move may need any part of it. */
    private void noteAWin(BoundedNode<M> step, int ply) {
        int sure = step.low > 0 ? step.low : Math.min(0, step.high);
        S reached = sure == 0 || step.children.isEmpty() ? null : line.stateOf(step, ply);
        if (reached != null) {
            question.wins().note(reached, Scores.delay(step.keepsTurn ? sure : -sure, -ply), Proof.EXACT, step.visits);
        }
    }

    @Override
    boolean hasReachedTheRim() {
        return ply() == maxDepth;
    }

    @Override
    void takePayoffs() {
        if (!results.takeAt(node, state)) {
            budget.spend();
        }
    }

    @Override
    void correctPayoffs(BoundedNode<M> step) {
        results.correctBy(step);
    }
}
