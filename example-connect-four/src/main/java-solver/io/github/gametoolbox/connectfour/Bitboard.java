package io.github.gametoolbox.connectfour;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridCell;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The same game as {@link ConnectFour}, with a bit for each cell (see {@link Layout}). It is still an immutable value.
 *
 * <p>A threat is a free cell that would complete a line of four. Nearly every question needs the threats, so each state
 * carries them: a move changes only those of the side that made it.
 */
public final class Bitboard implements GameState<Bitboard, Integer> {
    final Layout layout;

    /** The stones of the side to move, and those of both sides. */
    final long own;

    final long taken;

    final long ownThreats;
    final long theirThreats;
    private final boolean lost;

    private Bitboard(Layout layout, long own, long taken, long ownThreats, long theirThreats, boolean lost) {
        this.layout = layout;
        this.own = own;
        this.taken = taken;
        this.ownThreats = ownThreats;
        this.theirThreats = theirThreats;
        this.lost = lost;
    }

    public static Bitboard start(BoardSize size) {
        return new Bitboard(new Layout(size), 0, 0, 0, 0, false);
    }

    /** The same position as a plain one. */
    public static Bitboard of(ConnectFour plain) {
        Grid2D<Stone> board = plain.board();
        Layout layout = new Layout(new BoardSize(board.width(), board.height()));
        long own = 0;
        long theirs = 0;
        for (GridCell<Stone> cell : board.cells()) {
            long bit = 1L << (cell.x() * layout.stride() + board.height() - 1 - cell.y());
            own |= cell.value() == Stone.of(plain.turn()) ? bit : 0;
            theirs |= cell.value() == Stone.of(plain.turn().other()) ? bit : 0;
        }
        long free = layout.cells & ~(own | theirs);
        return new Bitboard(
                layout,
                own,
                own | theirs,
                layout.completions(own) & free,
                layout.completions(theirs) & free,
                layout.hasFour(theirs));
    }

    @Override
    public Side turn() {
        return stones() % 2 == 0 ? Side.FIRST : Side.SECOND;
    }

    @Override
    public List<Integer> moves() {
        int columns = 0;
        for (long rest = playable(); rest != 0; rest &= rest - 1) {
            columns |= 1 << layout.columnOf(rest);
        }
        return Columns.of(columns);
    }

    @Override
    public Bitboard play(Integer column) {
        long stone = playable() & layout.column(Objects.checkIndex(column, size().width()));
        if (stone == 0) {
            throw new IllegalArgumentException("Column " + column + " is full");
        }
        long free = free() ^ stone;
        long newThreats = layout.completions(own | stone) & free;
        boolean won = (ownThreats & stone) != 0;
        return new Bitboard(layout, theirs(), taken | stone, theirThreats & free, newThreats, won);
    }

    @Override
    public Outcome outcome() {
        if (lost) {
            return Outcome.win(turn().other());
        }
        return taken == layout.cells ? Outcome.DRAW : Outcome.ONGOING;
    }

    public BoardSize size() {
        return layout.size;
    }

    public int stones() {
        return Long.bitCount(taken);
    }

    public boolean isFull(int column) {
        return (free() & layout.column(column)) == 0;
    }

    /** An engine must keep to one size of board, because one key stands for different positions on different sizes. */
    Bitboard requireSize(BoardSize expected) {
        if (!size().equals(expected)) {
            throw new IllegalArgumentException("Expected a board of " + expected + ", but got one of " + size());
        }
        return this;
    }

    long theirs() {
        return taken ^ own;
    }

    long free() {
        return layout.cells ^ taken;
    }

    /** The lowest free cell of each column: adding the bottom row carries a bit up through the stones. */
    long playable() {
        return (taken + layout.bottomRow) & layout.cells;
    }

    boolean canWinAtOnce() {
        return (ownThreats & playable()) != 0;
    }

    /**
     * The playable cells after which the opponent cannot win at once. A playable threat must be blocked, two cannot be, and
     * the cell below a threat is never safe. Each {@code if...} mask is all ones or all zeros, which is faster than a branch.
     */
    long safeCells() {
        long forced = playable() & theirThreats;
        long ifForced = -forced >> 63;
        long ifForcedTwice = -(forced & (forced - 1)) >> 63;
        return (forced | (playable() & ~ifForced)) & ~ifForcedTwice & ~(theirThreats >>> 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bitboard that && own == that.own && taken == that.taken && size().equals(that.size());
    }

    @Override
    public int hashCode() {
        return Long.hashCode((own + taken) * 0x9E3779B97F4A7C15L);
    }

    /** The board from the top down, with X for the side that opened. */
    @Override
    public String toString() {
        long first = turn() == Side.FIRST ? own : theirs();
        StringBuilder text = new StringBuilder();
        for (int row = size().height() - 1; row >= 0; row--) {
            for (int column = 0; column < size().width(); column++) {
                long cell = 1L << (column * layout.stride() + row);
                text.append((taken & cell) == 0 ? '.' : (first & cell) != 0 ? 'X' : 'O');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
