package io.github.gametoolbox.gallery.hex;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.HexLayout;
import io.github.gametoolbox.grid.Terrain;
import java.util.List;
import java.util.Set;

/**
 * The rules of Hex, without the swap rule. A move puts a stone on a free cell. X opens, and wins by joining the top to
 * the bottom. O wins by joining the left to the right. A full board always has a winner.
 */
record Hex(Grid2D<Stone> board, Side turn, Outcome outcome) implements GameState<Hex, GridPosition> {

    static Hex start(int size) {
        return new Hex(new Grid2D<>(size, size, Stone.FREE), Side.FIRST, Outcome.ONGOING);
    }

    @Override
    public List<GridPosition> moves() {
        return board.positions(Stone.FREE::equals);
    }

    @Override
    public Hex play(GridPosition cell) {
        if (board.get(cell) != Stone.FREE) {
            throw new IllegalArgumentException(cell + " is taken");
        }
        Stone stone = Stone.of(turn);
        Grid2D<Stone> next = board.with(cell, stone);
        Set<GridPosition> chain =
                Terrain.of(next, stone::equals).withHexes(HexLayout.AXIAL).floodFill(cell);
        boolean wins = touches(chain, 0) && touches(chain, board.width() - 1);
        return new Hex(next, turn.other(), wins ? Outcome.win(turn) : Outcome.ONGOING);
    }

    /** Whether a chain reaches a row, if X is to move, or else a column. */
    private boolean touches(Set<GridPosition> chain, int edge) {
        return chain.stream().anyMatch(cell -> (turn == Side.FIRST ? cell.y() : cell.x()) == edge);
    }
}
