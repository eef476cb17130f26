package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every state that can be reached from one, numbered breadth first, with the moves between them in both directions. */
final class StateGraph<S> {
    /** Bounds the memory of games with few states and very many moves. */
    private static final int MOVES_PER_STATE = 64;

    private final Map<S, Integer> numbers = new HashMap<>();
    private final List<S> states = new ArrayList<>();
    private final List<int[]> successors = new ArrayList<>();

    private StateGraph() {}

    /** The graph, or null if it has more than {@code maxStates}. */
    static <S, M> @Nullable StateGraph<S> from(Game<S, M> game, S start, Budget budget, int maxStates) {
        StateGraph<S> graph = new StateGraph<>();
        graph.add(start);
        long edges = 0;
        for (int number = 0; number < graph.size(); number++) {
            S state = graph.state(number);
            List<M> moves = game.isOver(state) ? List.of() : game.moves(state);
            int[] next = new int[moves.size()];
            for (int i = 0; i < next.length; i++) {
                budget.spend();
                next[i] = graph.add(game.play(state, moves.get(i)));
            }
            graph.successors.add(next);
            edges += next.length;
            if (graph.size() > maxStates || edges > (long) maxStates * MOVES_PER_STATE) {
                return null;
            }
        }
        return graph;
    }

    private int add(S state) {
        Integer known = numbers.putIfAbsent(state, states.size());
        if (known != null) {
            return known;
        }
        states.add(state);
        return states.size() - 1;
    }

    int size() {
        return states.size();
    }

    S state(int number) {
        return states.get(number);
    }

    /** The state's number, or -1. */
    int numberOf(S state) {
        return numbers.getOrDefault(state, -1);
    }

    /** Where each move leads; none if the game is over. */
    int[] successors(int number) {
        return successors.get(number);
    }

    /** For each state, the states that lead to it, once for each move. */
    int[][] predecessors(Budget budget) {
        int[] counts = new int[size()];
        for (int[] next : successors) {
            budget.check();
            for (int number : next) {
                counts[number]++;
            }
        }
        int[][] result = new int[size()][];
        for (int number = 0; number < size(); number++) {
            budget.check();
            result[number] = new int[counts[number]];
        }
        for (int from = 0; from < size(); from++) {
            budget.check();
            for (int to : successors(from)) {
                result[to][--counts[to]] = from;
            }
        }
        return result;
    }
}
