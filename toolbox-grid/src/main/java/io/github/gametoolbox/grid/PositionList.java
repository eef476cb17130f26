package io.github.gametoolbox.grid;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Positions kept as cell indexes, in four bytes each. */
@SuppressWarnings("serial") // A plain list is written in its place.
final class PositionList extends ReadOnlyList<GridPosition> {
    private final int[] indexes;
    private final int width;

    private PositionList(int[] indexes, int width) {
        this.indexes = indexes;
        this.width = width;
    }

    static List<GridPosition> of(int[] indexes, int width) {
        return new PositionList(indexes, width);
    }

    static <T extends @Nullable Object> List<GridPosition> matching(Grid2D<T> grid, Predicate<? super T> match) {
        T[] cells = grid.storage();
        if (cells.length <= Long.SIZE) {
            return onBoard(bits(cells, 0, match), grid.width());
        }
        long[] words = new long[(cells.length + Long.SIZE - 1) / Long.SIZE];
        for (int word = 0; word < words.length; word++) {
            words[word] = bits(cells, word * Long.SIZE, match);
        }
        return of(ascending(words), grid.width());
    }

    /** A bit for each of up to 64 cells. The loop is this plain so that the JIT inlines it together with the test. */
    private static <T extends @Nullable Object> long bits(T[] cells, int first, Predicate<? super T> match) {
        long bits = 0;
        for (int i = first, end = Math.min(cells.length, first + Long.SIZE); i < end; i++) {
            bits |= (match.test(cells[i]) ? 1L : 0L) << i;
        }
        return bits;
    }

    /** Rules ask for the positions on a small board at every turn, and read them all. */
    private static List<GridPosition> onBoard(long cells, int width) {
        Object[] positions = new Object[Long.bitCount(cells)];
        int inverse = (1 << 16) / width + 1; // It takes the place of a division, and is exact for numbers this small.
        long rest = cells;
        for (int i = 0; i < positions.length; i++, rest &= rest - 1) {
            int index = Long.numberOfTrailingZeros(rest);
            int y = (index * inverse) >> 16;
            positions[i] = Positions.at(index - y * width, y);
        }
        return new FixedList<>(positions);
    }

    private static int[] ascending(long[] words) {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        int[] indexes = new int[count];
        for (int word = 0, i = 0; word < words.length; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                indexes[i++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return indexes;
    }

    @Override
    public int size() {
        return indexes.length;
    }

    @Override
    public GridPosition get(int index) {
        checkIndex(index, "positions");
        int y = indexes[index] / width;
        return new GridPosition(indexes[index] - y * width, y);
    }

    @Override
    public Iterator<GridPosition> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < indexes.length;
            }

            @Override
            public GridPosition next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return get(next++);
            }
        };
    }
}
