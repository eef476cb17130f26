package io.github.gametoolbox.benchmarks.chess;

import static io.github.gametoolbox.benchmarks.chess.Pieces.KNIGHT;
import static io.github.gametoolbox.benchmarks.chess.Pieces.NONE;
import static io.github.gametoolbox.benchmarks.chess.Pieces.QUEEN;

import java.util.ArrayList;
import java.util.List;

/** Finds the legal moves from the checks and pins, without trying any. */
final class LegalMoves {
    private static final long THIRD_RANK = 0xFFL << 16;

    /** Every move that is no promotion, by its code. */
    private static final Move[] PLAIN = new Move[64 * 64];

    static {
        for (int code = 0; code < PLAIN.length; code++) {
            PLAIN[code] = new Move(code / 64, code % 64, NONE);
        }
    }

    private final Board board;
    private final boolean white;
    private final long own;
    private final long occupied;
    private final int king;
    private final long checkers;
    private final long pinned;

    /** Where a piece other than the king may go: in check, only onto the checker or into its way. */
    private final long allowed;

    LegalMoves(Board board, long checkers) {
        this.board = board;
        this.checkers = checkers;
        white = board.whiteToMove();
        own = board.side(white);
        occupied = board.occupied();
        king = board.king(white);
        pinned = pinned();
        allowed = switch (Long.bitCount(checkers)) {
            case 0 -> ~own;
            case 1 -> checkers | Squares.between(king, Squares.first(checkers));
            default -> 0;
        };
    }

    boolean any() {
        for (long rest = own ^ 1L << king; rest != 0; rest &= rest - 1) {
            if (targets(Squares.first(rest)) != 0) {
                return true;
            }
        }
        // A king that can castle can also take one step.
        return kingSteps(-1) != 0 || board.takersInPassing(board.enPassant()) != 0;
    }

    List<Move> all() {
        List<Move> moves = collect(new ArrayList<>(48), -1, KNIGHT);
        for (long rest = checkers == 0 ? board.castling() & own : 0; rest != 0; rest &= rest - 1) {
            int rook = Squares.first(rest);
            int step = rook > king ? 1 : -1;
            if ((Squares.between(king, rook) & occupied) == 0 && isSafe(king + step) && isSafe(king + 2 * step)) {
                moves.add(PLAIN[king * 64 + king + 2 * step]);
            }
        }
        return moves;
    }

    /** The captures and promotions, where a pawn becomes only a queen. */
    List<Move> noisy() {
        return collect(new ArrayList<>(), occupied, QUEEN);
    }

    private List<Move> collect(List<Move> moves, long wanted, int leastPromotion) {
        for (long rest = own; rest != 0; rest &= rest - 1) {
            int from = Squares.first(rest);
            long targets = from == king ? kingSteps(wanted) : targets(from);
            boolean promotes = (board.pawns() & 1L << from) != 0 && (targets & Squares.END_RANKS) != 0;
            for (targets &= promotes ? -1 : wanted; targets != 0; targets &= targets - 1) {
                int to = Squares.first(targets);
                if (promotes) {
                    for (int kind = QUEEN; kind >= leastPromotion; kind--) {
                        moves.add(new Move(from, to, kind));
                    }
                } else {
                    moves.add(PLAIN[from * 64 + to]);
                }
            }
        }
        for (long rest = board.takersInPassing(board.enPassant()); rest != 0; rest &= rest - 1) {
            moves.add(PLAIN[Squares.first(rest) * 64 + Squares.first(board.enPassant())]);
        }
        return moves;
    }

    private long targets(int from) {
        long bit = 1L << from;
        long targets;
        if ((board.pawns() & bit) != 0) {
            long step = ahead(bit);
            targets = step | ahead(step & (white ? THIRD_RANK : Long.reverseBytes(THIRD_RANK)));
            targets |= Squares.pawnAttacks(bit, white) & occupied;
        } else if ((board.knights() & bit) != 0) {
            targets = Squares.knightAttacks(from);
        } else {
            targets = ((board.diagonal() & bit) != 0 ? Squares.bishopAttacks(from, occupied) : 0)
                    | ((board.straight() & bit) != 0 ? Squares.rookAttacks(from, occupied) : 0);
        }
        return targets & allowed & ((pinned & bit) == 0 ? -1 : Squares.rayThrough(king, from));
    }

    private long ahead(long pawn) {
        return (white ? pawn << 8 : pawn >>> 8) & ~occupied;
    }

    private long kingSteps(long wanted) {
        long steps = 0;
        for (long rest = Squares.kingAttacks(king) & ~own & wanted; rest != 0; rest &= rest - 1) {
            if (isSafe(Squares.first(rest))) {
                steps |= Long.lowestOneBit(rest);
            }
        }
        return steps;
    }

    private boolean isSafe(int square) {
        return board.attackers(square, !white, occupied ^ 1L << king) == 0;
    }

    private long pinned() {
        long enemy = occupied ^ own;
        long aiming = enemy
                & ((Squares.bishopAttacks(king, enemy) & board.diagonal())
                        | (Squares.rookAttacks(king, enemy) & board.straight()));
        long found = 0;
        for (; aiming != 0; aiming &= aiming - 1) {
            long shield = Squares.between(king, Squares.first(aiming)) & own;
            found |= Long.bitCount(shield) == 1 ? shield : 0;
        }
        return found;
    }
}
