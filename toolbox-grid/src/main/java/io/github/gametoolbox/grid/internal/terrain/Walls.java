package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Surface;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which cells of a grid are open, to walk on or to see through. It shares the grid's array, so it sees every change. */
public final class Walls<T extends @Nullable Object> {
    private static final Object NOTHING = new Object();

    private final T[] cells;
    private final Predicate<? super T> open;

    public Walls(T[] cells, Predicate<? super T> open) {
        this.cells = cells;
        this.open = open;
    }

    T valueAt(int cell) {
        return cells[cell];
    }

    /** A reader serves one question, on one thread. */
    Reader<T> reader() {
        return new Reader<>(cells, open);
    }

    /** A reader to which a position is open if all the cells under a unit there are. */
    Reader<T> readerFor(Footprint unit) {
        return new Reader<T>(cells, open) {
            @Override
            boolean isOpen(int position) {
                for (int part = 0; part < unit.parts(); part++) {
                    int cell = unit.cell(position, part);
                    if (cell == Surface.NOWHERE || !super.isOpen(cell)) {
                        return false;
                    }
                }
                return true;
            }
        };
    }

    /** A map holds the same few objects again and again, so remembering two answers saves most calls of the test. */
    static class Reader<T extends @Nullable Object> {
        private final T[] cells;
        private final Predicate<? super T> open;
        private @Nullable Object lastOpen = NOTHING;
        private @Nullable Object lastClosed = NOTHING;

        private Reader(T[] cells, Predicate<? super T> open) {
            this.cells = cells;
            this.open = open;
        }

        @SuppressWarnings("ReferenceEquality") // Only the very same object is sure to get the same answer.
        boolean isOpen(int cell) {
            T value = cells[cell];
            return value == lastOpen || (value != lastClosed && ask(value));
        }

        private boolean ask(T value) {
            if (open.test(value)) {
                lastOpen = value;
                return true;
            }
            lastClosed = value;
            return false;
        }
    }
}
