package io.github.gametoolbox.grid;

import io.github.gametoolbox.grid.internal.geometry.Surface;
import io.github.gametoolbox.grid.internal.terrain.Trail;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * How far every cell is from the nearest of some starts, and the way there. A distance is a number of steps, or on a
 * terrain with costs their total. It is immutable: later changes to the grid do not show in it. If it was measured
 * with a limit, there is no way to the cells beyond that.
 *
 * @see Terrain#distancesFrom(java.util.Collection)
 */
public final class Distances {
    private final Trail trail;

    Distances(Trail trail) {
        this.trail = trail;
    }

    /**
     * Returns the distance to a cell.
     *
     * @param position the cell
     * @return the distance, which is 0 at a start; empty if there is no way
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public OptionalLong distanceTo(GridPosition position) {
        int cell = cellAt(position);
        return trail.reaches(cell) ? OptionalLong.of(trail.distanceTo(cell)) : OptionalLong.empty();
    }

    /**
     * Returns a best path to a cell, in a time proportional to its length.
     *
     * @param position the cell
     * @return the positions from the nearest start to the cell, with both ends; empty if there is no way
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public Optional<List<GridPosition>> pathTo(GridPosition position) {
        int cell = cellAt(position);
        return trail.reaches(cell)
                ? Optional.of(
                        PositionList.of(trail.pathTo(cell), trail.surface().width()))
                : Optional.empty();
    }

    /**
     * Returns the cells up to a distance, such as those that a unit can move to in one turn.
     *
     * @param limit the greatest distance
     * @return an unmodifiable set, walked row by row; empty if the limit is negative
     */
    public Set<GridPosition> within(long limit) {
        return PositionSet.of(trail.within(limit), trail.surface().width());
    }

    private int cellAt(GridPosition position) {
        Surface surface = trail.surface();
        if (!surface.isInside(position.x(), position.y())) {
            throw Grid2D.outside(position.toString(), surface.width(), surface.height());
        }
        return surface.cell(position.x(), position.y());
    }
}
