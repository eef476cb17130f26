package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.benchmarks.learn.Subject;
import io.github.gametoolbox.grid.Symmetry;

/** It is in the example's package, since the bits of a board are not public. */
public final class ConnectFourSubject {
    private static final BoardSize SIZE = BoardSize.STANDARD;

    private ConnectFourSubject() {}

    public static Subject<?, ?> make() {
        return Subject.of(
                Bitboard.start(SIZE),
                ConnectFourSubject::stones,
                SIZE.width(),
                SIZE.height(),
                new Tactics(),
                Symmetry.FLIP_LEFT_RIGHT);
    }

    private static int[] stones(Bitboard game, int seat) {
        long own = (game.turn() == Side.FIRST) == (seat == 0) ? game.own : game.theirs();
        int[] cells = new int[SIZE.width() * SIZE.height()];
        for (long rest = game.taken; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            int column = game.layout.columnOf(rest);
            cells[(bit - column * game.layout.stride()) * SIZE.width() + column] = 2 - (int) (own >>> bit & 1);
        }
        return cells;
    }
}
