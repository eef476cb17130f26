package io.github.gametoolbox.grid;

import io.github.gametoolbox.grid.internal.geometry.Heading;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

/**
 * Every line of one length on a grid of one size, computed on demand.
 *
 * <p>A cell starts at most four lines, and {@link Grid2D#MAX_CELLS} is below a quarter of the largest int, so no count
 * here overflows.
 */
final class Lines extends AbstractList<GridLine> implements RandomAccess, Serializable {
    private static final long serialVersionUID = 1;

    private final int width;
    private final int height;
    private final int length;

    /** A bit for each heading that is listed, by its ordinal. */
    private final int headings;

    Lines(int width, int height, int length) {
        this(width, height, length, (1 << Heading.countFor(length)) - 1);
    }

    private Lines(int width, int height, int length, int headings) {
        this.width = width;
        this.height = height;
        this.length = length;
        this.headings = headings;
    }

    /** Those lines that run in one of these directions, or against it. A single cell runs in any. */
    Lines along(Collection<Direction> directions) {
        int chosen = 0;
        for (Direction direction : directions) {
            for (int h = 0; h < Heading.countFor(length); h++) {
                Heading heading = Heading.at(h);
                boolean parallel = heading.dx * direction.dy() == heading.dy * direction.dx();
                chosen |= parallel || length == 1 ? heading.bit() : 0;
            }
        }
        return new Lines(width, height, length, chosen);
    }

    @Override
    public int size() {
        int size = 0;
        for (int h = 0; h < Heading.countFor(length); h++) {
            size += count(Heading.at(h));
        }
        return size;
    }

    @Override
    public GridLine get(int index) {
        int rest = index;
        for (int h = 0; rest >= 0 && h < Heading.countFor(length); h++) {
            Heading heading = Heading.at(h);
            if (rest < count(heading)) {
                int columns = heading.startColumns(width, length);
                return line(heading, rest % columns, heading.topStartRow(length) + rest / columns);
            }
            rest -= count(heading);
        }
        throw new IndexOutOfBoundsException("Index " + index + " is outside a list of " + size() + " lines");
    }

    @Override
    public Iterator<GridLine> iterator() {
        return new Walk(width, height, length, headings, size());
    }

    /** The lines that contain a cell of the grid, in this list's order. */
    List<GridLine> through(int x, int y) {
        List<GridLine> lines = new ArrayList<>();
        for (int h = 0; h < Heading.countFor(length); h++) {
            Heading heading = Heading.at(h);
            int behind = Math.min(room(x, -heading.dx, width), room(y, -heading.dy, height));
            int ahead = Math.min(room(x, heading.dx, width), room(y, heading.dy, height));
            int nearest = Math.max(0, length - 1 - ahead);
            int furthest = Math.min(length - 1, behind);
            for (int i = 0; i <= furthest - nearest; i++) {
                // Lines are listed by their starts, row by row. So the furthest start comes first, unless the
                // line goes up: then the nearest start is the highest.
                int back = heading.dy < 0 ? nearest + i : furthest - i;
                lines.add(line(heading, x - back * heading.dx, y - back * heading.dy));
            }
        }
        return Collections.unmodifiableList(lines);
    }

    /** How many steps fit between a coordinate and the edge. */
    private static int room(int coordinate, int step, int side) {
        if (step == 0) {
            return Integer.MAX_VALUE;
        }
        return step < 0 ? coordinate : side - 1 - coordinate;
    }

    private int count(Heading heading) {
        boolean listed = (headings & heading.bit()) != 0;
        return listed ? heading.startColumns(width, length) * heading.startRows(height, length) : 0;
    }

    private GridLine line(Heading heading, int x, int y) {
        return new GridLine(x, y, heading.dx, heading.dy, length);
    }

    private Object writeReplace() {
        return Collections.unmodifiableList(new ArrayList<>(this));
    }

    /** Steps from one start to the next. That is faster than {@code get}, which searches and divides for each line. */
    private static final class Walk implements Iterator<GridLine> {
        private final int width;
        private final int height;
        private final int length;
        private int remaining;
        private int headingsLeft;
        private int dx;
        private int dy;
        private int columns;
        private int endRow;
        private int x;
        private int y;

        Walk(int width, int height, int length, int headings, int count) {
            this.width = width;
            this.height = height;
            this.length = length;
            this.headingsLeft = headings;
            this.remaining = count;
        }

        @Override
        public boolean hasNext() {
            return remaining > 0;
        }

        @Override
        public GridLine next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            while (y == endRow) {
                Heading heading = Heading.at(Integer.numberOfTrailingZeros(headingsLeft));
                headingsLeft &= headingsLeft - 1;
                dx = heading.dx;
                dy = heading.dy;
                columns = heading.startColumns(width, length);
                y = heading.topStartRow(length);
                endRow = columns == 0 ? y : y + heading.startRows(height, length);
            }
            GridLine line = new GridLine(x, y, dx, dy, length);
            remaining--;
            if (++x == columns) {
                x = 0;
                y++;
            }
            return line;
        }
    }
}
