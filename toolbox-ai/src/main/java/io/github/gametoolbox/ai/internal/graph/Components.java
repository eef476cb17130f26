package io.github.gametoolbox.ai.internal.graph;

import io.github.gametoolbox.ai.internal.Budget;
import java.util.function.Consumer;

/**
 * Splits a graph into strongly connected components: groups of states that can all be reached from each other. It is
 * Tarjan's algorithm, with a stack of its own.
 */
public final class Components {
    private static final int UNSEEN = 0;
    private static final int DONE = Integer.MAX_VALUE;

    private final Graph graph;

    /** The states that were seen, but are not yet in a component. */
    private final Ints waiting = new Ints();

    /** Those of them whose moves have all been followed. */
    private final Ints finished = new Ints();

    /** The lowest place in {@link #waiting}, from 1, that a state is known to reach. */
    private final int[] earliest;

    /** A state's place in {@link #waiting} and its next edge, for each state on the way here. */
    private final Ints path = new Ints();

    private Components(Graph graph) {
        this.graph = graph;
        this.earliest = new int[graph.size()];
    }

    /**
     * Hands over each component after all those that it leads to. Within a component a state comes after its successors,
     * except where a move closes a circle.
     */
    public static void forEach(Graph graph, Budget budget, Consumer<int[]> action) {
        Components components = new Components(graph);
        for (int state = 0; state < graph.size(); state++) {
            if (components.earliest[state] == UNSEEN) {
                components.enter(state);
                components.finish(budget, action);
            }
        }
    }

    private void enter(int state) {
        waiting.add(state);
        earliest[state] = waiting.size();
        path.add(waiting.size());
        path.add(graph.first(state));
    }

    private void finish(Budget budget, Consumer<int[]> action) {
        while (path.size() > 0) {
            budget.check();
            int edge = path.removeLast();
            int place = path.removeLast();
            int state = waiting.get(place - 1);
            int end = graph.end(state);
            for (; edge < end && earliest[graph.target(edge)] != UNSEEN; edge++) {
                earliest[state] = Math.min(earliest[state], earliest[graph.target(edge)]);
            }
            if (edge < end) {
                path.add(place);
                path.add(edge);
                enter(graph.target(edge));
                continue;
            }
            finished.add(state);
            if (earliest[state] == place) {
                int[] members = new int[waiting.size() - place + 1];
                for (int i = members.length - 1; i >= 0; i--) {
                    waiting.removeLast();
                    members[i] = finished.removeLast();
                    earliest[members[i]] = DONE;
                }
                action.accept(members);
            }
        }
    }
}
