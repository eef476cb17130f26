package io.github.gametoolbox.grid;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What lies in one direction from a cell: the squares that a rook can slide to and the piece in its way, or a run of
 * Reversi discs and the disc that closes it. Later changes to the grid do not show in it.
 *
 * @param passed the positions that the ray went through, nearest first, without the one that it started from
 * @param stop the cell that stopped the ray, or empty if it reached the edge
 * @param <T> the type of the cells' values
 * @see Grid2D#ray
 */
public record GridRay<T extends @Nullable Object>(List<GridPosition> passed, Optional<GridCell<T>> stop) {

    /**
     * Creates a ray, with an unmodifiable copy of the positions.
     *
     * @param passed the positions that the ray went through
     * @param stop the cell that stopped it, if any
     */
    public GridRay {
        passed = passed instanceof Passed ? passed : List.copyOf(passed);
        Objects.requireNonNull(stop, "stop");
    }

    /**
     * Tests what stopped this ray.
     *
     * @param match the test of a value
     * @return whether a cell stopped it, and that cell's value matches
     */
    public boolean stopsAt(Predicate<? super T> match) {
        Objects.requireNonNull(match, "match");
        return stop.isPresent() && match.test(stop.get().value());
    }
}
