package io.github.gametoolbox.benchmarks.montecarlo;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Textbook UCT: UCB1, one new node and one random playout at a time, a new tree for each move, and the most visited move.
 * It plays for the win whatever the margin. Its nodes hold their states, so going down the tree costs it no calls of play.
 */
final class Uct<S extends GameState<S, M>, M> implements Player<S, M> {
    private final double exploration;
    private final long maxNodes;
    private final long maxNanos;
    private final SplittableRandom random;
    private long nodes;

    /** The exploration constant is for results from 0 to 1. A node is a call of play, or a visit to a finished game. */
    Uct(double exploration, long maxNodes, long maxNanos, long seed) {
        this.exploration = exploration;
        this.maxNodes = maxNodes;
        this.maxNanos = maxNanos;
        this.random = new SplittableRandom(seed);
    }

    private final class Node {
        final S state;
        final Side mover;
        final boolean isOver;
        final List<Node> children = new ArrayList<>();

        /** The children's moves, and then the untried ones. */
        @Nullable
        List<M> moves;

        int visits;
        double wins;

        Node(S state, Side mover) {
            this.state = state;
            this.mover = mover;
            this.isOver = state.outcome().isOver();
        }

        List<M> moves() {
            if (moves == null) {
                moves = new ArrayList<>(state.moves());
            }
            return moves;
        }
    }

    @Override
    public M choose(S state) {
        long start = System.nanoTime();
        Node root = new Node(state, state.turn());
        nodes = 0;
        do {
            visit(root);
        } while (nodes < maxNodes && System.nanoTime() - start < maxNanos);
        Node best = Collections.max(
                root.children,
                Comparator.<Node>comparingInt(child -> child.visits).thenComparingDouble(child -> child.wins));
        return root.moves().get(root.children.indexOf(best));
    }

    /** Gives the first side's result. */
    private double visit(Node node) {
        double result;
        if (node.isOver || (node.visits == 0 && nodes > 0)) {
            nodes += node.visits > 0 ? 1 : 0;
            result = playOut(node.state);
        } else {
            result = visit(node.children.size() < node.moves().size() ? expand(node) : select(node));
        }
        node.visits++;
        node.wins += node.mover == Side.FIRST ? result : 1 - result;
        return result;
    }

    private Node expand(Node node) {
        List<M> moves = node.moves();
        int tried = node.children.size();
        Collections.swap(moves, tried, random.nextInt(tried, moves.size()));
        nodes++;
        Node child = new Node(node.state.play(moves.get(tried)), node.state.turn());
        node.children.add(child);
        return child;
    }

    private Node select(Node node) {
        double log = Math.log(node.visits);
        Node best = node;
        double bestBound = Double.NEGATIVE_INFINITY;
        for (Node child : node.children) {
            double bound = child.wins / child.visits + exploration * Math.sqrt(log / child.visits);
            if (bound > bestBound) {
                best = child;
                bestBound = bound;
            }
        }
        return best;
    }

    private double playOut(S start) {
        S state = start;
        Outcome outcome = state.outcome();
        for (; !outcome.isOver(); outcome = state.outcome()) {
            List<M> moves = state.moves();
            state = state.play(moves.get(random.nextInt(moves.size())));
            nodes++;
        }
        return outcome.winner().map(side -> side == Side.FIRST ? 1.0 : 0.0).orElse(0.5);
    }
}
