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

    /** A state that is asked for its hash code only once. */
    private record Hashed<S>(int hash, S state) {
        Hashed(S state) {
            this(state.hashCode(), state);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Hashed<?> that && hash == that.hash && state.equals(that.state);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    /** The last position of a line. */
    private record Visit<S>(Hashed<S> position, @Nullable Visit<S> before) {
        boolean repeats() {
            Visit<S> earlier = before;
            while (earlier != null && !earlier.position.equals(position)) {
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
        Set<Hashed<S>> seen = new HashSet<>();
        Deque<Visit<S>> pending = new ArrayDeque<>(List.of(new Visit<>(new Hashed<>(start), null)));
        for (long end = budget.nodes() + NODES; !pending.isEmpty() && budget.nodes() < end; ) {
            Visit<S> visit = depthFirst ? pending.removeLast() : pending.removeFirst();
            S state = visit.position.state;
            for (M move : seen.add(visit.position) ? game.moves(state) : List.<M>of()) {
                budget.spend();
                S next = game.play(state, move);
                if (!game.isOver(next)) {
                    Visit<S> reached = new Visit<>(new Hashed<>(next), visit);
                    pending.add(reached);
                    if (seen.contains(reached.position) && reached.repeats()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}
