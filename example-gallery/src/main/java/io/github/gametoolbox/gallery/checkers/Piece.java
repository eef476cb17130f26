package io.github.gametoolbox.gallery.checkers;

import static io.github.gametoolbox.grid.Direction.DOWN_LEFT;
import static io.github.gametoolbox.grid.Direction.DOWN_RIGHT;
import static io.github.gametoolbox.grid.Direction.UP_LEFT;
import static io.github.gametoolbox.grid.Direction.UP_RIGHT;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a square holds. Black opens and moves up the board. A man goes only forwards, and a king both ways. */
public enum Piece {
    NONE(null, List.of()),
    BLACK_MAN(Side.FIRST, List.of(UP_LEFT, UP_RIGHT)),
    BLACK_KING(Side.FIRST, Direction.DIAGONAL),
    WHITE_MAN(Side.SECOND, List.of(DOWN_LEFT, DOWN_RIGHT)),
    WHITE_KING(Side.SECOND, Direction.DIAGONAL);

    /** How the pieces are drawn in a picture of a board. */
    static final Map<String, Piece> LEGEND =
            Map.of(".", NONE, "b", BLACK_MAN, "B", BLACK_KING, "w", WHITE_MAN, "W", WHITE_KING);

    private final @Nullable Side owner;

    @SuppressWarnings("ImmutableEnumChecker") // Nobody changes the arrays. They are quicker to go through than lists.
    private final Direction[] directions;

    Piece(@Nullable Side owner, List<Direction> directions) {
        this.owner = owner;
        this.directions = directions.toArray(new Direction[0]);
    }

    boolean belongsTo(Side side) {
        return owner == side;
    }

    boolean isKing() {
        return this == BLACK_KING || this == WHITE_KING;
    }

    Direction[] directions() {
        return directions;
    }

    /** What this piece is once it has arrived on a square: a man on the far row is crowned. */
    Piece arrivingOn(GridPosition square) {
        if (this == BLACK_MAN && square.y() == 0) {
            return BLACK_KING;
        }
        return this == WHITE_MAN && square.y() == 7 ? WHITE_KING : this;
    }
}
