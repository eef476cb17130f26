package io.github.gametoolbox.grid;

import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Slides a grid's values lane by lane. A lane starts at the edge that they slide towards, and runs backwards. */
final class Sliding {
    private Sliding() {}

    static <T extends @Nullable Object> Grid2D<T> slide(
            Grid2D<T> grid, Direction toward, T blank, @Nullable UnaryOperator<T> merge) {
        Grid2D<T> slid = grid.clone();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (!grid.isInside(x + toward.dx(), y + toward.dy())) {
                    slideLane(slid, x, y, toward.opposite(), blank, merge);
                }
            }
        }
        return slid;
    }

    private static <T extends @Nullable Object> void slideLane(
            Grid2D<T> grid, int frontX, int frontY, Direction back, T blank, @Nullable UnaryOperator<T> merge) {
        int stride = back.dy() * grid.width() + back.dx();
        int free = grid.indexOf(frontX, frontY);
        boolean lastMayMerge = false;
        for (int x = frontX, y = frontY; grid.isInside(x, y); x += back.dx(), y += back.dy()) {
            T value = grid.get(x, y);
            if (Objects.equals(value, blank)) {
                continue;
            }
            grid.set(x, y, blank);
            if (merge != null && lastMayMerge && Objects.equals(value, grid.at(free - stride))) {
                T merged = merge.apply(value);
                grid.put(free - stride, merged);
                free -= Objects.equals(merged, blank) ? stride : 0;
                lastMayMerge = false;
            } else {
                grid.put(free, value);
                free += stride;
                lastMayMerge = true;
            }
        }
    }
}
