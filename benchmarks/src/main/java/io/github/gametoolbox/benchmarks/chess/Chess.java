package io.github.gametoolbox.benchmarks.chess;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game of chess, in which White is the first side. Fifty moves, a third repetition and a lack of material draw at once,
 * with no claim. The state holds the positions since the last capture or pawn move, and they count for {@code equals}.
 */
public final class Chess implements GameState<Chess, Move> {
    public static final Chess START = of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");

    private static final int FIFTY_MOVES = 100;

    private final Board board;
    private final int clock;

    /** The state before, unless no earlier position can come again. */
    private final @Nullable Chess previous;

    private final int historyHash;
    private final long checkers;
    private final int occurrences;
    private final Outcome outcome;

    private Chess(Board board, int clock, @Nullable Chess previous) {
        this.board = board;
        this.clock = clock;
        this.previous = previous;
        historyHash = 31 * (previous == null ? clock : previous.historyHash) + Long.hashCode(board.hash());
        checkers = board.checkers();
        occurrences = earlierOccurrences() + 1;
        if (!legalMoves().any()) {
            outcome = isCheck() ? Outcome.win(board.whiteToMove() ? Side.SECOND : Side.FIRST) : Outcome.DRAW;
        } else {
            outcome =
                    clock >= FIFTY_MOVES || occurrences >= 3 || board.lacksMaterial() ? Outcome.DRAW : Outcome.ONGOING;
        }
    }

    /**
     * Reads a position in FEN, which may end after any field from the side to move on.
     *
     * @throws IllegalArgumentException if it is not one
     */
    public static Chess of(String fen) {
        Fen parsed = Fen.parse(fen);
        return new Chess(parsed.board(), parsed.clock(), null);
    }

    private int earlierOccurrences() {
        for (Chess earlier = previous; earlier != null; earlier = earlier.previous) {
            if (earlier.board.hash() == board.hash() && earlier.board.equals(board)) {
                return earlier.occurrences;
            }
        }
        return 0;
    }

    @Override
    public Side turn() {
        return board.whiteToMove() ? Side.FIRST : Side.SECOND;
    }

    @Override
    public List<Move> moves() {
        return legalMoves().all();
    }

    @Override
    public Chess play(Move move) {
        boolean forGood = (board.pawns() & 1L << move.from()) != 0 || (board.occupied() & 1L << move.to()) != 0;
        return forGood ? new Chess(board.play(move), 0, null) : new Chess(board.play(move), clock + 1, this);
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    Board board() {
        return board;
    }

    LegalMoves legalMoves() {
        return new LegalMoves(board, checkers);
    }

    boolean isCheck() {
        return checkers != 0;
    }

    boolean isRepeat() {
        return occurrences > 1;
    }

    /** The other side's turn, with no history, since a position that comes again by a pass is no repetition. */
    Chess pass() {
        return new Chess(board.pass(), clock, null);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Chess that
                        && historyHash == that.historyHash
                        && clock == that.clock
                        && board.equals(that.board)
                        && Objects.equals(previous, that.previous));
    }

    @Override
    public int hashCode() {
        return historyHash;
    }

    /** The position in FEN, with 1 as the move number. */
    @Override
    public String toString() {
        return new Fen(board, clock).toString();
    }
}
