package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import java.util.ArrayList;
import java.util.List;

/**
 * Tries every reply to a move of the root, to see whether one wins at once. In a wide game the playouts would take far too
 * long to find it. A reply that has refuted one move is tried first on the next, so a threat costs two nodes for each move
 * that ignores it.
 */
final class BlunderCheck<S, M> {
    private static final int WIN_BY_THE_REPLY = Scores.win(2);

    private final Question<S, M> question;
    private final Tree<BoundedNode<M>> tree;
    private final Budget budget;
    private final List<M> killers = new ArrayList<>();

    BlunderCheck(Question<S, M> question, Tree<BoundedNode<M>> tree, Budget budget) {
        this.question = question;
        this.tree = tree;
        this.budget = budget;
    }

    /** Whether it is still open if the opponent wins with the reply to this move. */
    static boolean isDue(BoundedNode<?> move) {
        return move.low <= -WIN_BY_THE_REPLY && !move.isExact() && !(move.played && move.keepsTurn);
    }

    void check(BoundedNode<M> move) {
        Game<S, M> game = question.game();
        budget.spend();
        S state = game.play(question.start(), move.move());
        List<M> candidates = game.candidates(state);
        List<M> replies = new ArrayList<>(killers);
        replies.retainAll(candidates);
        replies.addAll(candidates);
        for (M reply : replies) {
            budget.spend();
            if (game.result(game.play(state, reply), 1 - move.seat, 2) == WIN_BY_THE_REPLY) {
                refute(move, reply);
                return;
            }
        }
        synchronized (tree) {
            move.narrow(-Scores.win(3), move.high);
            tree.root.refresh();
        }
    }

    private void refute(BoundedNode<M> move, M reply) {
        if (!killers.contains(reply)) {
            killers.add(reply);
        }
        BoundedNode<M> winner = new BoundedNode<>(reply, 1 - move.seat, MoveSlots.NONE, 2);
        winner.played = true;
        winner.narrow(WIN_BY_THE_REPLY, WIN_BY_THE_REPLY);
        synchronized (tree) {
            List<BoundedNode<M>> children = new ArrayList<>(List.of(winner));
            children.addAll(move.children);
            move.children = children;
            move.partial = true;
            move.refresh();
            tree.add(1 - move.prune());
            tree.root.refresh();
        }
    }
}
