package io.github.gametoolbox.benchmarks.chess;

import static io.github.gametoolbox.benchmarks.chess.Pieces.BISHOP;
import static io.github.gametoolbox.benchmarks.chess.Pieces.KING;
import static io.github.gametoolbox.benchmarks.chess.Pieces.KNIGHT;
import static io.github.gametoolbox.benchmarks.chess.Pieces.PAWN;
import static io.github.gametoolbox.benchmarks.chess.Pieces.QUEEN;
import static io.github.gametoolbox.benchmarks.chess.Pieces.ROOK;

/**
 * Material and piece placement in hundredths of a pawn. Each piece has a value for the middle game and one for the ending,
 * and the two are blended by how many pieces are left.
 */
final class Evaluation {
    /** A knight or bishop counts 1, a rook 2 and a queen 4. */
    private static final int FULL_PHASE = 24;

    private static final int TEMPO = 10;

    /** By kind and square, for White. */
    private static final int[] MIDDLE = new int[7 * 64];

    private static final int[] ENDING = new int[7 * 64];

    static {
        for (int kind = PAWN; kind <= KING; kind++) {
            for (int square = 0; square < 64; square++) {
                int rank = square / 8;
                int fromSide = Math.min(square % 8, 7 - square % 8);
                int central = fromSide + Math.min(rank, 7 - rank);
                MIDDLE[kind * 64 + square] = middle(kind, rank, fromSide, central);
                ENDING[kind * 64 + square] = ending(kind, rank, central);
            }
        }
    }

    private Evaluation() {}

    /** {@code fromSide} runs from 0 on the outer files to 3, and {@code central} from 0 in a corner to 6. */
    private static int middle(int kind, int rank, int fromSide, int central) {
        return switch (kind) {
            case PAWN ->
                85
                        + (Math.min(rank, 3) - 1) * (fromSide * fromSide + 2 * fromSide - 2)
                        + (rank > 4 ? 25 * (rank - 4) : 0);
            case KNIGHT -> 280 + 11 * central + 3 * Math.min(rank, 5);
            case BISHOP -> 325 + 5 * central - (rank == 0 ? 15 : 0);
            case ROOK -> 470 + 5 * fromSide + (rank == 6 ? 20 : 0);
            case QUEEN -> 950 + 2 * central;
            default -> (fromSide == 1 ? 35 : fromSide == 0 ? 20 : 0) - 25 * Math.min(rank, 4);
        };
    }

    private static int ending(int kind, int rank, int central) {
        return switch (kind) {
            case PAWN -> 105 + 4 * (rank - 1) * (rank - 1);
            case KNIGHT -> 275 + 8 * central;
            case BISHOP -> 305 + 4 * central;
            case ROOK -> 530 + (rank == 6 ? 10 : 0);
            case QUEEN -> 950 + 6 * central;
            default -> 11 * central;
        };
    }

    /** How far the side to move is ahead. */
    static int of(Board board) {
        int middle = 0;
        int ending = 0;
        for (int kind = PAWN; kind <= KING; kind++) {
            long pieces = pieces(board, kind);
            for (long rest = pieces & board.white(); rest != 0; rest &= rest - 1) {
                middle += MIDDLE[kind * 64 + Squares.first(rest)];
                ending += ENDING[kind * 64 + Squares.first(rest)];
            }
            for (long rest = Long.reverseBytes(pieces & board.black()); rest != 0; rest &= rest - 1) {
                middle -= MIDDLE[kind * 64 + Squares.first(rest)];
                ending -= ENDING[kind * 64 + Squares.first(rest)];
            }
        }
        int phase = Math.min(
                FULL_PHASE,
                Long.bitCount(board.knights() | board.diagonal() | board.straight())
                        + Long.bitCount(board.straight())
                        + 2 * Long.bitCount(pieces(board, QUEEN)));
        int forWhite = (middle * phase + ending * (FULL_PHASE - phase)) / FULL_PHASE;
        return (board.whiteToMove() ? forWhite : -forWhite) + TEMPO;
    }

    private static long pieces(Board board, int kind) {
        return switch (kind) {
            case PAWN -> board.pawns();
            case KNIGHT -> board.knights();
            case BISHOP -> board.diagonal() & ~board.straight();
            case ROOK -> board.straight() & ~board.diagonal();
            case QUEEN -> board.diagonal() & board.straight();
            default -> board.kings();
        };
    }
}
