package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.HexLayout;
import io.github.gametoolbox.learn.Features;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Hex without the swap rule. The first side joins the top to the bottom, and the second the left to the right. */
public record Hex(Grid2D<Stone> board, Side turn) implements GameState<Hex, GridPosition> {
    public static final Hex START = start(9);
    public static final Features<Hex> FEATURES = (game, seat) -> Stone.features(game.board, seat);

    /** There is nothing simple to count. */
    public static final Knowledge<Hex, GridPosition> EVALUATION = new Lead<>(game -> 0);

    public static Hex start(int size) {
        return new Hex(new Grid2D<>(size, size, Stone.EMPTY), Side.FIRST);
    }

    @Override
    public List<GridPosition> moves() {
        return board.positions(stone -> stone == Stone.EMPTY);
    }

    @Override
    public Hex play(GridPosition cell) {
        return new Hex(board.with(cell, Stone.of(turn)), turn.other());
    }

    @Override
    public Outcome outcome() {
        Side mover = turn.other();
        Stone own = Stone.of(mover);
        Set<GridPosition> reached = new HashSet<>();
        Deque<GridPosition> open = new ArrayDeque<>();
        for (int i = 0; i < board.width(); i++) {
            open.add(mover == Side.FIRST ? new GridPosition(i, 0) : new GridPosition(0, i));
        }
        while (!open.isEmpty()) {
            GridPosition cell = open.remove();
            if (board.isInside(cell) && board.get(cell) == own && reached.add(cell)) {
                if ((mover == Side.FIRST ? cell.y() : cell.x()) == board.width() - 1) {
                    return Outcome.win(mover);
                }
                open.addAll(HexLayout.AXIAL.neighbours(cell));
            }
        }
        return Outcome.ONGOING;
    }
}
