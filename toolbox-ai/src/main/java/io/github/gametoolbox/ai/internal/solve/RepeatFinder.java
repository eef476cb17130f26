package io.github.gametoolbox.ai.internal.solve;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Game;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks briefly for a position that can come back. Proving that none can would take the whole game, so it looks in the two
 * places where a cycle shows soonest: far down one line from a state, and all round it.
 */
public final class RepeatFinder {
    /** The nodes for each of the two. A game with no more moves than this in all is seen whole. */
    static final int NODES = 4_000;

    /** The last position of a line. */
    private record Visit<S>(S state, int hash, @Nullable Visit<S> before) {
        boolean repeats() {
            Visit<S> earlier = before;
            while (earlier != null && !(earlier.hash == hash && earlier.state.equals(state))) {
                earlier = earlier.before;
            }
            return earlier != null;
        }
    }

    private RepeatFinder() {}

    public static <S, M> boolean near(Game<S, M> game, S state, Budget budget) {
        return walk(game, state, budget, true) || walk(game, state, budget, false);
    }

    /** It tries every move of a position on a line, so it sees any move that undoes an earlier one. */
    private static <S, M> boolean walk(Game<S, M> game, S start, Budget budget, boolean depthFirst) {
        Set<S> seen = new HashSet<>();
        Deque<Visit<S>> pending = new ArrayDeque<>(List.of(new Visit<>(start, start.hashCode(), null)));
        for (long end = budget.nodes() + NODES; !pending.isEmpty() && budget.nodes() < end; ) {
            Visit<S> visit = depthFirst ? pending.removeLast() : pending.removeFirst();
            for (M move : seen.add(visit.state) ? game.moves(visit.state) : List.<M>of()) {
                budget.spend();
                S next = game.play(visit.state, move);
                if (!game.isOver(next)) {
                    pending.add(new Visit<>(next, next.hashCode(), visit));
                    if (seen.contains(next) && pending.getLast().repeats()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
