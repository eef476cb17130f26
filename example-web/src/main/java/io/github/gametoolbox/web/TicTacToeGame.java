package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.Series;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridLine;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.tictactoe.Computer;
import io.github.gametoolbox.tictactoe.Mark;
import io.github.gametoolbox.tictactoe.TicTacToe;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Tic-Tac-Toe, with a button for each cell, row by row. */
final class TicTacToeGame implements Game<TicTacToe, GridPosition> {
    private static final int WIDTH = 3;

    private final Minimax<TicTacToe, GridPosition> engine = new Minimax<>();

    @Override
    public TicTacToe start() {
        return TicTacToe.start();
    }

    @Override
    public List<String> levels() {
        return List.of(defaultLevel());
    }

    @Override
    public String defaultLevel() {
        return "perfect";
    }

    @Override
    public Series<TicTacToe, GridPosition> series(String level, long seed) {
        return Computer.series(seed);
    }

    @Override
    public Grid2D<Optional<Side>> owners(TicTacToe state) {
        return state.board()
                .map((mark, x, y) -> Arrays.stream(Side.values())
                        .filter(side -> Mark.of(side) == mark)
                        .findFirst());
    }

    @Override
    public List<GridLine> winningLines(TicTacToe state) {
        return state.winningLines();
    }

    @Override
    public int button(GridPosition cell) {
        return cell.y() * WIDTH + cell.x();
    }

    @Override
    public GridPosition move(int button) {
        return new GridPosition(button % WIDTH, button / WIDTH);
    }

    @Override
    public List<ScoredMove<GridPosition>> analyze(TicTacToe state, Limits limits) {
        // The whole game is small enough to prove at once.
        return engine.analyze(state, Limits.none());
    }
}
