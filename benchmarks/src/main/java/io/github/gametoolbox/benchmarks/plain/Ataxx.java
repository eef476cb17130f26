package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridCell;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.learn.Features;
import java.util.ArrayList;
import java.util.List;

/**
 * Ataxx on 7x7. A stone clones itself to a neighbouring cell or jumps two cells, and converts the stones round its target.
 * All clones to a cell are one move, a step from that cell to itself.
 *
 * @param sinceClone the plies since the last clone; 100 are a draw
 */
public record Ataxx(Grid2D<Stone> board, Side turn, int sinceClone) implements GameState<Ataxx, Step> {
    public static final Ataxx START = new Ataxx(
            new Grid2D<>(7, 7, Stone.EMPTY)
                    .with(0, 0, Stone.FIRST)
                    .with(6, 6, Stone.FIRST)
                    .with(6, 0, Stone.SECOND)
                    .with(0, 6, Stone.SECOND),
            Side.FIRST,
            0);
    public static final Features<Ataxx> FEATURES = (game, seat) -> Stone.features(game.board, seat);
    public static final Knowledge<Ataxx, Step> EVALUATION = new Lead<>(game -> Stone.lead(game.board, game.turn));

    @Override
    public List<Step> moves() {
        Stone own = Stone.of(turn);
        List<Step> moves = new ArrayList<>();
        for (GridPosition to : board.positions(stone -> stone == Stone.EMPTY)) {
            if (board.countNeighbours(to, true, stone -> stone == own) > 0) {
                moves.add(new Step(to, to));
            }
        }
        for (GridPosition from : board.positions(stone -> stone == own)) {
            for (int dy = -2; dy <= 2; dy++) {
                for (int dx = -2; dx <= 2; dx++) {
                    GridPosition to = from.plus(dx, dy);
                    if (from.chebyshevDistance(to) == 2 && board.isInside(to) && board.get(to) == Stone.EMPTY) {
                        moves.add(new Step(from, to));
                    }
                }
            }
        }
        return moves.isEmpty() ? List.of(Step.PASS) : moves;
    }

    @Override
    public Ataxx play(Step step) {
        if (step.equals(Step.PASS)) {
            return new Ataxx(board, turn.other(), sinceClone + 1);
        }
        Grid2D<Stone> next = board.with(step.from(), Stone.EMPTY);
        next.set(step.to(), Stone.of(turn));
        for (GridCell<Stone> near : board.neighbours(step.to(), true)) {
            if (near.value() == Stone.of(turn.other())) {
                next.set(near.position(), Stone.of(turn));
            }
        }
        return new Ataxx(next, turn.other(), step.from().equals(step.to()) ? 0 : sinceClone + 1);
    }

    @Override
    public Outcome outcome() {
        int first = Stone.count(board, Side.FIRST);
        int second = Stone.count(board, Side.SECOND);
        // Without gaps, one side can move as long as a cell is empty.
        if (first == 0 || second == 0 || first + second == 49) {
            return Outcome.win(first > second ? Side.FIRST : Side.SECOND);
        }
        return sinceClone >= 100 ? Outcome.DRAW : Outcome.ONGOING;
    }
}
