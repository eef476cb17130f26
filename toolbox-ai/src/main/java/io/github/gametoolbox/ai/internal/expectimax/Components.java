package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import java.util.function.Consumer;

/**
 * Splits a graph into strongly connected components: groups of states that can all be reached from each other. It is
 * Tarjan's algorithm, with a stack of its own.
 */
final class Components {
    private static final int UNSEEN = 0;
    private static final int DONE = Integer.MAX_VALUE;

    private Components() {}

    /**
     * Hands over each component that state 0 leads to, after all those that the component itself leads to. Within a
     * component a state comes after its successors, except where a move closes a circle.
     */
    static void forEach(Graph graph, Budget budget, Consumer<int[]> action) {
        Ints waiting = new Ints(); // Seen, but not yet in a component.
        Ints finished = new Ints(); // Those of them whose moves have all been followed.
        int[] earliest = new int[graph.size()]; // The lowest place in waiting, from 1, that a state is known to reach.
        Ints path = new Ints(); // A state's place in waiting and its next edge, for each state on the way here.
        waiting.add(0);
        earliest[0] = 1;
        path.add(1);
        path.add(graph.first(0));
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
                int next = graph.target(edge);
                waiting.add(next);
                earliest[next] = waiting.size();
                path.add(waiting.size());
                path.add(graph.first(next));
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
