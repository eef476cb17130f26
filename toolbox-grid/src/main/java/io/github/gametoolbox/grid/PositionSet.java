package io.github.gametoolbox.grid;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An unmodifiable set of positions, kept as ascending cell indexes, so it is walked row by row. */
final class PositionSet extends AbstractSet<GridPosition> implements Serializable {
    private static final long serialVersionUID = 1;

    private final int[] ascending;
    private final int width;

    private PositionSet(int[] ascending, int width) {
        this.ascending = ascending;
        this.width = width;
    }

    static Set<GridPosition> of(int[] ascending, int width) {
        return Collections.unmodifiableSet(new PositionSet(ascending, width));
    }

    @Override
    public int size() {
        return ascending.length;
    }

    @Override
    public Iterator<GridPosition> iterator() {
        return PositionList.of(ascending, width).iterator();
    }

    @Override
    public boolean contains(@Nullable Object other) {
        if (!(other instanceof GridPosition position) || position.x() < 0 || position.x() >= width) {
            return false;
        }
        long index = (long) position.y() * width + position.x();
        return index == (int) index && Arrays.binarySearch(ascending, (int) index) >= 0;
    }

    /** A plain set is written in this one's place, inside the unmodifiable wrapper that {@link #of} adds. */
    private Object writeReplace() {
        return new LinkedHashSet<>(this);
    }
}
