package io.github.gametoolbox.benchmarks.puzzles;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The searches as one writes them for one puzzle. Each gives the length of its solution, or -1. */
final class ByHand {
    private record Way<S>(
            S state, int moves, int atLeast, @Nullable Way<S> before) {}

    private ByHand() {}

    /** A*, or without a bound a breadth-first search. */
    static <S extends TabletopState<S, M>, M> int shortest(S start, @Nullable ToIntFunction<S> bound) {
        Comparator<Way<S>> order = (a, b) -> a.atLeast != b.atLeast ? a.atLeast - b.atLeast : b.moves - a.moves;
        Queue<Way<S>> open = bound == null ? new ArrayDeque<>() : new PriorityQueue<>(order);
        Map<S, Integer> fewest = new HashMap<>(Map.of(start, 0));
        for (Way<S> way = new Way<>(start, 0, 0, null); way != null; way = open.poll()) {
            if (bound != null && fewest.getOrDefault(way.state, 0) < way.moves) {
                continue;
            }
            Turn<M> turn = way.state.turn();
            if (turn.isOver() && turn.payoff(0) > 0) {
                return way.moves;
            }
            int moves = way.moves + 1;
            for (M move : turn.moves()) {
                S next = way.state.play(move);
                if (moves < fewest.getOrDefault(next, Integer.MAX_VALUE)) {
                    fewest.put(next, moves);
                    open.add(new Way<>(next, moves, bound == null ? 0 : moves + bound.applyAsInt(next), way));
                }
            }
        }
        return -1;
    }

    /** Recursion into the states that are new. */
    static <S extends TabletopState<S, M>, M> int any(S state, Predicate<S> isNew) {
        Turn<M> turn = state.turn();
        for (M move : turn.moves()) {
            S next = state.play(move);
            int rest = isNew.test(next) ? ByHand.<S, M>any(next, isNew) : -1;
            if (rest >= 0) {
                return rest + 1;
            }
        }
        return turn.isOver() && turn.payoff(0) > 0 ? 0 : -1;
    }
}
