package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.table.TablesByPly;
import java.util.List;

/**
 * The last plies of a proof, where most nodes are. Each subtree there is so small that a table which compares states
 * would cost more than it saves, and so would frames and move ordering. What is left of {@link AlphaBeta} without them
 * is this null-window recursion, which costs little more than the user's own methods.
 *
 * <p>If a subtree turns out to be large or deep after all, it gives up, and the full search takes the node.
 */
final class LastPlies<S, M> {
    private static final int MAX_NODES = 4_096;
    private static final int MAX_PLIES = 24;

    private final Game<S, M> game;
    private final TablesByPly<S> tables;
    private final Budget budget;
    private long lastNode;
    private int lastPly;
    private boolean gaveUp;

    LastPlies(Game<S, M> game, TablesByPly<S> tables, Budget budget) {
        this.game = game;
        this.tables = tables;
        this.budget = budget;
    }

    /** Settles whether the node's score reaches {@code beta}, or gives false. */
    boolean settle(Node<S, M> node, int ply, int beta) {
        lastNode = budget.nodes() + MAX_NODES;
        lastPly = ply + MAX_PLIES;
        gaveUp = false;
        int score = search(node.state, node.side, ply, beta);
        if (gaveUp) {
            tables.noteLargeSubtree();
        } else {
            node.settle(score, score >= beta ? Proof.LOWER : Proof.UPPER);
        }
        return !gaveUp;
    }

    private int search(S state, int side, int ply, int beta) {
        if (ply == lastPly || budget.nodes() > lastNode) {
            gaveUp = true;
            return 0;
        }
        tables.count(ply);
        List<M> moves = game.candidates(state);
        int best = -Scores.INFINITY;
        for (int i = 0, size = moves.size(); i < size && best < beta && !gaveUp; i++) {
            budget.spend();
            S next = game.play(state, moves.get(i));
            int score = game.result(next, side, ply + 1);
            if (score == Game.ONGOING) {
                int nextSide = game.side(next);
                int sign = nextSide == side ? 1 : -1;
                score = sign * boundOrSearch(next, nextSide, ply + 1, nextSide == side ? beta : 1 - beta);
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private int boundOrSearch(S state, int side, int ply, int beta) {
        int high = game.atMost(state, ply);
        if (high < beta) {
            return high;
        }
        int low = game.atLeast(state, ply);
        return low >= beta ? low : search(state, side, ply, beta);
    }
}
