package io.github.gametoolbox.benchmarks.chess;

import static io.github.gametoolbox.benchmarks.chess.Pieces.BISHOP;
import static io.github.gametoolbox.benchmarks.chess.Pieces.KING;
import static io.github.gametoolbox.benchmarks.chess.Pieces.KNIGHT;
import static io.github.gametoolbox.benchmarks.chess.Pieces.NONE;
import static io.github.gametoolbox.benchmarks.chess.Pieces.PAWN;
import static io.github.gametoolbox.benchmarks.chess.Pieces.QUEEN;
import static io.github.gametoolbox.benchmarks.chess.Pieces.ROOK;

import java.util.SplittableRandom;

/**
 * All that must be the same for a position to count as repeated.
 *
 * @param diagonal the bishops and queens
 * @param straight the rooks and queens
 * @param castling the corners whose rooks may still castle
 * @param enPassant the square on which a pawn can legally be taken in passing, if any
 * @param hash the Zobrist hash of the rest
 */
record Board(
        long white,
        long black,
        long pawns,
        long knights,
        long diagonal,
        long straight,
        boolean whiteToMove,
        long castling,
        long enPassant,
        long hash) {

    /** By colour, kind and square. The kind NONE stands for castling with White, and for en passant with Black. */
    private static final long[] KEYS = new SplittableRandom(1).longs(2 * 8 * 64).toArray();

    private static final long BLACK_TO_MOVE = KEYS[KEYS.length - 1];

    static final Board EMPTY = new Board(0, 0, 0, 0, 0, 0, true, 0, 0, 0);

    long occupied() {
        return white | black;
    }

    long side(boolean isWhite) {
        return isWhite ? white : black;
    }

    long kings() {
        return occupied() & ~(pawns | knights | diagonal | straight);
    }

    int king(boolean isWhite) {
        return Squares.first(kings() & side(isWhite));
    }

    int kindAt(int square) {
        long bit = 1L << square;
        if ((occupied() & bit) == 0) {
            return NONE;
        } else if ((pawns & bit) != 0) {
            return PAWN;
        } else if ((knights & bit) != 0) {
            return KNIGHT;
        } else if ((diagonal & bit) != 0) {
            return (straight & bit) != 0 ? QUEEN : BISHOP;
        }
        return (straight & bit) != 0 ? ROOK : KING;
    }

    /** The kind of piece that a move takes. */
    int victim(Move move) {
        return enPassant == 1L << move.to() && kindAt(move.from()) == PAWN ? PAWN : kindAt(move.to());
    }

    /** The pieces of one side that would attack a square if the given squares were the occupied ones. */
    long attackers(int square, boolean byWhite, long occupied) {
        return side(byWhite)
                & occupied
                & ((Squares.pawnAttacks(1L << square, !byWhite) & pawns)
                        | (Squares.knightAttacks(square) & knights)
                        | (Squares.kingAttacks(square) & kings())
                        | (Squares.bishopAttacks(square, occupied) & diagonal)
                        | (Squares.rookAttacks(square, occupied) & straight));
    }

    /** The pieces that give check to the side to move. */
    long checkers() {
        return attackers(king(whiteToMove), !whiteToMove, occupied());
    }

    /** The pawns that can take on a square in passing, and leave their king safe. */
    long takersInPassing(long target) {
        long victim = whiteToMove ? target >>> 8 : target << 8;
        long takers = 0;
        long near = Squares.pawnAttacks(target, !whiteToMove) & pawns & side(whiteToMove);
        for (; near != 0; near &= near - 1) {
            long pawn = Long.lowestOneBit(near);
            if (attackers(king(whiteToMove), !whiteToMove, occupied() ^ pawn ^ victim ^ target) == 0) {
                takers |= pawn;
            }
        }
        return takers;
    }

    /** Whether no mate is possible: there is at most one knight, or there are only bishops on squares of one colour. */
    boolean lacksMaterial() {
        if ((pawns | straight) != 0) {
            return false;
        }
        return knights == 0
                ? (diagonal & Squares.DARK) == 0 || (diagonal & ~Squares.DARK) == 0
                : Long.bitCount(knights | diagonal) == 1;
    }

    Board play(Move move) {
        int from = move.from();
        int to = move.to();
        int kind = kindAt(from);
        int victim = kindAt(to);
        Board next = this;
        if (victim != NONE) {
            next = toggled(!whiteToMove, victim, 1L << to);
        } else if (kind == PAWN && enPassant == 1L << to) {
            next = toggled(!whiteToMove, PAWN, 1L << (to ^ 8));
        } else if (kind == KING && Math.abs(to - from) == 2) {
            next = toggled(whiteToMove, ROOK, 1L << (to > from ? to + 1 : to - 2) | 1L << ((from + to) / 2));
        }
        long ends = 1L << from | 1L << to;
        next = move.promotion() == NONE
                ? next.toggled(whiteToMove, kind, ends)
                : next.toggled(whiteToMove, PAWN, 1L << from).toggled(whiteToMove, move.promotion(), 1L << to);
        long lost = kind == KING ? ends | 0xFFL << (whiteToMove ? 0 : 56) : ends;
        next = next.with(!whiteToMove, castling & ~lost, 0);
        return kind == PAWN && Math.abs(to - from) == 16 ? next.afterDoubleStepOver((from + to) / 2) : next;
    }

    Board pass() {
        return with(!whiteToMove, castling, 0);
    }

    Board afterDoubleStepOver(int square) {
        return takersInPassing(1L << square) == 0 ? this : with(whiteToMove, castling, 1L << square);
    }

    /** Takes a piece off those of the squares where it stands, and puts one on the others. */
    Board toggled(boolean isWhite, int kind, long squares) {
        return new Board(
                isWhite ? white ^ squares : white,
                isWhite ? black : black ^ squares,
                kind == PAWN ? pawns ^ squares : pawns,
                kind == KNIGHT ? knights ^ squares : knights,
                kind == BISHOP || kind == QUEEN ? diagonal ^ squares : diagonal,
                kind == ROOK || kind == QUEEN ? straight ^ squares : straight,
                whiteToMove,
                castling,
                enPassant,
                hash ^ keys(isWhite, kind, squares));
    }

    Board with(boolean whiteNext, long corners, long target) {
        long change = (whiteNext == whiteToMove ? 0 : BLACK_TO_MOVE)
                ^ keys(true, NONE, castling ^ corners)
                ^ keys(false, NONE, enPassant ^ target);
        return new Board(white, black, pawns, knights, diagonal, straight, whiteNext, corners, target, hash ^ change);
    }

    private static long keys(boolean isWhite, int kind, long squares) {
        long keys = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            keys ^= KEYS[(isWhite ? kind : 8 + kind) * 64 + Squares.first(rest)];
        }
        return keys;
    }
}
