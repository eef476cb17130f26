package io.github.gametoolbox.benchmarks.plain;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.learn.Features;

/** What a cell holds in a game with one kind of piece. */
public enum Stone {
    EMPTY,
    FIRST,
    SECOND;

    static Stone of(Side side) {
        return side == Side.FIRST ? FIRST : SECOND;
    }

    /** 0 for an empty cell, 1 for the seat's own stone and 2 for the other's. */
    static int[] features(Grid2D<Stone> board, int seat) {
        Stone own = seat == 0 ? FIRST : SECOND;
        return Features.cells(board, stone -> stone == EMPTY ? 0 : stone == own ? 1 : 2);
    }

    static int count(Grid2D<Stone> board, Side side) {
        Stone own = of(side);
        return board.count(stone -> stone == own);
    }

    static int lead(Grid2D<Stone> board, Side side) {
        return count(board, side) - count(board, side.other());
    }
}
