package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.table.Entry;
import io.github.gametoolbox.ai.internal.table.TablesByPly;
import java.util.List;

/** Makes the nodes of one thread's search, with all that the rules and the knowledge say of their scores. */
final class NodeMaker<S, M> {
    final Game<S, M> game;
    final TablesByPly<S> tables;
    final Budget budget;
    final OrderWatch watch = new OrderWatch();

    /** The {@link Entry#age} of what this search stores. */
    final int age;

    private boolean seenAnOutrightWin;

    NodeMaker(Game<S, M> game, TablesByPly<S> tables, Budget budget, int age) {
        this.game = game;
        this.tables = tables;
        this.budget = budget;
        this.age = age;
    }

    Node<S, M> play(Node<S, M> parent, M move, int ply) {
        budget.spend();
        S state = game.play(parent.state, move);
        int score = game.result(state, parent.side, ply);
        if (score == Game.ONGOING) {
            return ongoing(state, ply);
        }
        seenAnOutrightWin |= Scores.isDecisive(score);
        return Node.finished(state, parent.side, score);
    }

    /** Even the default bounds prune, since no win from here beats one nearer the root (mate distance pruning). */
    Node<S, M> ongoing(S state, int ply) {
        int low = game.atLeast(state, ply);
        int high = game.atMost(state, ply);
        if (low > high) {
            throw game.crossedBounds(state);
        }
        return new Node<>(state, game.side(state), low, high);
    }

    boolean hasSeenAnOutrightWin() {
        return seenAnOutrightWin;
    }

    List<M> candidatesOf(Node<S, M> node) {
        if (node.moves == null) {
            node.moves = game.candidates(node.state);
        }
        return node.moves;
    }

    int evaluationOf(Node<S, M> node) {
        if (node.evaluation == Node.NOT_EVALUATED) {
            node.evaluation = game.evaluate(node.state);
        }
        return node.evaluation;
    }

    long keyOf(Node<S, M> node) {
        if (!node.keyed) {
            node.key = tables.keyOf(node.state);
            node.keyed = true;
        }
        return node.key;
    }

    long entryOf(Node<S, M> node, int ply) {
        return tables.at(ply).get(node.state, keyOf(node));
    }
}
