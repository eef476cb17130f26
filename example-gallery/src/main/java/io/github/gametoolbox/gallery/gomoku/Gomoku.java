package io.github.gametoolbox.gallery.gomoku;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules of Gomoku: five or more in a row win. A move is an empty cell, numbered row by row from 0. */
public final class Gomoku implements GameState<Gomoku, Integer> {
    /** The width and the height of the board. */
    public static final int SIZE = 15;

    static final int CELLS = SIZE * SIZE;

    /** The empty board, with Black to move. */
    public static final Gomoku START =
            new Gomoku(new long[Lines.WORDS], new long[Lines.WORDS], Side.FIRST, 0, -1, 0, Outcome.ONGOING);

    /** Java shares the boxes of small numbers only. */
    private static final Integer[] BOXED = IntStream.range(0, CELLS).boxed().toArray(Integer[]::new);

    /** A Zobrist hash is the exclusive or of a random number for each stone. */
    private static final long[] ZOBRIST =
            IntStream.rangeClosed(1, 2 * CELLS).mapToLong(Gomoku::random).toArray();

    // The stones of the side to move and of the other side, as Lines lays them out. The arrays never change.
    private final long[] own;
    private final long[] other;
    private final Side turn;
    private final int stones;
    private final int lastMove;
    private final long hash;
    private final Outcome outcome;

    private Gomoku(long[] own, long[] other, Side turn, int stones, int lastMove, long hash, Outcome outcome) {
        this.own = own;
        this.other = other;
        this.turn = turn;
        this.stones = stones;
        this.lastMove = lastMove;
        this.hash = hash;
        this.outcome = outcome;
    }

    /** The n-th number of {@code new SplittableRandom(0)}, a class that the browser lacks. */
    private static long random(int n) {
        long bits = n * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    @Override
    public Side turn() {
        return turn;
    }

    @Override
    public List<Integer> moves() {
        Integer[] moves = new Integer[CELLS - stones];
        int count = 0;
        // The rows come first, and they hold every cell once.
        for (int word = 0; count < moves.length; word++) {
            for (long bits = empty(word); bits != 0 && count < moves.length; bits &= bits - 1) {
                moves[count++] = BOXED[Lines.firstCell(word, bits)];
            }
        }
        return Arrays.asList(moves);
    }

    @Override
    public Gomoku play(Integer cell) {
        long[] placed = own.clone();
        boolean five = false;
        for (int direction = 0; direction < Lines.DIRECTIONS; direction++) {
            int place = Lines.place(cell, direction);
            placed[place / 64] |= 1L << place;
            five |= Lines.fives(placed[place / 64]) != 0;
        }
        long stone = ZOBRIST[turn == Side.FIRST ? cell : CELLS + cell];
        Outcome next = five ? Outcome.win(turn) : stones + 1 == CELLS ? Outcome.DRAW : Outcome.ONGOING;
        return new Gomoku(other, placed, turn.other(), stones + 1, cell, ~hash ^ stone, next);
    }

    @Override
    public Outcome outcome() {
        return outcome;
    }

    /** The side whose stone is on a cell, if any. */
    public Optional<Side> stoneAt(int cell) {
        int place = Lines.place(cell, 0);
        if ((empty(place / 64) & 1L << place) != 0) {
            return Optional.empty();
        }
        return Optional.of((own[place / 64] & 1L << place) != 0 ? turn : turn.other());
    }

    /** The cell of the newest stone, or -1 on the empty board. */
    int lastMove() {
        return lastMove;
    }

    /** The same stones with the other side to move, which the rules do not allow. */
    Gomoku passed() {
        return new Gomoku(/* own= */ other, /* other= */ own, turn.other(), stones, lastMove, ~hash, outcome);
    }

    /** What the side to move has on the lines of one word. */
    Shapes own(int word) {
        return new Shapes(own[word], empty(word));
    }

    /** What the other side has there. */
    Shapes other(int word) {
        return new Shapes(other[word], empty(word));
    }

    private long empty(int word) {
        return Lines.onBoard(word) & ~(own[word] | other[word]);
    }

    long hash() {
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Gomoku that
                && hash == that.hash
                && turn == that.turn
                && Arrays.equals(own, that.own)
                && Arrays.equals(other, that.other);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash * 0x9E3779B97F4A7C15L);
    }

    /** The rows, with X for Black and O for White. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < CELLS; cell++) {
            text.append(cell % SIZE == 0 ? "\n" : "");
            text.append(
                    stoneAt(cell).map(side -> side == Side.FIRST ? 'X' : 'O').orElse('.'));
        }
        return text.toString();
    }
}
