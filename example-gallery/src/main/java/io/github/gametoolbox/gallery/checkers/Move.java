package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Notation;
import java.util.ArrayList;
import java.util.List;

/**
 * A step, or a whole chain of jumps.
 *
 * @param from the square that the piece leaves
 * @param to the square where it ends
 * @param captured the squares that it jumps over, in order; none for a step
 */
public record Move(GridPosition from, GridPosition to, List<GridPosition> captured) {

    public Move {
        captured = List.copyOf(captured);
    }

    Move thenJump(GridPosition over, GridPosition landing) {
        List<GridPosition> more = new ArrayList<>(captured);
        more.add(over);
        return new Move(from, landing, more);
    }

    boolean isJump() {
        return !captured.isEmpty();
    }

    /** Such as {@code c3-d4} for a step, and {@code c3xe5xg7} for two jumps. */
    @Override
    public String toString() {
        if (!isJump()) {
            return name(from) + "-" + name(to);
        }
        StringBuilder text = new StringBuilder(name(from));
        GridPosition at = from;
        for (GridPosition over : captured) {
            at = over.plus(
                    over.x() - at.x(), over.y() - at.y()); // As far beyond the captured piece as it was before it.
            text.append('x').append(name(at));
        }
        return text.toString();
    }

    private static String name(GridPosition square) {
        return Notation.FROM_BOTTOM.name(Checkers.START.grid(), square);
    }
}
