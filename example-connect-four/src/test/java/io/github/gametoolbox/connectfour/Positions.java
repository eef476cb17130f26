package io.github.gametoolbox.connectfour;

import java.util.List;
import java.util.Random;

/** Positions for tests. */
final class Positions {
    static final int LAST_SIZE = 17;

    static final List<BoardSize> SIZES = List.of(
            BoardSize.STANDARD,
            new BoardSize(4, 4),
            new BoardSize(5, 5),
            new BoardSize(6, 7),
            new BoardSize(8, 7),
            new BoardSize(9, 6),
            new BoardSize(12, 4),
            new BoardSize(4, 15),
            new BoardSize(15, 1),
            new BoardSize(3, 5),
            new BoardSize(7, 3),
            new BoardSize(16, 3),
            new BoardSize(21, 2),
            new BoardSize(32, 1),
            new BoardSize(3, 20),
            new BoardSize(2, 21),
            new BoardSize(2, 31),
            new BoardSize(1, 63));

    private Positions() {}

    static Bitboard after(String moves) {
        Bitboard state = Bitboard.start(BoardSize.STANDARD);
        for (int i = 0; i < moves.length(); i++) {
            state = state.play(moves.charAt(i) - '1');
        }
        return state;
    }

    /** A random game that is still on, with {@code free} cells left if careful play gets that far. */
    static Bitboard late(BoardSize size, int free, long seed) {
        Random random = new Random(seed);
        while (true) {
            Bitboard state = Bitboard.start(size);
            while (size.cells() - state.stones() > free && state.safeCells() != 0 && !state.canWinAtOnce()) {
                List<Integer> safe = Ranking.of(state, state.safeCells());
                state = state.play(safe.get(random.nextInt(safe.size())));
            }
            if (size.cells() - state.stones() <= free) {
                return state;
            }
        }
    }
}
