package io.github.gametoolbox.tictactoe;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.TextView;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridCell;
import io.github.gametoolbox.grid.GridPosition;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The board in a terminal, with its free cells numbered 1 to 9. The person is always X, whoever opens. */
final class BoardView implements TextView<TicTacToe, GridPosition> {

    @Override
    public String draw(TicTacToe state, Side person, boolean colour) {
        Grid2D<String> cells = state.board().map((held, x, y) -> {
            GridPosition cell = new GridPosition(x, y);
            if (held == Mark.FREE) {
                return paint(" " + name(cell) + " ", "2", colour);
            }
            String mark = held == Mark.of(person) ? "X" : "O";
            String style = held == Mark.of(person) ? "1;36" : "1;33";
            boolean struck = state.winningLines().stream().anyMatch(line -> line.contains(cell));
            return struck ? paint("-" + mark + "-", style + ";9", colour) : paint(" " + mark + " ", style, colour);
        });
        return IntStream.range(0, 3)
                .mapToObj(y -> String.join("|", cells.row(y)))
                .collect(Collectors.joining("\n---+---+---\n"));
    }

    private static String paint(String text, String style, boolean colour) {
        return colour ? "\u001B[" + style + "m" + text + "\u001B[0m" : text;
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
        GridCell<Mark> chosen = state.board().cells().stream()
                .filter(cell -> name(cell.position()).equals(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("\"" + text + "\" is not a cell. Cells are 1 to 9."));
        if (chosen.value() != Mark.FREE) {
            throw new IllegalArgumentException("Cell " + text + " is taken.");
        }
        return chosen.position();
    }

    @Override
    public String personName() {
        return "X";
    }

    @Override
    public String computerName() {
        return "O";
    }
}
