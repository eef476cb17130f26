package io.github.gametoolbox.benchmarks.checkers;

import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.gallery.checkers.Checkers;
import io.github.gametoolbox.gallery.checkers.Move;
import io.github.gametoolbox.gallery.checkers.Piece;
import io.github.gametoolbox.grid.GridCell;
import io.github.gametoolbox.grid.GridPosition;
import java.util.Arrays;
import java.util.Random;

/**
 * The rival's board: an array of the dark squares, changed in place, with its hash and its evaluation kept up to date. The
 * numbers that are missing here are walls, so a step is always 4 or 5 up or down.
 *
 * <pre>
 *      5   6   7   8
 *    9  10  11  12
 *     14  15  16  17
 *   18  19  20  21
 *     23  24  25  26
 *   27  28  29  30
 *     32  33  34  35
 *   36  37  38  39
 * </pre>
 *
 * <p>A move is a long. From the bottom it has 6 bits for its first square, 6 for its last, and one for each square that it
 * captures.
 */
final class Board {
    static final int MAX_PLY = 128;

    private static final int SIZE = 45;
    private static final int EMPTY = 0;
    private static final int BLACK = 1;
    private static final int WHITE = 2;
    private static final int KING = 4;
    private static final int WALL = 8;

    /** By piece. */
    private static final int[][] STEPS = {{}, {-5, -4}, {4, 5}, {}, {}, {-5, -4, 4, 5}, {-5, -4, 4, 5}};

    /** The gallery's evaluation for the 32 squares, from the top. */
    private static final String BLACK_MAN_BONUS = "0000" + "5776" + "4553" + "1443" + "2430" + "0221" + "0110" + "1656";

    private static final String KING_BONUS = "1000" + "1332" + "3650" + "0683" + "3860" + "0563" + "2331" + "0001";

    /** By piece and square. The worth is for Black. */
    private static final int[] WORTH = new int[8 * 64];

    private static final long[] KEYS = new Random(1).longs(8 * 64).toArray();
    private static final long WHITE_TO_MOVE = KEYS[0];

    static {
        for (int dark = 0; dark < 32; dark++) {
            int square = 5 + dark + dark / 8;
            WORTH[64 * BLACK + square] = 100 + 2 * (BLACK_MAN_BONUS.charAt(dark) - '0');
            WORTH[64 * WHITE + square] = -100 - 2 * (BLACK_MAN_BONUS.charAt(31 - dark) - '0');
            WORTH[64 * (BLACK | KING) + square] = 130 + 2 * (KING_BONUS.charAt(dark) - '0');
            WORTH[64 * (WHITE | KING) + square] = -WORTH[64 * (BLACK | KING) + square];
        }
    }

    private final int[] squares = new int[SIZE];

    /** The squares of each side's pieces as bits, so that no loop visits the empty ones. */
    private final long[] occupied = new long[3];

    private int side;
    private int quietPlies;
    private int blacksLead;
    private long hash;

    /** What {@link #undo} needs, for each move that has been made. */
    private final long[] hashes = new long[MAX_PLY];

    private final int[] quiets = new int[MAX_PLY];
    private final int[] lifted = new int[2 * MAX_PLY];
    private int ply;
    private int liftedCount;

    Board(Checkers state) {
        Arrays.fill(squares, WALL);
        for (GridCell<Piece> cell : state.board()) {
            if ((cell.x() + cell.y()) % 2 == 1) {
                int square = square(cell.position());
                switch (cell.value()) {
                    case NONE -> squares[square] = EMPTY;
                    case BLACK_MAN -> put(square, BLACK);
                    case BLACK_KING -> put(square, BLACK | KING);
                    case WHITE_MAN -> put(square, WHITE);
                    case WHITE_KING -> put(square, WHITE | KING);
                }
            }
        }
        side = state.turn() == Side.FIRST ? BLACK : WHITE;
        hash ^= side == WHITE ? WHITE_TO_MOVE : 0;
        quietPlies = state.quietPlies();
    }

    private static int square(GridPosition position) {
        return 5 + (position.x() + 9 * position.y()) / 2;
    }

    /** The gallery's move as one of this board. */
    static long code(Move move) {
        long captured = 0;
        for (GridPosition over : move.captured()) {
            captured |= 1L << square(over);
        }
        return move(square(move.from()), square(move.to()), captured);
    }

    private static long move(int from, int to, long captured) {
        return captured << 12 | (long) to << 6 | from;
    }

    /** A move's first and last squares, as a number below 4,096. */
    static int ends(long move) {
        return (int) move & 0xFFF;
    }

    static int captures(long move) {
        return Long.bitCount(move >>> 12);
    }

    long hash() {
        return hash;
    }

    boolean blackToMove() {
        return side == BLACK;
    }

    int evaluate() {
        int lead = side == BLACK ? blacksLead : -blacksLead;
        return lead + lead * (24 - Long.bitCount(occupied[BLACK] | occupied[WHITE])) / 32;
    }

    /** Whether the game is a draw, provided that the side to move has a move. */
    boolean isOutOfTime() {
        return quietPlies >= 80;
    }

    /** Whether this position has come before, since the board was set up. */
    boolean isRepeat() {
        for (int back = 4; back <= Math.min(ply, quietPlies); back += 2) {
            if (hashes[ply - back] == hash) {
                return true;
            }
        }
        return false;
    }

    /** Writes the jumps into the array, and gives their number. */
    int jumps(long[] moves) {
        int count = 0;
        for (long own = occupied[side]; own != 0; own &= own - 1) {
            int from = Long.numberOfTrailingZeros(own);
            int piece = squares[from];
            for (int step : STEPS[piece]) {
                if ((squares[from + step] & (side ^ 3)) != 0 && squares[from + 2 * step] == EMPTY) {
                    count = jumpOn(STEPS[piece], from, from + 2 * step, 1L << (from + step), moves, count);
                }
            }
        }
        return count;
    }

    private int jumpOn(int[] steps, int from, int at, long captured, long[] moves, int before) {
        int count = before;
        for (int step : steps) {
            long victim = occupied[side ^ 3] & ~captured & 1L << (at + step);
            int landing = at + 2 * step;
            if (victim != 0 && (squares[landing] == EMPTY || landing == from)) {
                count = jumpOn(steps, from, landing, captured | victim, moves, count);
            }
        }
        if (count == before) {
            moves[count++] = move(from, at, captured);
        }
        return count;
    }

    /** Writes the steps into the array, and gives their number. They are legal if there is no jump. */
    int steps(long[] moves) {
        int count = 0;
        for (long own = occupied[side]; own != 0; own &= own - 1) {
            int from = Long.numberOfTrailingZeros(own);
            for (int step : STEPS[squares[from]]) {
                if (squares[from + step] == EMPTY) {
                    moves[count++] = move(from, from + step, 0);
                }
            }
        }
        return count;
    }

    boolean canStep() {
        for (long own = occupied[side]; own != 0; own &= own - 1) {
            int from = Long.numberOfTrailingZeros(own);
            for (int step : STEPS[squares[from]]) {
                if (squares[from + step] == EMPTY) {
                    return true;
                }
            }
        }
        return false;
    }

    void make(long move) {
        hashes[ply] = hash;
        quiets[ply++] = quietPlies;
        int to = ends(move) >> 6;
        int piece = lift((int) move & 63);
        lifted[liftedCount++] = piece;
        for (long captured = move >>> 12; captured != 0; captured &= captured - 1) {
            lifted[liftedCount++] = lift(Long.numberOfTrailingZeros(captured));
        }
        put(to, (side == BLACK ? to <= 8 : to >= 36) ? piece | KING : piece);
        quietPlies = (piece & KING) != 0 && move >>> 12 == 0 ? quietPlies + 1 : 0;
        side ^= 3;
        hash ^= WHITE_TO_MOVE;
    }

    void undo(long move) {
        side ^= 3;
        lift(ends(move) >> 6);
        for (long captured = move >>> 12; captured != 0; captured ^= Long.highestOneBit(captured)) {
            put(63 - Long.numberOfLeadingZeros(captured), lifted[--liftedCount]);
        }
        put((int) move & 63, lifted[--liftedCount]);
        quietPlies = quiets[--ply];
        hash = hashes[ply];
    }

    private void put(int square, int piece) {
        squares[square] = piece;
        occupied[piece & 3] ^= 1L << square;
        blacksLead += WORTH[64 * piece + square];
        hash ^= KEYS[64 * piece + square];
    }

    private int lift(int square) {
        int piece = squares[square];
        squares[square] = EMPTY;
        occupied[piece & 3] ^= 1L << square;
        blacksLead -= WORTH[64 * piece + square];
        hash ^= KEYS[64 * piece + square];
        return piece;
    }
}
