package io.github.gametoolbox.benchmarks.chess;

/** The names of squares, and the squares that a piece attacks. */
final class Squares {
    static final long FILE_A = 0x0101010101010101L;
    static final long FILE_H = FILE_A << 7;
    static final long END_RANKS = 0xFF000000000000FFL;
    static final long DARK = 0xAA55AA55AA55AA55L;

    /** Steps in file and rank. The first four lead to higher squares, and the last four are their opposites. */
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}};

    private static final int[][] JUMPS = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

    private static final long[] KNIGHT = new long[64];
    private static final long[] KING = new long[64];

    /** By direction and square: all the squares as far as the edge. */
    private static final long[] RAY = new long[8 * 64];

    /** By two squares: the ray from the first that passes through the second, if there is one. */
    private static final long[] RAY_THROUGH = new long[64 * 64];

    static {
        for (int square = 0; square < 64; square++) {
            for (int way = 0; way < 8; way++) {
                KNIGHT[square] |= step(square, JUMPS[way], 1);
                KING[square] |= step(square, DIRECTIONS[way], 1);
                long ray = 0;
                for (int times = 1; times < 8; times++) {
                    ray |= step(square, DIRECTIONS[way], times);
                }
                RAY[way * 64 + square] = ray;
                for (long rest = ray; rest != 0; rest &= rest - 1) {
                    RAY_THROUGH[square * 64 + first(rest)] = ray;
                }
            }
        }
    }

    private Squares() {}

    private static long step(int square, int[] step, int times) {
        int file = square % 8 + step[0] * times;
        int rank = square / 8 + step[1] * times;
        return file < 0 || file > 7 || rank < 0 || rank > 7 ? 0 : 1L << (rank * 8 + file);
    }

    static String name(int square) {
        return "" + (char) ('a' + square % 8) + (square / 8 + 1);
    }

    static int named(String name) {
        return name.charAt(0) - 'a' + 8 * (name.charAt(1) - '1');
    }

    static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }

    static long rayThrough(int from, int through) {
        return RAY_THROUGH[from * 64 + through];
    }

    static long between(int one, int other) {
        return rayThrough(one, other) & rayThrough(other, one);
    }

    static long pawnAttacks(long pawns, boolean white) {
        long ahead = white ? pawns << 8 : pawns >>> 8;
        return (ahead & ~FILE_A) >>> 1 | (ahead & ~FILE_H) << 1;
    }

    static long knightAttacks(int square) {
        return KNIGHT[square];
    }

    static long kingAttacks(int square) {
        return KING[square];
    }

    static long rookAttacks(int square, long occupied) {
        return line(0, square, occupied) | line(1, square, occupied);
    }

    static long bishopAttacks(int square, long occupied) {
        return line(2, square, occupied) | line(3, square, occupied);
    }

    /** Both ways along a line, up to and including the nearest piece on each side. */
    private static long line(int way, int square, long occupied) {
        long up = RAY[way * 64 + square];
        long down = RAY[(way + 4) * 64 + square];
        long above = up & occupied;
        long nearestBelow = Long.highestOneBit((down & occupied) | 1);
        return (up & (above ^ (above - 1))) | (down & -nearestBelow);
    }
}
