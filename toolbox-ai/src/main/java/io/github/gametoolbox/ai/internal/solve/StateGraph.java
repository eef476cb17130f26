package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The states that can be reached from one, numbered breadth first, with the moves between them. It is listed in steps. */
final class StateGraph<S, M> {
    /** Bounds the memory of games with few states and very many moves. */
    private static final int MOVES_PER_STATE = 64;

    private final Game<S, M> game;
    private final int maxStates;
    private final Map<S, Integer> numbers = new HashMap<>();
    private final List<S> states = new ArrayList<>();
    private final List<int[]> successors = new ArrayList<>();
    private long edges;

    StateGraph(Game<S, M> game, S start, int maxStates) {
        this.game = game;
        this.maxStates = maxStates;
        add(start);
    }

    boolean isComplete() {
        return successors.size() == size();
    }

    /** Lists more states, for about {@code allowance} nodes. Gives false if they pass the limit or fill the heap. */
    boolean extend(Budget budget, long allowance) {
        try {
            for (long start = budget.nodes(); !isComplete() && budget.nodes() - start <= allowance; ) {
                listSuccessors(state(successors.size()), budget);
                if (size() > maxStates || edges > (long) maxStates * MOVES_PER_STATE) {
                    return false;
                }
            }
            return true;
        } catch (OutOfMemoryError full) {
            return false;
        }
    }

    private void listSuccessors(S state, Budget budget) {
        List<M> moves = game.isOver(state) ? List.of() : game.moves(state);
        int[] next = new int[moves.size()];
        for (int i = 0; i < next.length; i++) {
            budget.spend();
            next[i] = add(game.play(state, moves.get(i)));
        }
        successors.add(next);
        edges += next.length;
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
