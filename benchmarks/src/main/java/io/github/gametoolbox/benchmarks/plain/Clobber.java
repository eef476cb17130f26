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

/** Clobber on 8x8. A stone takes an opposing one beside, above or below it. Whoever cannot move has lost. */
public record Clobber(Grid2D<Stone> board, Side turn) implements GameState<Clobber, Step> {
    public static final Clobber START =
            new Clobber(Grid2D.generate(8, 8, (x, y) -> (x + y) % 2 == 0 ? Stone.FIRST : Stone.SECOND), Side.FIRST);
    public static final Features<Clobber> FEATURES = (game, seat) -> Stone.features(game.board, seat);

    /** Each move takes one stone, so only those that can still move tell the sides apart. */
    public static final Knowledge<Clobber, Step> EVALUATION =
            new Lead<>(game -> game.mobile(game.turn) - game.mobile(game.turn.other()));

    @Override
    public List<Step> moves() {
        List<Step> moves = new ArrayList<>();
        for (GridPosition from : board.positions(stone -> stone == Stone.of(turn))) {
            for (GridCell<Stone> near : board.neighbours(from)) {
                if (near.value() == Stone.of(turn.other())) {
                    moves.add(new Step(from, near.position()));
                }
            }
        }
        return moves;
    }

    @Override
    public Clobber play(Step step) {
        return new Clobber(board.with(step.from(), Stone.EMPTY).with(step.to(), Stone.of(turn)), turn.other());
    }

    @Override
    public Outcome outcome() {
        return moves().isEmpty() ? Outcome.win(turn.other()) : Outcome.ONGOING;
    }

    private int mobile(Side side) {
        int mobile = 0;
        for (GridPosition from : board.positions(stone -> stone == Stone.of(side))) {
            if (board.countNeighbours(from, false, stone -> stone == Stone.of(side.other())) > 0) {
                mobile++;
            }
        }
        return mobile;
    }
}
