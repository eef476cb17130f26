package io.github.gametoolbox.grid;

import io.github.gametoolbox.grid.internal.geometry.LineSearch;
import io.github.gametoolbox.grid.internal.geometry.SmallLineSearch;
import io.github.gametoolbox.grid.internal.text.Sketch;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of cells with a fixed size. x grows to the right and y downwards, from (0, 0).
 *
 * <p>A grid has from 1 to 500,000,000 cells, and each may hold null. Every list that it returns is unmodifiable, and
 * later changes to the grid do not show in it. Copies are shallow: they have their own cells, holding the same objects.
 *
 * <p>Grids are equal when their sizes and cells are. If a grid is part of a game state or is a map's key, do not
 * change it in place: make a changed copy with {@link #with(int, int, Object) with}. Many threads may read a grid as
 * long as none changes it.
 *
 * <p>A grid is serializable if its values are, and so are the lists that it returns. A value must not refer back to its
 * grid, except through an object that holds the grid and is written first, such as a level. That object must not be a
 * record: Java reads a reference back to a record as null.
 *
 * <p>{@link GridText} reads and prints grids, {@link Symmetry} rotates and flips them, {@link Grids} cuts and joins them,
 * and {@link Terrain} finds areas and paths on them.
 *
 * @param <T> the type of the cells' values
 * @serial exclude
 */
@SuppressWarnings({
    "InvalidBlockTag", // Javadoc takes the tag "serial" on a class too.
    "InconsistentHashCode" // The sum follows from the cells.
})
public final class Grid2D<T extends @Nullable Object> implements Iterable<GridCell<T>>, Serializable {
    private static final long serialVersionUID = 1;

    /** Low enough that the number of lines, up to four for each cell, fits an int. */
    static final int MAX_CELLS = 500_000_000;

    /** A larger grid is a map, whose cells are set far more often than it is hashed. It keeps no {@link #sum}. */
    private static final int MAX_CELLS_TO_FOLLOW = 1024;

    private final transient int width;

    /**
     * The index of each row's first cell. Copies of a grid share this array. {@link #get} checks y against its length,
     * so the JIT can drop the array's own bounds check.
     */
    private final transient int[] rowStarts;

    /** Row by row. At run time always an {@code Object[]}, so it must never reach a caller. */
    private final transient T[] cells;

    /**
     * The sum of the cells' {@link #term}s, or 0 if it is not known. A search hashes every board, and each differs from the last in
     * a few cells. So once known, the sum follows the changes, as long as no value can change its own hash code. Readers may
     * race to set it, since they all find the same.
     */
    private transient int sum;

    /**
     * Creates a grid with the same value in every cell.
     *
     * <p>All cells share that <em>one object</em>. For mutable values, such as a list in each cell, use
     * {@link #generate}.
     *
     * @param width the number of columns
     * @param height the number of rows
     * @param fill the value of every cell
     * @throws IllegalArgumentException if a side is below 1, or there would be more than 500,000,000 cells
     */
    public Grid2D(int width, int height, T fill) {
        this(Grid2D.<T>allocate(width, height), width, height);
        Arrays.fill(cells, fill);
    }

    Grid2D(T[] cells, int width, int height) {
        this(cells, width, new int[height]);
        for (int y = 0; y < height; y++) {
            rowStarts[y] = y * width;
        }
    }

    private Grid2D(T[] cells, int width, int[] rowStarts) {
        this.width = width;
        this.rowStarts = rowStarts;
        this.cells = cells;
    }

    /**
     * Creates a grid by asking a factory for each cell once, row by row.
     *
     * @param width the number of columns
     * @param height the number of rows
     * @param factory gives the value for (x, y)
     * @param <T> the type of the cells' values
     * @return the new grid
     * @throws IllegalArgumentException if a side is below 1, or there would be more than 500,000,000 cells
     */
    public static <T extends @Nullable Object> Grid2D<T> generate(
            int width, int height, CellFactory<? extends T> factory) {
        Objects.requireNonNull(factory, "factory");
        T[] cells = allocate(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                cells[y * width + x] = factory.create(x, y);
            }
        }
        return new Grid2D<>(cells, width, height);
    }

    /** {@return the number of columns, at least 1} */
    public int width() {
        return width;
    }

    /** {@return the number of rows, at least 1} */
    public int height() {
        return rowStarts.length;
    }

    /**
     * Tells whether this grid has a cell at (x, y).
     *
     * @param x the column
     * @param y the row
     * @return whether {@code 0 <= x < width()} and {@code 0 <= y < height()}
     */
    public boolean isInside(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height();
    }

    /**
     * Tells whether this grid has a cell at a position.
     *
     * @param position the column and row
     * @return whether it is inside
     */
    public boolean isInside(GridPosition position) {
        return isInside(position.x(), position.y());
    }

    /**
     * Brings a position inside, as on a board whose opposite edges are joined.
     *
     * @param position any position
     * @return x modulo the width and y modulo the height, never negative
     */
    public GridPosition wrap(GridPosition position) {
        return new GridPosition(Math.floorMod(position.x(), width), Math.floorMod(position.y(), height()));
    }

    /**
     * Returns the index of a cell in {@link #cells()}. The coordinates are not checked: those outside the grid may give
     * the index of some other cell.
     *
     * @param x the column
     * @param y the row
     * @return {@code y * width() + x}
     */
    public int indexOf(int x, int y) {
        return y * width + x;
    }

    /**
     * Returns the index of a cell in {@link #cells()}. As in {@link #indexOf(int, int)}, the position is not checked.
     *
     * @param position the column and row
     * @return {@code y * width() + x}
     */
    public int indexOf(GridPosition position) {
        return indexOf(position.x(), position.y());
    }

    /**
     * Returns the value at (x, y).
     *
     * @param x the column
     * @param y the row
     * @return what the cell holds
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public T get(int x, int y) {
        // This repeats checkInside, because only in this form does the JIT test each coordinate with one comparison.
        int[] starts = rowStarts;
        if (x < 0 || x >= width || y < 0 || y >= starts.length) {
            throw outside(x, y);
        }
        return cells[starts[y] + x];
    }

    /**
     * Returns the value at a position.
     *
     * @param position the column and row
     * @return what the cell holds
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public T get(GridPosition position) {
        return get(position.x(), position.y());
    }

    /**
     * Changes the value at (x, y) in place.
     *
     * @param x the column
     * @param y the row
     * @param value what the cell is to hold
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public void set(int x, int y, T value) {
        checkInside(x, y);
        put(indexOf(x, y), value);
    }

    /**
     * Changes the value at a position in place.
     *
     * @param position the column and row
     * @param value what the cell is to hold
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public void set(GridPosition position, T value) {
        set(position.x(), position.y(), value);
    }

    /**
     * Returns a copy with another value at (x, y). This grid is unchanged.
     *
     * @param x the column
     * @param y the row
     * @param value what the cell is to hold
     * @return the copy
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public Grid2D<T> with(int x, int y, T value) {
        Grid2D<T> changed = clone();
        changed.set(x, y, value);
        return changed;
    }

    /**
     * Returns a copy with another value at a position. This grid is unchanged.
     *
     * @param position the column and row
     * @param value what the cell is to hold
     * @return the copy
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public Grid2D<T> with(GridPosition position, T value) {
        return with(position.x(), position.y(), value);
    }

    /** {@return every cell with its coordinates, row by row, from a copy of the values} */
    public List<GridCell<T>> cells() {
        return new CellList<>(clone());
    }

    /** {@return the cells, row by row, without a copy: each is read when it is reached} */
    @Override
    public Iterator<GridCell<T>> iterator() {
        return new CellIterator<>(cells, width);
    }

    /** {@return the cells, row by row, without a copy: each is read when it is reached} */
    public Stream<GridCell<T>> stream() {
        return new CellList<>(this).stream();
    }

    /**
     * Finds the cells whose values match, such as the free ones.
     *
     * @param match the test of a value, asked once for each cell, null ones too
     * @return their positions, row by row
     */
    public List<GridPosition> positions(Predicate<? super T> match) {
        return PositionList.matching(this, match);
    }

    /**
     * Returns the values in one row.
     *
     * @param y the row
     * @return the values from left to right
     * @throws IndexOutOfBoundsException if the row is outside the grid
     */
    public List<T> row(int y) {
        if (y < 0 || y >= height()) {
            throw outside("Row " + y);
        }
        return new FixedList<>(Arrays.copyOfRange(cells, y * width, (y + 1) * width));
    }

    /**
     * Returns the values in one column.
     *
     * @param x the column
     * @return the values from top to bottom
     * @throws IndexOutOfBoundsException if the column is outside the grid
     */
    public List<T> column(int x) {
        if (x < 0 || x >= width) {
            throw outside("Column " + x);
        }
        @Nullable Object[] column = new Object[height()];
        for (int y = 0; y < column.length; y++) {
            column[y] = cells[indexOf(x, y)];
        }
        return new FixedList<>(column);
    }

    /**
     * Returns every straight run of the given length, once.
     *
     * <p>The runs going right come first, then those going down, down-right and up-right. Within a direction they are
     * ordered by their start, row by row. Length 1 gives each cell once. The list is computed on demand, so its memory
     * does not depend on the size of the grid.
     *
     * @param length the number of cells in a line
     * @return the lines; none if the length is below 1 or too long to fit
     */
    public List<GridLine> lines(int length) {
        return new Lines(width, height(), length);
    }

    /**
     * Returns the lines that run in some directions only, such as {@link Direction#ORTHOGONAL} for match-3.
     *
     * @param length the number of cells in a line
     * @param directions those to keep; a direction and its opposite mean the same
     * @return the lines in the order of {@link #lines(int)}
     */
    public List<GridLine> lines(int length, Collection<Direction> directions) {
        return new Lines(width, height(), length).along(directions);
    }

    /**
     * Returns the lines that contain (x, y), such as those that a move there could complete. There are at most
     * {@code 4 * length}, and the cost does not depend on the size of the grid.
     *
     * @param x the column
     * @param y the row
     * @param length the number of cells in a line
     * @return the lines in the order of {@link #lines(int)}; none if the length is below 1 or too long to fit
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public List<GridLine> linesThrough(int x, int y, int length) {
        checkInside(x, y);
        return new Lines(width, height(), length).through(x, y);
    }

    /**
     * Returns the lines that contain a position, as {@link #linesThrough(int, int, int)} does.
     *
     * @param position the column and row
     * @param length the number of cells in a line
     * @return the lines in the order of {@link #lines(int)}
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public List<GridLine> linesThrough(GridPosition position, int length) {
        return linesThrough(position.x(), position.y(), length);
    }

    /**
     * Finds the first line, in the order of {@link #lines(int)}, whose values all match. Nothing is allocated for the lines
     * that are passed over.
     *
     * @param length the number of cells in a line
     * @param match the test of a value; it may be asked about any cell, null ones too, and its answers may be reused
     * @return the line, or empty if there is none
     */
    public Optional<GridLine> findLine(int length, Predicate<? super T> match) {
        int line = SmallLineSearch.suits(cells.length, width, length)
                ? SmallLineSearch.first(cells, width, length, match)
                : new LineSearch<>(cells, width, height(), length, match).first();
        return GridLine.found(line, width, length);
    }

    /**
     * Finds the first line that contains a position and whose values all match: the win check after one move. The cost
     * does not depend on the size of the grid.
     *
     * @param position the column and row
     * @param length the number of cells in a line
     * @param match the test of a value, as for {@link #findLine}
     * @return the line, or empty if there is none
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public Optional<GridLine> findLineThrough(GridPosition position, int length, Predicate<? super T> match) {
        checkInside(position.x(), position.y());
        int line = new LineSearch<>(cells, width, height(), length, match).firstThrough(position.x(), position.y());
        return GridLine.found(line, width, length);
    }

    /**
     * Goes from a cell in one direction for as long as the values match.
     *
     * @param from where to start; its own value is not tested
     * @param direction the way to go
     * @param through whether the ray passes a cell with this value
     * @return the positions passed, and the cell that stopped the ray, if any
     * @throws IndexOutOfBoundsException if the start is outside the grid
     */
    public GridRay<T> ray(GridPosition from, Direction direction, Predicate<? super T> through) {
        checkInside(from.x(), from.y());
        Objects.requireNonNull(through, "through"); // To use its result would take a cast, which is slow on a web page.
        return Surroundings.ray(this, from, direction, through);
    }

    /**
     * Returns the cells that share a side with (x, y). The grid does not wrap round at its edges.
     *
     * @param x the column
     * @param y the row
     * @return up to four cells, row by row
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public List<GridCell<T>> neighbours(int x, int y) {
        return neighbours(x, y, false);
    }

    /**
     * Returns the cells that touch (x, y). The grid does not wrap round at its edges.
     *
     * @param x the column
     * @param y the row
     * @param diagonal whether cells that share only a corner count too
     * @return up to eight cells with diagonals and up to four without, row by row
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public List<GridCell<T>> neighbours(int x, int y, boolean diagonal) {
        checkInside(x, y);
        return new Neighbours<>(this, x, y, diagonal);
    }

    /**
     * Returns the cells that share a side with a position.
     *
     * @param position the column and row
     * @return up to four cells, row by row
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public List<GridCell<T>> neighbours(GridPosition position) {
        return neighbours(position, false);
    }

    /**
     * Returns the cells that touch a position.
     *
     * @param position the column and row
     * @param diagonal whether cells that share only a corner count too
     * @return up to eight cells with diagonals and up to four without, row by row
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public List<GridCell<T>> neighbours(GridPosition position, boolean diagonal) {
        return neighbours(position.x(), position.y(), diagonal);
    }

    /**
     * Returns the cells that touch a position on a board whose opposite edges are joined.
     *
     * @param position the column and row
     * @param diagonal whether cells that share only a corner count too
     * @return always eight or four cells, one for each {@link Direction} in order, so with a side below 3 some repeat
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public List<GridCell<T>> wrappedNeighbours(GridPosition position, boolean diagonal) {
        checkInside(position.x(), position.y());
        return Surroundings.wrapped(this, position.x(), position.y(), diagonal);
    }

    /**
     * Counts the {@linkplain #neighbours(int, int, boolean) neighbours} whose values match, and allocates nothing.
     *
     * @param x the column
     * @param y the row
     * @param diagonal whether cells that share only a corner count too
     * @param match the test of a value
     * @return from 0 to 8
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public int countNeighbours(int x, int y, boolean diagonal, Predicate<? super T> match) {
        return Surroundings.count(this, x, y, diagonal, false, match);
    }

    /**
     * Counts the {@linkplain #neighbours(GridPosition, boolean) neighbours} of a position whose values match.
     *
     * @param position the column and row
     * @param diagonal whether cells that share only a corner count too
     * @param match the test of a value
     * @return from 0 to 8
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public int countNeighbours(GridPosition position, boolean diagonal, Predicate<? super T> match) {
        return countNeighbours(position.x(), position.y(), diagonal, match);
    }

    /**
     * Counts the {@link #wrappedNeighbours} whose values match, and allocates nothing.
     *
     * @param x the column
     * @param y the row
     * @param diagonal whether cells that share only a corner count too
     * @param match the test of a value
     * @return from 0 to 8
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public int countWrappedNeighbours(int x, int y, boolean diagonal, Predicate<? super T> match) {
        return Surroundings.count(this, x, y, diagonal, true, match);
    }

    /**
     * Counts the {@link #wrappedNeighbours} of a position whose values match.
     *
     * @param position the column and row
     * @param diagonal whether cells that share only a corner count too
     * @param match the test of a value
     * @return from 0 to 8
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public int countWrappedNeighbours(GridPosition position, boolean diagonal, Predicate<? super T> match) {
        return countWrappedNeighbours(position.x(), position.y(), diagonal, match);
    }

    /**
     * Creates a grid of the same size by mapping each cell once, row by row.
     *
     * @param mapper gives the new value for (value, x, y)
     * @param <U> the type of the new values
     * @return the new grid, independent of this one
     */
    public <U extends @Nullable Object> Grid2D<U> map(CellMapper<? super T, ? extends U> mapper) {
        Objects.requireNonNull(mapper, "mapper");
        return generate(width, height(), (x, y) -> mapper.map(cells[indexOf(x, y)], x, y));
    }

    /**
     * Copies this grid. The values themselves are not copied.
     *
     * @return an equal grid with storage of its own
     */
    @Override
    public Grid2D<T> clone() {
        Grid2D<T> copy = new Grid2D<>(cells.clone(), width, rowStarts);
        copy.sum = sum;
        return copy;
    }

    /**
     * Puts the same value in every cell, in place. All cells then share that <em>one object</em>.
     *
     * @param value what every cell is to hold
     */
    public void fill(T value) {
        Arrays.fill(cells, value);
        sum = 0;
    }

    /**
     * Counts the cells whose values match.
     *
     * @param predicate the test of a value, asked once for each cell, null ones too
     * @return the number of cells that pass
     */
    public int count(Predicate<? super T> predicate) {
        Objects.requireNonNull(predicate, "predicate");
        int count = 0;
        for (T value : cells) {
            count += predicate.test(value) ? 1 : 0;
        }
        return count;
    }

    /**
     * Compares by size and content.
     *
     * @param other the object to compare with
     * @return whether it is a grid with the same width and height, and an equal value in every cell
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Grid2D<?> grid && width == grid.width && Arrays.equals(cells, grid.cells));
    }

    /**
     * Hashes the size and the current content, by a formula that may change with the release. For a grid of enum constants,
     * strings or boxed primitives, the result is the same in every run.
     *
     * @return the hash code
     */
    @Override
    public int hashCode() {
        int known = sum;
        return (known != 0 ? known : addUp()) + width;
    }

    private int addUp() {
        int total = 0;
        boolean canFollow = cells.length <= MAX_CELLS_TO_FOLLOW;
        for (int index = 0; index < cells.length; index++) {
            total += term(index, cells[index]);
            canFollow = canFollow && isConstant(cells[index]);
        }
        if (canFollow) {
            sum = total;
        }
        return total;
    }

    /** Without both shifts, a sum would say too little of which cell holds which value. */
    private static int term(int index, @Nullable Object value) {
        int term = (hashOf(value) + index * 0x9E3779B1) * 0x85EBCA6B;
        term = (term ^ (term >>> 15)) * 0xC2B2AE35;
        return term ^ (term >>> 16);
    }

    /** A constant's own hash code differs from run to run. */
    private static int hashOf(@Nullable Object value) {
        return value instanceof Enum<?> constant ? constant.name().hashCode() : value == null ? 0 : value.hashCode();
    }

    private static boolean isConstant(@Nullable Object value) {
        return value == null
                || value instanceof Enum
                || value instanceof Character
                || value instanceof Integer
                || value instanceof String
                || value instanceof Boolean;
    }

    /**
     * Draws this grid for a person to read. The format may change; {@link GridText#print(Grid2D)} has a fixed one.
     *
     * @return a line for each row, cut short after 32 rows and columns
     */
    @Override
    public String toString() {
        return Sketch.of(cells, width);
    }

    /** {@return what is written in this grid's place: its width, its height, and its values row by row} */
    private Object writeReplace() {
        return new SavedGrid(width, height(), cells);
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("A grid is read only from its saved form");
    }

    int size() {
        return cells.length;
    }

    /** The array itself, only to be read. */
    T[] storage() {
        return cells;
    }

    T at(int index) {
        return cells[index];
    }

    void put(int index, T value) {
        if (sum != 0) {
            sum = isConstant(value) ? sum - term(index, cells[index]) + term(index, value) : 0;
        }
        cells[index] = value;
    }

    void checkInside(int x, int y) {
        if (!isInside(x, y)) {
            throw outside(x, y);
        }
    }

    // Building the message here keeps the check itself small enough for the JIT to inline everywhere.
    private IndexOutOfBoundsException outside(int x, int y) {
        return outside("(" + x + ", " + y + ")");
    }

    IndexOutOfBoundsException outside(String place) {
        return outside(place, width, height());
    }

    static IndexOutOfBoundsException outside(String place, int width, int height) {
        return new IndexOutOfBoundsException(place + " is outside the " + width + "x" + height + " grid");
    }

    @SuppressWarnings("unchecked")
    static <T extends @Nullable Object> T[] allocate(int width, int height) {
        checkSize(width, height);
        return (T[]) new Object[width * height];
    }

    static void checkSize(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A grid's sides must be at least 1, not " + width + "x" + height);
        }
        long count = (long) width * height;
        if (count > MAX_CELLS) {
            throw new IllegalArgumentException(
                    "A " + width + "x" + height + " grid has " + count + " cells, and the limit is " + MAX_CELLS);
        }
    }
}
