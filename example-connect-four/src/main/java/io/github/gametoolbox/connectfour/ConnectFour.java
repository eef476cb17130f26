package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridLine;
import java.util.List;
import java.util.stream.IntStream;

/** The rules of Connect Four. A move is a column, from 0. */
public record ConnectFour(Grid2D<Stone> board, Side turn) implements GameState<ConnectFour, Integer> {

    public static ConnectFour start(BoardSize size) {
        return new ConnectFour(new Grid2D<>(size.width(), size.height(), Stone.NONE), Side.FIRST);
    }

    @Override
    public List<Integer> moves() {
        return IntStream.range(0, board.width())
                .filter(column -> board.get(column, 0) == Stone.NONE)
                .boxed()
                .toList();
    }

    @Override
    public ConnectFour play(Integer column) {
        int lowestFree = board.column(column).lastIndexOf(Stone.NONE);
        if (lowestFree < 0) {
            throw new IllegalArgumentException("Column " + column + " is full");
        }
        return new ConnectFour(board.with(column, lowestFree, Stone.of(turn)), turn.other());
    }

    @Override
    public Outcome outcome() {
        if (board.findLine(4, stone -> stone == Stone.of(turn.other())).isPresent()) {
            return Outcome.win(turn.other());
        }
        return board.row(0).contains(Stone.NONE) ? Outcome.ONGOING : Outcome.DRAW;
    }

    /** The lines of four that the last move completed. */
    public List<GridLine> winningLines() {
        return board.lines(4).stream()
                .filter(line -> line.stream().allMatch(cell -> board.get(cell) == Stone.of(turn.other())))
                .toList();
    }
}
