package io.github.gametoolbox.benchmarks.peers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The bitboard, as functions of two longs: the stones of the side to move, and those of both sides. A column takes seven
 * bits from the bottom up, and its last stays clear, so that no line runs on into the next column.
 */
final class Bits {
    static final int WIDTH = 7;
    static final int HEIGHT = 6;
    static final int STRIDE = HEIGHT + 1;
    static final int CELLS = WIDTH * HEIGHT;

    private static final List<Column> FROM_THE_LEFT = Arrays.stream(Column.values())
            .sorted(Comparator.comparingInt(column -> column.index))
            .toList();

    /** The moves for each set of full columns, so that no library pays for making a list. */
    private static final List<List<Column>> MOVES = IntStream.range(0, 1 << WIDTH)
            .mapToObj(full -> Arrays.stream(Column.values())
                    .filter(column -> ((full >> column.index) & 1) == 0)
                    .toList())
            .toList();

    /** The bits 7i. */
    private static final long BOTTOM_ROW = 0x40810204081L;

    /** The bits 6j. A product with it takes each bit 7i to 36 + i, and no two of its terms meet. */
    private static final long GATHER = 0x1041041041L;

    private Bits() {}

    static Column column(int index) {
        return FROM_THE_LEFT.get(index);
    }

    static List<Column> moves(long taken) {
        long full = (taken >>> (HEIGHT - 1)) & BOTTOM_ROW;
        return MOVES.get((int) ((full * GATHER) >>> 36) & ((1 << WIDTH) - 1));
    }

    /** Adding the bottom cell carries a bit up through the column's stones. */
    static long drop(long taken, Column column) {
        return taken | (taken + column.bottom);
    }

    static boolean hasFour(long stones) {
        return (fours(stones, 1) | fours(stones, STRIDE - 1) | fours(stones, STRIDE) | fours(stones, STRIDE + 1)) != 0;
    }

    private static long fours(long stones, int step) {
        long pairs = stones & (stones >>> step);
        return pairs & (pairs >>> (2 * step));
    }

    /** The sum is unique. It is scrambled one to one, because games-core takes its slot from the lowest bits. */
    static long key(long own, long taken) {
        long product = (own + taken) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 32);
    }

    /** The winner's score in the protocol, for a game that ends with this many stones on the board. */
    static int winAt(int stones) {
        return (CELLS + 2 - stones) / 2;
    }
}
