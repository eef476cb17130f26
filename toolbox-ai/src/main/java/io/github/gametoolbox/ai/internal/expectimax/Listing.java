package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.seats.TurnView;
import java.util.List;

/** Lists the states that can be reached from one, breadth first and in steps. */
final class Listing<S, M> {
    static final int MAX_STATES = 4_000_000;
    static final int MAX_MOVES = 32_000_000;

    final Numbering<S> numbering = new Numbering<>();
    final Graph graph = new Graph();

    private final OpenGame<S, M> game;
    private long moves;

    Listing(OpenGame<S, M> game, S start) {
        this.game = game;
        numbering.add(start);
    }

    boolean isComplete() {
        return graph.size() == numbering.size();
    }

    boolean isTooLarge() {
        return numbering.size() > MAX_STATES || moves > MAX_MOVES;
    }

    /** Lists more states, for about {@code allowance} nodes. */
    void extend(Budget budget, long allowance) {
        for (long start = budget.nodes(); !isComplete() && !isTooLarge() && budget.nodes() - start <= allowance; ) {
            budget.check();
            list(numbering.state(graph.size()), budget);
        }
    }

    private void list(S state, Budget budget) {
        TurnView<M> turn = game.turn(state);
        List<M> options = turn.moves();
        moves += options.size();
        if (isTooLarge()) {
            return;
        }
        int mover = turn.isOver() ? Graph.NOBODY : turn.isChance() ? Graph.EVEN_CHANCE : turn.seat();
        int[] successors = new int[options.size()];
        int[] weights = new int[turn.isChance() ? options.size() : 0];
        for (int i = 0; i < successors.length && !isTooLarge(); i++) {
            budget.spend();
            successors[i] = numbering.add(game.play(state, options.get(i)));
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] = turn.weight(options.get(i));
            if (weights[i] != 1) {
                mover = Graph.WEIGHTED_CHANCE;
            }
        }
        graph.add(mover, successors, weights);
    }
}
