package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridLine;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;

/** The rules of Tic-Tac-Toe. A move is the cell to mark. */
public record TicTacToe(Grid2D<Mark> board, Side turn) implements GameState<TicTacToe, GridPosition> {

    public static TicTacToe start() {
        return new TicTacToe(new Grid2D<>(3, 3, Mark.FREE), Side.FIRST);
    }

    @Override
    public List<GridPosition> moves() {
        return board.positions(Mark.FREE::equals);
    }

    @Override
    public TicTacToe play(GridPosition cell) {
        if (board.get(cell) != Mark.FREE) {
            throw new IllegalArgumentException(cell + " is taken");
        }
        return new TicTacToe(board.with(cell, Mark.of(turn)), turn.other());
    }

    @Override
    public Outcome outcome() {
        if (!winningLines().isEmpty()) {
            return Outcome.win(turn.other());
        }
        return moves().isEmpty() ? Outcome.DRAW : Outcome.ONGOING;
    }

    /** The lines of three that the last move completed. */
    public List<GridLine> winningLines() {
        return board.lines(3).stream()
                .filter(line -> line.stream().allMatch(cell -> board.get(cell) == Mark.of(turn.other())))
                .toList();
    }
}
