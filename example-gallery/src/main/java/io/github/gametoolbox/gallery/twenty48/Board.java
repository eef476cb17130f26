package io.github.gametoolbox.gallery.twenty48;

import io.github.gametoolbox.gallery.twenty48.Move.Slide;
import java.util.stream.IntStream;

/**
 * Four by four tiles. A cell holds a rank: 0 if it is empty, 1 for a 2, 2 for a 4, and so on. A line is a row or a column,
 * starting at the wall that its tiles slide to.
 *
 * @param ranks four bits for each cell, row by row from the lowest; a line has four ranks in the same way
 */
public record Board(long ranks) {
    static final Board EMPTY = new Board(0);
    static final int SIZE = 4;
    public static final int CELLS = SIZE * SIZE;

    /** The number of different lines. They are few enough to work out all that matters about each in advance. */
    static final int LINES = 1 << (4 * SIZE);

    private static final int[] SLID = IntStream.range(0, LINES).map(Board::slid).toArray();

    static int rank(long ranks, int index) {
        return (int) (ranks >>> (4 * index)) & 15;
    }

    /** Closes the gaps. Two equal tiles merge into one of the next rank, which does not merge again in this slide. */
    private static int slid(int line) {
        int result = 0;
        int tiles = 0;
        int mergeable = 0;
        for (int i = 0; i < SIZE; i++) {
            int rank = rank(line, i);
            if (rank != 0 && rank == mergeable) {
                result += 1 << (4 * (tiles - 1));
                mergeable = 0;
            } else if (rank != 0) {
                result += rank << (4 * tiles++);
                mergeable = rank;
            }
        }
        return result;
    }

    /** The cell that lies some steps from the wall, in one of the four lines. */
    private static int cell(Slide slide, int line, int steps) {
        return switch (slide) {
            case LEFT -> SIZE * line + steps;
            case RIGHT -> SIZE * line + SIZE - 1 - steps;
            case UP -> SIZE * steps + line;
            case DOWN -> SIZE * (SIZE - 1 - steps) + line;
        };
    }

    public int rank(int cell) {
        return rank(ranks, cell);
    }

    int line(Slide slide, int number) {
        int line = 0;
        for (int steps = 0; steps < SIZE; steps++) {
            line |= rank(cell(slide, number, steps)) << (4 * steps);
        }
        return line;
    }

    public Board slide(Slide slide) {
        long result = 0;
        for (int number = 0; number < SIZE; number++) {
            int line = SLID[line(slide, number)];
            for (int steps = 0; steps < SIZE; steps++) {
                result |= (long) rank(line, steps) << (4 * cell(slide, number, steps));
            }
        }
        return new Board(result);
    }

    /** Whether some tile has an empty cell or an equal tile beside it, on the side of that wall. */
    boolean canSlide(Slide slide) {
        long beside = switch (slide) {
            case LEFT -> ranks << 4;
            case RIGHT -> ranks >>> 4;
            case UP -> ranks << 16;
            case DOWN -> ranks >>> 16;
        };
        long awayFromTheWall = switch (slide) {
            case LEFT -> 0x1110_1110_1110_1110L;
            case RIGHT -> 0x0111_0111_0111_0111L;
            case UP -> 0x1111_1111_1111_0000L;
            case DOWN -> 0x0000_1111_1111_1111L;
        };
        return (filled(ranks) & ~(filled(beside) & filled(ranks ^ beside)) & awayFromTheWall) != 0;
    }

    /** The lowest bit of each cell says whether any of its four bits is set. */
    private static long filled(long ranks) {
        return ranks | ranks >>> 1 | ranks >>> 2 | ranks >>> 3;
    }

    /** Puts a tile on an empty cell. */
    public Board with(int cell, int rank) {
        return new Board(ranks | (long) rank << (4 * cell));
    }

    public int highestRank() {
        int highest = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            highest = Math.max(highest, rank(cell));
        }
        return highest;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < CELLS; cell++) {
            text.append(cell > 0 && cell % SIZE == 0 ? "\n" : "");
            text.append("%5s".formatted(rank(cell) == 0 ? "." : 1 << rank(cell)));
        }
        return text.toString();
    }
}
