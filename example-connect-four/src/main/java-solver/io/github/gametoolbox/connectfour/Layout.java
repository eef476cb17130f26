package io.github.gametoolbox.connectfour;

/**
 * Where the cells of a board are in a {@code long}, and the geometry that follows from it.
 *
 * <pre>
 *  .  .  .  .  .  .  .     A column takes a stride of bits, from the bottom up. At least one on top is spare and
 *  5 13 21 29 37 45 53     never set, so a line that leaves the board runs into it and stops. Where the board
 *  4 12 20 28 36 44 52     allows it the stride is a byte, and reversing the bytes mirrors the board.
 *  3 11 19 27 35 43 51
 *  2 10 18 26 34 42 50     A shift moves every cell one step at once: by 1 up, by the stride right, and
 *  1  9 17 25 33 41 49     by one more or less than the stride along the diagonals.
 *  0  8 16 24 32 40 48
 * </pre>
 */
final class Layout {
    /**
     * With a longer step, a line of four would span more than 64 bits, and Java's shifts would wrap round. A board with such
     * a step is too narrow for the line anyway.
     */
    private static final int LONGEST_STEP = (Long.SIZE - 1) / 3;

    final BoardSize size;
    private final int stride;
    final long bottomRow;
    final long cells;

    /** The top row, and every second row below it. */
    final long upperRows;

    final Lines lines;

    private final byte[] columns = new byte[Long.SIZE];
    private final long firstColumn;

    Layout(BoardSize size) {
        this.size = size;
        this.stride = size.width() <= Byte.SIZE && size.height() < Byte.SIZE ? Byte.SIZE : size.height() + 1;
        long bottom = 0;
        for (int column = 0; column < size.width(); column++) {
            bottom |= 1L << (column * stride);
        }
        long upper = 0;
        for (int row = size.height() - 1; row >= 0; row -= 2) {
            upper |= bottom << row;
        }
        this.bottomRow = bottom;
        this.upperRows = upper;
        this.firstColumn = (1L << size.height()) - 1;
        this.cells = bottom * firstColumn;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            columns[bit] = (byte) (bit / stride);
        }
        this.lines = new Lines(cells, stride);
    }

    /** Both branches give the stride. The JIT compiler keeps only the one in use, and can then shift by a constant. */
    int stride() {
        return stride == Byte.SIZE ? Byte.SIZE : stride;
    }

    long column(int column) {
        return firstColumn << (column * stride());
    }

    /** The column of the lowest of some cells. */
    int columnOf(long someCells) {
        return columns[Long.numberOfTrailingZeros(someCells)];
    }

    /** The cells, free or not, that would complete a line of four with three of {@code stones}. */
    long completions(long stones) {
        long above = (stones << 1) & (stones << 2) & (stones << 3);
        return above | sidewaysCompletions(stones);
    }

    /** The same for level and slanting lines alone. */
    long sidewaysCompletions(long stones) {
        return completions(stones, stride()) | completions(stones, stride() - 1) | completions(stones, stride() + 1);
    }

    private static long completions(long stones, int step) {
        if (step > LONGEST_STEP) {
            return 0;
        }
        long before = stones << step;
        long after = stones >>> step;
        long twoBefore = before & (before << step);
        long twoAfter = after & (after >>> step);
        return (twoBefore & (after | stones << (3 * step))) | (twoAfter & (before | stones >>> (3 * step)));
    }

    boolean hasFour(long stones) {
        return (starts(stones, 1) | sidewaysStarts(stones)) != 0;
    }

    boolean hasSidewaysFour(long stones) {
        return sidewaysStarts(stones) != 0;
    }

    private long sidewaysStarts(long set) {
        return starts(set, stride()) | starts(set, stride() - 1) | starts(set, stride() + 1);
    }

    /** The cells of the level and slanting lines of four that lie within {@code set}. */
    long inSidewaysLines(long set) {
        return inLines(set, stride()) | inLines(set, stride() - 1) | inLines(set, stride() + 1);
    }

    /** The cells of the lines of four, in one direction, that lie within {@code set}. */
    static long inLines(long set, int step) {
        return spread(starts(set, step), step);
    }

    /** The first cell of each line of four, in one direction, that lies within {@code set}. */
    static long starts(long set, int step) {
        if (step > LONGEST_STEP) {
            return 0;
        }
        long pairs = set & (set >>> step);
        return pairs & (pairs >>> (2 * step));
    }

    /** The first cell of each line of four, in one direction, that meets {@code set}. It may leave the board. */
    static long meets(long set, int step) {
        long pairs = set | (set >>> step);
        return pairs | (pairs >>> (2 * step));
    }

    /** All cells of the lines that begin at {@code starts}. */
    static long spread(long starts, int step) {
        long pairs = starts | (starts << step);
        return pairs | (pairs << (2 * step));
    }

    /** In each column, the cells up to and including the lowest of {@code marks}; all of them if it has none. */
    long upToLowest(long marks) {
        long stops = marks | bottomRow << (stride() - 1);
        return (stops ^ (stops - bottomRow)) & cells;
    }

    /** The columns, with their spare bits, in reverse order. */
    long mirror(long bits) {
        if (stride == Byte.SIZE) {
            return Long.reverseBytes(bits) >>> (Long.SIZE - Byte.SIZE * size.width());
        }
        long mask = -1L >>> (Long.SIZE - stride());
        long mirrored = 0;
        long rest = bits;
        for (int left = size.width(); left > 0; left--) {
            mirrored = mirrored << stride() | (rest & mask);
            rest >>>= stride();
        }
        return mirrored;
    }
}
