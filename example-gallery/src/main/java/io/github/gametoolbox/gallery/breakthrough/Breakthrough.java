package io.github.gametoolbox.gallery.breakthrough;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.Notation;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules of Breakthrough, a game by Dan Troyka. A pawn steps forwards, straight or diagonally, and captures only
 * diagonally. A side wins by reaching the far row, or by capturing the last pawn.
 */
record Breakthrough(Grid2D<Pawn> board, Side turn, Outcome outcome)
        implements GameState<Breakthrough, Breakthrough.Move> {

    private static final int SIZE = 8;

    static final Breakthrough START = new Breakthrough(
            Grid2D.generate(SIZE, SIZE, (x, y) -> y < 2 ? Pawn.BLACK : y < SIZE - 2 ? Pawn.NONE : Pawn.WHITE),
            Side.FIRST,
            Outcome.ONGOING);

    record Move(GridPosition from, GridPosition to) {
        /** Such as {@code c2-d3}. */
        @Override
        public String toString() {
            return Notation.FROM_BOTTOM.name(START.board, from) + "-" + Notation.FROM_BOTTOM.name(START.board, to);
        }
    }

    @Override
    public List<Move> moves() {
        Pawn own = Pawn.of(turn);
        List<Move> moves = new ArrayList<>();
        for (GridPosition from : board.positions(own::equals)) {
            for (int sideways = -1; sideways <= 1; sideways++) {
                GridPosition to = from.plus(sideways, own == Pawn.WHITE ? -1 : 1);
                if (board.isInside(to) && (sideways == 0 ? board.get(to) == Pawn.NONE : board.get(to) != own)) {
                    moves.add(new Move(from, to));
                }
            }
        }
        return moves;
    }

    @Override
    public Breakthrough play(Move move) {
        boolean isThrough = move.to.y() == 0 || move.to.y() == SIZE - 1;
        boolean takesLast = board.get(move.to) != Pawn.NONE && board.count(Pawn.of(turn.other())::equals) == 1;
        Grid2D<Pawn> next = board.with(move.from, Pawn.NONE);
        next.set(move.to, Pawn.of(turn));
        return new Breakthrough(next, turn.other(), isThrough || takesLast ? Outcome.win(turn) : Outcome.ONGOING);
    }
}
