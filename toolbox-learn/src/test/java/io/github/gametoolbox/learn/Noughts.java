package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Symmetry;
import java.util.List;

/** Tic-Tac-Toe. A cell holds the seat of its mark, or -1. Stored samples were trained on it, so it must stay as it is. */
record Noughts(Grid2D<Integer> board, Side turn) implements GameState<Noughts, GridPosition> {
    static final Noughts START = new Noughts(new Grid2D<>(3, 3, -1), Side.FIRST);
    static final Features<Noughts> FEATURES =
            (game, seat) -> Features.cells(game.board, mark -> mark < 0 ? 0 : mark == seat ? 1 : 2);
    static final Learner<Noughts> LEARNER =
            Learner.of(START, FEATURES).withBoard(3, 3).withSymmetries(Symmetry.ROTATE_RIGHT, Symmetry.TRANSPOSE);

    @Override
    public List<GridPosition> moves() {
        return board.positions(mark -> mark < 0);
    }

    @Override
    public Noughts play(GridPosition cell) {
        return new Noughts(board.with(cell, turn == Side.FIRST ? 0 : 1), turn.other());
    }

    @Override
    public Outcome outcome() {
        int last = turn == Side.FIRST ? 1 : 0;
        if (board.findLine(3, mark -> mark == last).isPresent()) {
            return Outcome.win(turn.other());
        }
        return moves().isEmpty() ? Outcome.DRAW : Outcome.ONGOING;
    }
}
