package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.GridRay;
import io.github.gametoolbox.learn.Features;
import java.util.ArrayList;
import java.util.List;

/** Reversi, scored in discs. A side that cannot flip any must pass, and the game ends when neither can. */
public record Reversi(Grid2D<Stone> board, Side turn) implements GameState<Reversi, GridPosition> {
    public static final GridPosition PASS = new GridPosition(-1, -1);
    public static final Reversi START = new Reversi(
            new Grid2D<>(8, 8, Stone.EMPTY)
                    .with(4, 3, Stone.FIRST)
                    .with(3, 4, Stone.FIRST)
                    .with(3, 3, Stone.SECOND)
                    .with(4, 4, Stone.SECOND),
            Side.FIRST);
    public static final Features<Reversi> FEATURES = (game, seat) -> Stone.features(game.board, seat);
    public static final Knowledge<Reversi, GridPosition> EVALUATION =
            new Lead<>(game -> Stone.lead(game.board, game.turn));

    @Override
    public List<GridPosition> moves() {
        List<GridPosition> moves = new ArrayList<>();
        for (GridPosition cell : board.positions(stone -> stone == Stone.EMPTY)) {
            if (!flips(cell, turn).isEmpty()) {
                moves.add(cell);
            }
        }
        return moves.isEmpty() ? List.of(PASS) : moves;
    }

    @Override
    public Reversi play(GridPosition cell) {
        if (cell.equals(PASS)) {
            return new Reversi(board, turn.other());
        }
        Grid2D<Stone> next = board.with(cell, Stone.of(turn));
        for (GridPosition flipped : flips(cell, turn)) {
            next.set(flipped, Stone.of(turn));
        }
        return new Reversi(next, turn.other());
    }

    @Override
    public Outcome outcome() {
        for (GridPosition cell : board.positions(stone -> stone == Stone.EMPTY)) {
            if (!flips(cell, turn).isEmpty() || !flips(cell, turn.other()).isEmpty()) {
                return Outcome.ONGOING;
            }
        }
        return Outcome.points(Stone.count(board, Side.FIRST), Stone.count(board, Side.SECOND));
    }

    private List<GridPosition> flips(GridPosition cell, Side side) {
        Stone own = Stone.of(side);
        Stone other = Stone.of(side.other());
        List<GridPosition> flips = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            GridRay<Stone> ray = board.ray(cell, direction, stone -> stone == other);
            if (ray.stopsAt(stone -> stone == own)) {
                flips.addAll(ray.passed());
            }
        }
        return flips;
    }
}
