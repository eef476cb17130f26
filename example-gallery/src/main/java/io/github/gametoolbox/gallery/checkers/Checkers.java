package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.GridText;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rules of checkers, or English draughts. A side with no move loses. The game is a draw once each side has made 40
 * moves in a row with kings alone, and captured nothing. Repeating a position does not end it.
 */
public final class Checkers implements GameState<Checkers, Move> {
    /** The opening position, with Black to move. */
    public static final Checkers START = of(Side.FIRST, """
            .w.w.w.w
            w.w.w.w.
            .w.w.w.w
            ........
            ........
            b.b.b.b.
            .b.b.b.b
            b.b.b.b.
            """);

    private static final int QUIET_PLIES_TO_DRAW = 80;

    private final Grid2D<Piece> board;
    private final Side turn;
    private final int quietPlies;

    /** Looked for once, since the outcome and the heuristics ask about them too. */
    private final LegalMoves moves;

    private Checkers(Grid2D<Piece> board, Side turn, int quietPlies) {
        this.board = board;
        this.turn = turn;
        this.quietPlies = quietPlies;
        this.moves = new LegalMoves(board, turn);
    }

    static Checkers of(Side turn, String picture) {
        return new Checkers(GridText.parse(picture, Piece.LEGEND), turn, 0);
    }

    @Override
    public Side turn() {
        return turn;
    }

    @Override
    public List<Move> moves() {
        return moves.list();
    }

    @Override
    public Checkers play(Move move) {
        Piece piece = board.get(move.from());
        Grid2D<Piece> next = board.with(move.from(), Piece.NONE);
        for (GridPosition square : move.captured()) {
            next.set(square, Piece.NONE);
        }
        next.set(move.to(), piece.arrivingOn(move.to()));
        boolean quiet = piece.isKing() && !move.isJump();
        return new Checkers(next, turn.other(), quiet ? quietPlies + 1 : 0);
    }

    @Override
    public Outcome outcome() {
        if (!moves.exist()) {
            return Outcome.win(turn.other());
        }
        return quietPlies >= QUIET_PLIES_TO_DRAW ? Outcome.DRAW : Outcome.ONGOING;
    }

    /** Whether the side to move can jump, and so has to. */
    public boolean mustJump() {
        return moves.canJump();
    }

    /** A copy of the board, with Black's home at the bottom. */
    public Grid2D<Piece> board() {
        return board.clone();
    }

    /** The board itself, which must not be changed. */
    Grid2D<Piece> grid() {
        return board;
    }

    /** The moves of both sides since the last capture or move of a man. */
    public int quietPlies() {
        return quietPlies;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Checkers that
                && turn == that.turn
                && quietPlies == that.quietPlies
                && board.equals(that.board);
    }

    @Override
    public int hashCode() {
        return Objects.hash(board, turn, quietPlies);
    }

    @Override
    public String toString() {
        return board + "\n" + turn + " to move, after " + quietPlies + " quiet plies";
    }
}
