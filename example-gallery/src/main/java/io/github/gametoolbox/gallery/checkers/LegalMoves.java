package io.github.gametoolbox.gallery.checkers;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How the pieces move. The jumps are found at once, and the steps only on demand: a search wants them in few of its positions. */
final class LegalMoves {
    private final Grid2D<Piece> board;
    private final Side turn;
    private final List<GridPosition> ownSquares;
    private final List<Move> jumps = new ArrayList<>();

    LegalMoves(Grid2D<Piece> board, Side turn) {
        this.board = board;
        this.turn = turn;
        ownSquares = board.positions(piece -> piece.belongsTo(turn));
        for (GridPosition square : ownSquares) {
            addJumpsFrom(square);
        }
    }

    boolean exist() {
        for (GridPosition square : ownSquares) {
            for (Direction direction : board.get(square).directions()) {
                if (isFree(square.step(direction))) {
                    return true;
                }
            }
        }
        return canJump();
    }

    boolean canJump() {
        return !jumps.isEmpty();
    }

    /** A side that can jump must jump, but may choose among its jumps. */
    List<Move> list() {
        return canJump() ? Collections.unmodifiableList(jumps) : steps();
    }

    private List<Move> steps() {
        List<Move> steps = new ArrayList<>();
        for (GridPosition square : ownSquares) {
            for (Direction direction : board.get(square).directions()) {
                if (isFree(square.step(direction))) {
                    steps.add(new Move(square, square.step(direction), List.of()));
                }
            }
        }
        return steps;
    }

    private void addJumpsFrom(GridPosition square) {
        Piece piece = board.get(square);
        for (Direction direction : piece.directions()) {
            GridPosition next = square.step(direction);
            if (isEnemy(next) && isFree(next.step(direction))) {
                keepJumping(piece, new Move(square, next.step(direction), List.of(square.step(direction))));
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
