package io.github.gametoolbox.gallery.reversi;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of Reversi. A move is a cell, from 0 for a1 to 63 for h8, row by row, or {@link #PASS}. A set of cells is a
 * {@code long} with one bit for each.
 */
public final class Reversi implements GameState<Reversi, Integer> {
    /** The only move of a side that can flip nothing. */
    public static final int PASS = 64;

    /** Black, who opens, has e4 and d5. White has d4 and e5. */
    public static final Reversi START = of(1L << 28 | 1L << 35, 1L << 27 | 1L << 36, Side.FIRST);

    private static final List<Integer> ONLY_PASS = List.of(PASS);

    private final long own;
    private final long other;
    private final Side turn;

    /** Found once, since both {@link #outcome()} and {@link #moves()} need it. */
    private final long playable;

    private Reversi(long own, long other, Side turn) {
        this.own = own;
        this.other = other;
        this.turn = turn;
        this.playable = Discs.playable(own, other);
    }

    /** Sets up a position from the discs of the side to move, and those of the other side. */
    public static Reversi of(long own, long other, Side turn) {
        if ((own & other) != 0) {
            throw new IllegalArgumentException("Both sides have cell " + Long.numberOfTrailingZeros(own & other));
        }
        return new Reversi(own, other, turn);
    }

    @Override
    public Side turn() {
        return turn;
    }

    @Override
    public List<Integer> moves() {
        return playable == 0 ? ONLY_PASS : Cells.of(playable);
    }

    @Override
    public Reversi play(Integer cell) {
        if (cell == PASS) {
            return new Reversi(/* own= */ other, /* other= */ own, turn.other());
        }
        long flipped = Discs.flipped(own, other, cell);
        return new Reversi(other ^ flipped, own | flipped | 1L << cell, turn.other());
    }

    /** The game ends when neither side can move. Cells that are still empty count for the winner. */
    @Override
    public Outcome outcome() {
        if (playable != 0 || (empty() != 0 && Discs.playable(other, own) != 0)) {
            return Outcome.ONGOING;
        }
        int black = Long.bitCount(discs(Side.FIRST));
        int white = Long.bitCount(discs(Side.SECOND));
        int blacksPoints = black > white ? 64 - white : black < white ? black : 32;
        return Outcome.points(blacksPoints, 64 - blacksPoints);
    }

    /** The cells that a side holds. */
    public long discs(Side side) {
        return side == turn ? own : other;
    }

    /** The cells that nobody holds. */
    public long empty() {
        return ~(own | other);
    }

    long own() {
        return own;
    }

    long other() {
        return other;
    }

    long playable() {
        return playable;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Reversi that && own == that.own && other == that.other && turn == that.turn;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash());
    }

    /** Multiplying by a large odd number spreads each bit upwards, and the rotation brings the top bits back down. */
    long hash() {
        long mixed = Long.rotateLeft(own * 0x9E3779B97F4A7C15L, 29) + other;
        return Long.rotateLeft(mixed * 0xBF58476D1CE4E5B9L, 29) * 0x94D049BB133111EBL + (turn == Side.FIRST ? 0 : 1);
    }

    /** The 64 cells, with X for Black and O for White, and then the side to move. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (long cell = 1; cell != 0; cell <<= 1) {
            text.append((empty() & cell) != 0 ? '-' : (discs(Side.FIRST) & cell) != 0 ? 'X' : 'O');
        }
        return text + (turn == Side.FIRST ? " X" : " O");
    }
}
