package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridCell;
import io.github.gametoolbox.grid.GridText;
import io.github.gametoolbox.grid.Symmetry;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** What a checkers player knows: win pieces, guard the home row, hold the centre, and trade when ahead. */
public final class CheckersHeuristics implements Heuristics<Checkers, Move> {
    private static final Grid2D<Integer> BLACK_MAN = worth(100, """
            .0.0.0.0
            5.7.7.6.
            .4.5.5.3
            1.4.4.3.
            .2.4.3.0
            0.2.2.1.
            .0.1.1.0
            1.6.5.6.
            """);
    private static final Grid2D<Integer> WHITE_MAN = Symmetry.ROTATE_HALF.apply(BLACK_MAN);
    private static final Grid2D<Integer> KING = worth(130, """
            .1.0.0.0
            1.3.3.2.
            .3.6.5.0
            0.6.8.3.
            .3.8.6.0
            0.5.6.3.
            .2.3.3.1
            0.0.0.1.
            """);

    /** What a piece is worth on each square: so much anywhere, and twice the digit on top. */
    private static Grid2D<Integer> worth(int anywhere, String digits) {
        return GridText.parse(digits, digit -> digit.equals(".") ? 0 : anywhere + 2 * Integer.parseInt(digit));
    }

    /** In hundredths of a man. A lead counts for more as the board empties, so the side that is ahead likes to trade. */
    @Override
    public int evaluate(Checkers state) {
        int blacksLead = 0;
        int pieces = 0;
        for (GridCell<Piece> cell : state.grid()) {
            if (cell.value() != Piece.NONE) {
                blacksLead += worthToBlack(cell);
                pieces++;
            }
        }
        int lead = state.turn() == Side.FIRST ? blacksLead : -blacksLead;
        return lead + lead * (24 - pieces) / 32;
    }

    private static int worthToBlack(GridCell<Piece> cell) {
        return switch (cell.value()) {
            case NONE -> 0;
            case BLACK_MAN -> BLACK_MAN.get(cell.position());
            case BLACK_KING -> KING.get(cell.position());
            case WHITE_MAN -> -WHITE_MAN.get(cell.position());
            case WHITE_KING -> -KING.get(cell.position());
        };
    }

    @Override
    public List<Move> noisyMoves(Checkers state) {
        return state.mustJump() ? state.moves() : List.of();
    }

    /** A side that must jump cannot keep the position as it is, so the search must not stop there. */
    @Override
    public boolean isThreatened(Checkers state) {
        return state.mustJump();
    }

    /** The longest jump first. */
    @Override
    public int priority(Checkers state, Move move) {
        return move.captured().size();
    }

    /** It leaves out the count of quiet plies, so that a position is recognised however it was reached. */
    @Override
    public Optional<ToLongFunction<Checkers>> hash() {
        return Optional.of(state -> 2L * state.grid().hashCode() + (state.turn() == Side.FIRST ? 0 : 1));
    }
}
