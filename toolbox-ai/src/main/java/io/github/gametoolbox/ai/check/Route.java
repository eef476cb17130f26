package io.github.gametoolbox.ai.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The moves from the start to a position. The checker remembers routes instead of states, which may be of any size, and
 * plays a route again when it needs the state. Routes share their common beginning, so each costs a few bytes.
 */
final class Route<M> {
    private final @Nullable Route<M> before;
    private final @Nullable M last;
    private final int length;

    /** The route of no moves. */
    Route() {
        this(null, null, 0);
    }

    private Route(@Nullable Route<M> before, @Nullable M last, int length) {
        this.before = before;
        this.last = last;
        this.length = length;
    }

    Route<M> then(M move) {
        return new Route<>(this, move, length + 1);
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
}
