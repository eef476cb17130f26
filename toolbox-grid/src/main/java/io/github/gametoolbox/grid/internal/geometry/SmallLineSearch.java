package io.github.gametoolbox.grid.internal.geometry;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first matching line on a board of up to 64 cells. Bit i of a {@code long} says whether cell i matches.
 *
 * <p>On so few cells, testing every cell is cheaper than the mispredicted branches of stopping early. So lines are
 * found with shifts, not branches. Each round keeps a cell's bit only if the next cell in the line's direction still
 * has its bit. After n - 1 rounds, the bits that are left are the starts of the lines of n:
 *
 * <pre>
 * matching   going right, 2 long   3 long
 * 1 1 1 .        1 1 . .           1 . . .
 * . . 1 1        . . 1 .           . . . .
 * </pre>
 */
public final class SmallLineSearch {
    private static final int FEW_CELLS = 16;
    private static final int FEW_OBJECTS = 4;

    private SmallLineSearch() {}

    /** The longest shift is width + 1, which must stay below 64. */
    public static boolean suits(int cells, int width, int length) {
        return cells <= Long.SIZE && width < Long.SIZE - 1 && length >= 1 && length <= cells;
    }

    public static <T extends @Nullable Object> int first(T[] cells, int width, int length, Predicate<? super T> match) {
        long matching = cells.length <= FEW_CELLS ? askingEach(cells, match) : matching(cells, match);
        long firstColumn = 0;
        for (int i = 0; i < cells.length; i += width) {
            firstColumn |= 1L << i;
        }
        long roomAtRight = ~(firstColumn << (width - 1));
        long right = matching;
        long down = matching;
        long downRight = matching;
        long upRight = matching;
        for (int i = 1; i < length; i++) {
            right &= (right >>> 1) & roomAtRight;
            down &= down >>> width;
            downRight &= (downRight >>> (width + 1)) & roomAtRight;
            upRight &= (upRight << (width - 1)) & roomAtRight;
        }
        if ((right | down | downRight | upRight) == 0) {
            return Heading.NO_LINE;
        }
        if (right != 0) {
            return Heading.RIGHT.line(Long.numberOfTrailingZeros(right));
        }
        if (down != 0) {
            return Heading.DOWN.line(Long.numberOfTrailingZeros(down));
        }
        return downRight != 0
                ? Heading.DOWN_RIGHT.line(Long.numberOfTrailingZeros(downRight))
                : Heading.UP_RIGHT.line(Long.numberOfTrailingZeros(upRight));
    }

    private static <T extends @Nullable Object> long askingEach(T[] cells, Predicate<? super T> match) {
        long matching = 0;
        for (int i = cells.length - 1; i >= 0; i--) {
            matching = 2 * matching + (match.test(cells[i]) ? 1 : 0);
        }
        return matching;
    }

    /**
     * A call of the predicate costs as much as comparing a dozen cells. So for the first few different objects, it is
     * called once, and its answer is used for every cell that holds that object.
     */
    private static <T extends @Nullable Object> long matching(T[] cells, Predicate<? super T> match) {
        long matching = 0;
        long unknown = -1L >>> (Long.SIZE - cells.length);
        for (int asked = 0; unknown != 0; asked++) {
            T value = cells[Long.numberOfTrailingZeros(unknown)];
            long same = asked < FEW_OBJECTS ? holding(cells, value) : Long.lowestOneBit(unknown);
            matching |= match.test(value) ? same : 0;
            unknown &= ~same;
        }
        return matching;
    }

    @SuppressWarnings("ReferenceEquality") // Only the very same object is sure to get the same answer.
    private static <T extends @Nullable Object> long holding(T[] cells, T value) {
        long bits = 0;
        for (int i = cells.length - 1; i >= 0; i--) {
            bits = 2 * bits + (cells[i] == value ? 1 : 0);
        }
        return bits;
    }
}
