package io.github.gametoolbox.grid;

import io.github.gametoolbox.grid.internal.geometry.Heading;
import java.io.InvalidObjectException;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.RandomAccess;

/**
 * A straight run of one or more adjacent positions, going right, down, down-right or up-right.
 *
 * <p>A line is an immutable list, equal to any list of the same positions in the same order. It holds no values: read
 * them with {@link Grid2D#get(GridPosition)}. Its memory does not depend on its length.
 *
 * @see Grid2D#lines(int)
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes the tag "serial" on a class too.
public final class GridLine extends AbstractList<GridPosition> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;

    // These fields are the serial form. Users' files hold their names, so none of them may change.
    private final int x;
    private final int y;
    private final int dx;
    private final int dy;
    private final int length;

    GridLine(int x, int y, int dx, int dy, int length) {
        this.x = x;
        this.y = y;
        this.dx = dx;
        this.dy = dy;
        this.length = length;
    }

    /** The answer of a search for a line. */
    static Optional<GridLine> found(int line, int width, int length) {
        if (line == Heading.NO_LINE) {
            return Optional.empty();
        }
        int start = Heading.startOf(line);
        Heading heading = Heading.of(line);
        return Optional.of(new GridLine(start % width, start / width, heading.dx, heading.dy, length));
    }

    /** {@return the way from the start to the end: RIGHT, DOWN, DOWN_RIGHT or UP_RIGHT} */
    public Direction direction() {
        return Direction.of(dx, dy);
    }

    /**
     * Returns the first position: the leftmost one, or the top one of a vertical line.
     *
     * @return the position at index 0
     */
    public GridPosition start() {
        return at(0);
    }

    /**
     * Returns the last position, which on a line of one cell is also the first.
     *
     * @return the position at index {@code size() - 1}
     */
    public GridPosition end() {
        return at(length - 1);
    }

    /**
     * Returns one position of this line.
     *
     * @param index the number of steps from the start
     * @return the position there
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < size()}
     */
    @Override
    public GridPosition get(int index) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException("Index " + index + " is outside a line of length " + length);
        }
        return at(index);
    }

    /**
     * Returns the length of this line.
     *
     * @return the number of positions, at least 1
     */
    @Override
    public int size() {
        return length;
    }

    /**
     * Walks this line from start to end.
     *
     * @return an iterator that cannot remove
     */
    @Override
    public Iterator<GridPosition> iterator() {
        return new Walk(x, y, dx, dy, length);
    }

    private GridPosition at(int index) {
        return new GridPosition(x + index * dx, y + index * dy);
    }

    private Object readResolve() throws InvalidObjectException {
        boolean runsForwards = dx == 0 ? dy == 1 : dx == 1 && dy >= -1 && dy <= 1;
        // An end that overflows is negative too.
        if (!runsForwards || length < 1 || x < 0 || y < 0 || end().x() < 0 || end().y() < 0) {
            throw new InvalidObjectException("The saved line is damaged: it has " + length + " cells from " + start()
                    + ", in steps of (" + dx + ", " + dy + ")");
        }
        return this;
    }

    /** Holds no reference to its line, so that the JIT can optimise both away in a for-each loop. */
    private static final class Walk implements Iterator<GridPosition> {
        private final int dx;
        private final int dy;
        private int x;
        private int y;
        private int remaining;

        Walk(int x, int y, int dx, int dy, int length) {
            this.x = x;
            this.y = y;
            this.dx = dx;
            this.dy = dy;
            this.remaining = length;
        }

        @Override
        public boolean hasNext() {
            return remaining > 0;
        }

        @Override
        public GridPosition next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            GridPosition position = new GridPosition(x, y);
            x += dx;
            y += dy;
            remaining--;
            return position;
        }
    }
}
