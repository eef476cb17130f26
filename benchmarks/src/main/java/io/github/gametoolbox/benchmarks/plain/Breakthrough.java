package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.learn.Features;
import java.util.ArrayList;
import java.util.List;

/** Breakthrough on 8x8. A pawn steps forwards, straight or diagonally, and takes only diagonally. The far row wins. */
public record Breakthrough(Grid2D<Stone> board, Side turn) implements GameState<Breakthrough, Step> {
    public static final Breakthrough START = new Breakthrough(
            Grid2D.generate(8, 8, (x, y) -> y < 2 ? Stone.SECOND : y < 6 ? Stone.EMPTY : Stone.FIRST), Side.FIRST);
    public static final Features<Breakthrough> FEATURES = (game, seat) -> Stone.features(game.board, seat);
    public static final Knowledge<Breakthrough, Step> EVALUATION =
            new Lead<>(game -> Stone.lead(game.board, game.turn));

    @Override
    public List<Step> moves() {
        Stone own = Stone.of(turn);
        List<Step> moves = new ArrayList<>();
        for (GridPosition from : board.positions(stone -> stone == own)) {
            for (int sideways = -1; sideways <= 1; sideways++) {
                GridPosition to = from.plus(sideways, turn == Side.FIRST ? -1 : 1);
                if (board.isInside(to) && (sideways == 0 ? board.get(to) == Stone.EMPTY : board.get(to) != own)) {
                    moves.add(new Step(from, to));
                }
            }
        }
        return moves;
    }

    @Override
    public Breakthrough play(Step step) {
        return new Breakthrough(board.with(step.from(), Stone.EMPTY).with(step.to(), Stone.of(turn)), turn.other());
    }

    @Override
    public Outcome outcome() {
        boolean isLost = board.row(0).contains(Stone.FIRST)
                || board.row(7).contains(Stone.SECOND)
                || Stone.count(board, turn) == 0;
        return isLost ? Outcome.win(turn.other()) : Outcome.ONGOING;
    }
}
