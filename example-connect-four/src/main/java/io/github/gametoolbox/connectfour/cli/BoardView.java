package io.github.gametoolbox.connectfour.cli;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.play.TextView;
import io.github.gametoolbox.connectfour.ConnectFour;
import io.github.gametoolbox.connectfour.Stone;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.List;

/** The board in a terminal, with its columns numbered from 1. The person is always X, whoever opens. */
final class BoardView implements TextView<ConnectFour, Integer> {

    @Override
    public String draw(ConnectFour state, Side person, boolean colour) {
        List<GridPosition> struck =
                state.winningLines().stream().flatMap(List::stream).toList();
        Grid2D<String> cells = state.board()
                .map((held, x, y) -> held == Stone.NONE
                        ? " . "
                        : stone(held == Stone.of(person), struck.contains(new GridPosition(x, y)), colour));
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < cells.height(); y++) {
            text.append('|').append(String.join("", cells.row(y))).append("|\n");
        }
        text.append('+').append("---".repeat(cells.width())).append("+\n");
        for (int column = 0; column < cells.width(); column++) {
            text.append(String.format("%3s", name(column)));
        }
        return text.toString();
    }

    private static String stone(boolean persons, boolean struck, boolean colour) {
        String edge = struck ? "-" : " ";
        String text = edge + (persons ? "X" : "O") + edge;
        return colour ? "\u001B[1;" + (persons ? "31" : "33") + (struck ? ";9m" : "m") + text + "\u001B[0m" : text;
    }

    @Override
    public String name(Integer column) {
        return String.valueOf(column + 1);
    }

    @Override
    public String choices(ConnectFour state) {
        return "1-" + state.board().width();
    }

    @Override
    public Integer parse(ConnectFour state, String text) {
        int width = state.board().width();
        int column = text.matches("\\d{1,2}") ? Integer.parseInt(text) - 1 : -1;
        if (column < 0 || column >= width) {
            throw new IllegalArgumentException("\"" + text + "\" is not a column. Columns are 1 to " + width + ".");
        }
        if (!state.moves().contains(column)) {
            throw new IllegalArgumentException("Column " + text + " is full.");
        }
        return column;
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
