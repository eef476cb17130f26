package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridCell;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.learn.Features;
import java.util.ArrayList;
import java.util.List;

/**
 * Lines of Action. A stone moves as many cells as its line holds stones, and may jump only its own. A side wins when all its
 * stones touch, and the mover wins if that happens to both. Do not tune the grid on it: it shows whether a gain carries over.
 */
public record LinesOfAction(Grid2D<Stone> board, Side turn) implements GameState<LinesOfAction, Step> {
    public static final LinesOfAction START = new LinesOfAction(
            Grid2D.generate(
                    8,
                    8,
                    (x, y) -> (x % 7 == 0) == (y % 7 == 0) ? Stone.EMPTY : y % 7 == 0 ? Stone.FIRST : Stone.SECOND),
            Side.FIRST);
    public static final Features<LinesOfAction> FEATURES = (game, seat) -> Stone.features(game.board, seat);
    public static final Knowledge<LinesOfAction, Step> EVALUATION =
            new Lead<>(game -> game.spread(game.turn.other()) - game.spread(game.turn));

    @Override
    public List<Step> moves() {
        Stone own = Stone.of(turn);
        List<Step> moves = new ArrayList<>();
        for (GridPosition from : board.positions(stone -> stone == own)) {
            for (Direction direction : Direction.ALL) {
                int length = 1 + stonesBeyond(from, direction) + stonesBeyond(from, direction.opposite());
                GridPosition to = from.plus(length * direction.dx(), length * direction.dy());
                if (board.isInside(to)
                        && board.get(to) != own
                        && board.ray(from, direction, stone -> stone != Stone.of(turn.other()))
                                        .passed()
                                        .size()
                                >= length - 1) {
                    moves.add(new Step(from, to));
                }
            }
        }
        return moves.isEmpty() ? List.of(Step.PASS) : moves;
    }

    @Override
    public LinesOfAction play(Step step) {
        if (step.equals(Step.PASS)) {
            return new LinesOfAction(board, turn.other());
        }
        return new LinesOfAction(board.with(step.from(), Stone.EMPTY).with(step.to(), Stone.of(turn)), turn.other());
    }

    @Override
    public Outcome outcome() {
        if (isConnected(turn.other())) {
            return Outcome.win(turn.other());
        }
        return isConnected(turn) ? Outcome.win(turn) : Outcome.ONGOING;
    }

    private int stonesBeyond(GridPosition from, Direction direction) {
        int stones = 0;
        for (GridPosition cell = from.step(direction); board.isInside(cell); cell = cell.step(direction)) {
            if (board.get(cell) != Stone.EMPTY) {
                stones++;
            }
        }
        return stones;
    }

    private boolean isConnected(Side side) {
        List<GridPosition> stones = board.positions(stone -> stone == Stone.of(side));
        List<GridPosition> group = new ArrayList<>(List.of(stones.get(0)));
        for (int i = 0; i < group.size(); i++) {
            for (GridCell<Stone> near : board.neighbours(group.get(i), true)) {
                if (near.value() == Stone.of(side) && !group.contains(near.position())) {
                    group.add(near.position());
                }
            }
        }
        return group.size() == stones.size();
    }

    /** How far a side's stones are from the centre, on average. */
    private int spread(Side side) {
        List<GridPosition> stones = board.positions(stone -> stone == Stone.of(side));
        int sum = 0;
        for (GridPosition stone : stones) {
            sum += Math.abs(2 * stone.x() - 7) + Math.abs(2 * stone.y() - 7);
        }
        return 10 * sum / stones.size();
    }
}
