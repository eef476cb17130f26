package io.github.gametoolbox.grid;

import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the first matching line straight on a grid's storage, so that only the line found becomes an object. */
final class LineSearch {
    private LineSearch() {}

    static <T extends @Nullable Object> Optional<GridLine> first(
            T[] cells, int width, int height, int length, Predicate<? super T> match) {
        for (int h = 0; h < Heading.countFor(length); h++) {
            Heading heading = Heading.at(h);
            int columns = heading.startColumns(width, length);
            int top = heading.topStartRow(length);
            int endRow = top + heading.startRows(height, length);
            int stride = heading.dy * width + heading.dx;
            for (int y = top; y < endRow; y++) {
                for (int x = 0; x < columns; x++) {
                    if (allMatch(cells, y * width + x, stride, length, match)) {
                        return Optional.of(heading.line(x, y, length));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static <T extends @Nullable Object> boolean allMatch(
            T[] cells, int start, int stride, int length, Predicate<? super T> match) {
        int index = start;
        int missing = length;
        while (match.test(cells[index])) {
            if (--missing == 0) {
                return true;
            }
            index += stride;
        }
        return false;
    }
}
