package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridLine;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Grids;
import io.github.gametoolbox.grid.Symmetry;
import io.github.gametoolbox.learn.Features;
import java.util.ArrayList;
import java.util.List;

/**
 * Pentago. A move places a stone and then turns a quarter of the board. Five in a row win, even before the turn, and five for
 * both sides are a draw. Do not tune the learner on it: it shows whether a gain carries over.
 */
public record Pentago(Grid2D<Stone> board, Side turn) implements GameState<Pentago, Pentago.Move> {
    /** The quarters are numbered row by row. */
    public record Move(GridPosition cell, int quarter, boolean clockwise) {}

    public static final Pentago START = new Pentago(new Grid2D<>(6, 6, Stone.EMPTY), Side.FIRST);
    public static final Features<Pentago> FEATURES = (game, seat) -> Stone.features(game.board, seat);
    public static final Knowledge<Pentago, Move> EVALUATION =
            new Lead<>(game -> game.promise(game.turn) - game.promise(game.turn.other()));

    @Override
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (GridPosition cell : board.positions(stone -> stone == Stone.EMPTY)) {
            for (int quarter = 0; quarter < 4; quarter++) {
                moves.add(new Move(cell, quarter, true));
                moves.add(new Move(cell, quarter, false));
            }
        }
        return moves;
    }

    @Override
    public Pentago play(Move move) {
        Grid2D<Stone> placed = board.with(move.cell, Stone.of(turn));
        if (hasFive(placed, turn)) {
            return new Pentago(placed, turn.other());
        }
        GridPosition corner = new GridPosition(move.quarter % 2 * 3, move.quarter / 2 * 3);
        Symmetry twist = move.clockwise ? Symmetry.ROTATE_RIGHT : Symmetry.ROTATE_LEFT;
        return new Pentago(Grids.paste(placed, corner, twist.apply(Grids.subGrid(placed, corner, 3, 3))), turn.other());
    }

    @Override
    public Outcome outcome() {
        boolean first = hasFive(board, Side.FIRST);
        boolean second = hasFive(board, Side.SECOND);
        if (first != second) {
            return Outcome.win(first ? Side.FIRST : Side.SECOND);
        }
        return first || board.count(stone -> stone == Stone.EMPTY) == 0 ? Outcome.DRAW : Outcome.ONGOING;
    }

    private static boolean hasFive(Grid2D<Stone> board, Side side) {
        return board.findLine(5, stone -> stone == Stone.of(side)).isPresent();
    }

    /** Each line of five is worth the square of the side's stones in it. */
    private int promise(Side side) {
        int sum = 0;
        for (GridLine line : board.lines(5)) {
            int own = 0;
            for (GridPosition cell : line) {
                if (board.get(cell) == Stone.of(side)) {
                    own++;
                }
            }
            sum += own * own;
        }
        return sum;
    }
}
