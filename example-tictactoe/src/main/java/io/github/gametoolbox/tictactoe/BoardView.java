package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridCell;
import io.github.gametoolbox.grid.GridPosition;

/** The board in a terminal, with its free cells numbered 1 to 9. */
final class BoardView extends MarksView<TicTacToe, GridPosition> {

    @Override
    public String draw(TicTacToe state, Side person, boolean colour) {
        Grid2D<String> cells = state.board().map((held, x, y) -> {
            GridPosition cell = new GridPosition(x, y);
            if (held == Mark.FREE) {
                return free(name(cell), colour);
            }
            boolean struck = state.winningLines().stream().anyMatch(line -> line.contains(cell));
            return taken(held == Mark.of(person), "", struck, colour);
        });
        return table(cells, 3);
    }

    @Override
    public String name(GridPosition cell) {
        return String.valueOf(3 * cell.y() + cell.x() + 1);
    }

    @Override
    public String choices(TicTacToe state) {
        return "1-9";
    }

    @Override
    public GridPosition parse(TicTacToe state, String text) {
        GridCell<Mark> chosen = state.board().stream()
                .filter(cell -> name(cell.position()).equals(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("\"" + text + "\" is not a cell. Cells are 1 to 9."));
        if (chosen.value() != Mark.FREE) {
            throw new IllegalArgumentException("Cell " + text + " is taken.");
        }
        return chosen.position();
    }
}
