package io.github.gametoolbox.grid;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Boards for properties to try. */
final class Boards {
    private Boards() {}

    /** Grids of up to 9x9, mostly oblong, of the digits from 0 up to at most 3. */
    static Arbitrary<Grid2D<Integer>> digits() {
        return digits(9);
    }

    static Arbitrary<Grid2D<Integer>> digits(int longestSide) {
        Arbitrary<Integer> side = Arbitraries.integers().between(1, longestSide);
        return Combinators.combine(side, side, Arbitraries.integers().between(2, 4), Arbitraries.longs())
                .as((width, height, kinds, seed) -> {
                    Random random = new Random(seed);
                    return Grid2D.generate(width, height, (x, y) -> random.nextInt(kinds));
                });
    }

    static List<GridPosition> everywhere(Grid2D<?> grid) {
        return grid.positions(value -> true);
    }

    static GridPosition at(int x, int y) {
        return new GridPosition(x, y);
    }
}
