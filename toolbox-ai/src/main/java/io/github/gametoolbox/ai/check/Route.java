package io.github.gametoolbox.ai.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The moves from the start to a position. The checker remembers routes instead of states, which may be of any size, and
 * plays a route again when it needs the state. Routes share their common beginning, so each costs a few bytes.
 */
final class Route<M> {
    private final @Nullable Route<M> before;
    private final @Nullable M last;
    private final int length;

    /** The words for what came before the moves, if they do not begin at the start. */
    private final Supplier<String> origin;

    /** The route of no moves. */
    Route() {
        this(null, null, 0, () -> "");
    }

    private Route(@Nullable Route<M> before, @Nullable M last, int length, Supplier<String> origin) {
        this.before = before;
        this.last = last;
        this.length = length;
        this.origin = origin;
    }

    Route<M> then(M move) {
        return new Route<>(this, move, length + 1, origin);
    }

    /** Goes on from what a call such as {@code guess} made of the state. Such a route can be shown, but not played again. */
    Route<M> through(String call) {
        return new Route<>(null, null, 0, () -> this + ", then " + call);
    }

    int length() {
        return length;
    }

    List<M> moves() {
        List<M> moves = new ArrayList<>(length);
        for (Route<M> step = this; step != null && step.last != null; step = step.before) {
            moves.add(step.last);
        }
        Collections.reverse(moves);
        return moves;
    }

    @Override
    public String toString() {
        String first = origin.get();
        return first.isEmpty() ? moves().toString() : first + (length == 0 ? "" : ", then " + moves());
    }
}
