package io.github.gametoolbox.benchmarks.montecarlo;

import static java.lang.Long.bitCount;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Side;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hex of up to 11x11 without the swap rule. The first side joins top and bottom, and the second left and right. A move is
 * a cell, counted row by row. Each side's stones are rows of bits, the second side's transposed, so that both run downwards.
 */
final class Hex implements GameState<Hex, Integer> {
    private final int size;
    private final int[] first;
    private final int[] second;
    private final byte[] empty;
    private final boolean won;

    private Hex(int size, int[] first, int[] second, byte[] empty, boolean won) {
        this.size = size;
        this.first = first;
        this.second = second;
        this.empty = empty;
        this.won = won;
    }

    static Hex start(int size) {
        byte[] cells = new byte[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) cell;
        }
        return new Hex(size, new int[size], new int[size], cells, false);
    }

    @Override
    public Side turn() {
        return (size * size - empty.length) % 2 == 0 ? Side.FIRST : Side.SECOND;
    }

    @Override
    public List<Integer> moves() {
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return (int) empty[index];
            }

            @Override
            public int size() {
                return empty.length;
            }
        };
    }

    @Override
    public Hex play(Integer cell) {
        int index = Arrays.binarySearch(empty, cell.byteValue());
        byte[] left = Arrays.copyOf(empty, empty.length - 1);
        System.arraycopy(empty, index + 1, left, index, left.length - index);
        boolean isFirst = turn() == Side.FIRST;
        int[] rows = (isFirst ? first : second).clone();
        rows[isFirst ? cell / size : cell % size] |= 1 << (isFirst ? cell % size : cell / size);
        return new Hex(size, isFirst ? rows : first, isFirst ? second : rows, left, joins(rows));
    }

    /** Floods from the top row. Cell x touches x and x + 1 in the row above, and x - 1 and x in the row below. */
    private static boolean joins(int[] rows) {
        for (int y = 1; y < rows.length; y++) {
            if ((rows[y] & (rows[y - 1] | rows[y - 1] >> 1)) == 0) {
                return false;
            }
        }
        int last = rows.length - 1;
        int[] reached = new int[rows.length];
        reached[0] = rows[0];
        for (int y = 1; y < last; ) {
            int touched = rows[y] & (reached[y - 1] | reached[y - 1] >> 1 | reached[y + 1] | reached[y + 1] << 1);
            int row = alongTheRow(touched, rows[y]);
            if (row == 0) {
                return false;
            }
            boolean grew = bitCount(row) > bitCount(reached[y]);
            reached[y] = row;
            y += grew && y > 1 && (rows[y - 1] & ~reached[y - 1] & (row | row << 1)) != 0 ? -1 : 1;
        }
        return (rows[last] & (reached[last - 1] | reached[last - 1] >> 1)) != 0;
    }

    private static int alongTheRow(int seeds, int stones) {
        int reached = seeds;
        for (int before = 0; before != reached; reached |= stones & (reached << 1 | reached >> 1)) {
            before = reached;
        }
        return reached;
    }

    @Override
    public Outcome outcome() {
        return won ? Outcome.win(turn().other()) : Outcome.ONGOING;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hex that && Arrays.equals(first, that.first) && Arrays.equals(second, that.second);
    }

    @Override
    public int hashCode() {
        return 1_000_003 * Arrays.hashCode(first) + Arrays.hashCode(second);
    }
}
