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
        Grid2D<Stone> next = board.with(cell, Stone.of(turn));
        return new Hex(next, turn.other(), joinsEdges(chain(next, cell), turn) ? Outcome.win(turn) : Outcome.ONGOING);
    }

    /** The stones that have won. The game must be over. */
    Set<GridPosition> winningChain() {
        return board.positions(Stone.of(turn.other())::equals).stream()
                .map(cell -> chain(board, cell))
                .filter(chain -> joinsEdges(chain, turn.other()))
                .findFirst()
                .orElseThrow();
    }

    private static Set<GridPosition> chain(Grid2D<Stone> stones, GridPosition cell) {
        return Terrain.of(stones, stones.get(cell)::equals)
                .withHexes(HexLayout.AXIAL)
                .floodFill(cell);
    }

    private boolean joinsEdges(Set<GridPosition> chain, Side side) {
        return touches(chain, side, 0) && touches(chain, side, board.width() - 1);
    }

    /** Whether a chain reaches a row, if it is X's, or else a column. */
    private static boolean touches(Set<GridPosition> chain, Side side, int edge) {
        return chain.stream().anyMatch(cell -> (side == Side.FIRST ? cell.y() : cell.x()) == edge);
    }
}
