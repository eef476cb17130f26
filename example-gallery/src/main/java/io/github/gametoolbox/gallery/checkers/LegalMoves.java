package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How the pieces move. */
final class LegalMoves {
    private final Grid2D<Piece> board;
    private final Side turn;
    private final List<Move> steps = new ArrayList<>();
    private final List<Move> jumps = new ArrayList<>();

    private LegalMoves(Grid2D<Piece> board, Side turn) {
        this.board = board;
        this.turn = turn;
    }

    /** A side that can jump must jump, but may choose among its jumps. */
    static List<Move> of(Grid2D<Piece> board, Side turn) {
        LegalMoves found = new LegalMoves(board, turn);
        for (GridPosition square : board.positions(piece -> piece.belongsTo(turn))) {
            found.addMovesFrom(square);
        }
        return Collections.unmodifiableList(found.jumps.isEmpty() ? found.steps : found.jumps);
    }

    private void addMovesFrom(GridPosition square) {
        Piece piece = board.get(square);
        for (Direction direction : piece.directions()) {
            GridPosition next = square.step(direction);
            if (isFree(next)) {
                steps.add(new Move(square, next, List.of()));
            } else if (isEnemy(next) && isFree(next.step(direction))) {
                keepJumping(piece, new Move(square, next.step(direction), List.of(next)));
            }
        }
    }

    /** A piece jumps on for as long as it can. A man is crowned only after its move, so it stops on the far row. */
    private void keepJumping(Piece piece, Move soFar) {
        boolean finished = true;
        for (Direction direction : piece.directions()) {
            GridPosition over = soFar.to().step(direction);
            GridPosition landing = over.step(direction);
            boolean canLand = isFree(landing) || landing.equals(soFar.from());
            if (canLand && isEnemy(over) && !soFar.captured().contains(over)) {
                keepJumping(piece, soFar.thenJump(over, landing));
                finished = false;
            }
        }
        if (finished) {
            jumps.add(soFar);
        }
    }

    private boolean isFree(GridPosition square) {
        return board.isInside(square) && board.get(square) == Piece.NONE;
    }

    private boolean isEnemy(GridPosition square) {
        return board.isInside(square) && board.get(square).belongsTo(turn.other());
    }
}
