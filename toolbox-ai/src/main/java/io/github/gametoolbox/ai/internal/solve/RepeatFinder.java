package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Looks briefly for a position that can come back. Proving that none can would take the whole game, so it looks in the two
 * places where a cycle shows soonest: all round a state, and far down one line from it.
 */
public final class RepeatFinder {
    /** The nodes for each of the two. A game with no more moves than this in all is seen whole. */
    public static final int NODES = 4_000;

    private RepeatFinder() {}

    public static <S, M> boolean near(Game<S, M> game, S state, Budget budget) {
        return onALine(game, state, budget) || leadsBack(game, state, budget);
    }

    /** Depth first. It tries every move of a position on the line, so it sees any move that undoes an earlier one. */
    private static <S, M> boolean onALine(Game<S, M> game, S start, Budget budget) {
        Map<S, Boolean> onTheLine = new HashMap<>();
        Deque<S> pending = new ArrayDeque<>(List.of(start));
        Deque<Integer> heights = new ArrayDeque<>();
        Deque<S> line = new ArrayDeque<>();
        for (long end = budget.nodes() + NODES; !pending.isEmpty() && budget.nodes() < end; ) {
            while (!heights.isEmpty() && heights.getFirst() == pending.size()) {
                heights.pop();
                onTheLine.put(line.pop(), false);
            }
            S state = pending.pop();
            if (onTheLine.putIfAbsent(state, true) == null) {
                line.push(state);
                heights.push(pending.size());
                for (S next : successors(game, state, budget)) {
                    if (onTheLine.getOrDefault(next, false)) {
                        return true;
                    }
                    pending.push(next);
                }
            }
        }
        return false;
    }

    /** Breadth first, for a way back to the state itself. */
    private static <S, M> boolean leadsBack(Game<S, M> game, S start, Budget budget) {
        Set<S> seen = new HashSet<>();
        Deque<S> pending = new ArrayDeque<>(List.of(start));
        for (long end = budget.nodes() + NODES; !pending.isEmpty() && budget.nodes() < end; ) {
            for (S next : successors(game, pending.remove(), budget)) {
                if (next.equals(start)) {
                    return true;
                }
                if (seen.add(next)) {
                    pending.add(next);
                }
            }
        }
        return false;
    }

    private static <S, M> List<S> successors(Game<S, M> game, S state, Budget budget) {
        List<S> ongoing = new ArrayList<>();
        for (M move : game.moves(state)) {
            budget.spend();
            S next = game.play(state, move);
            if (!game.isOver(next)) {
                ongoing.add(next);
            }
        }
        return ongoing;
    }
}
