package io.github.gametoolbox.grid;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * How far every cell is from the nearest of some starts, and the way there. A distance is a number of steps, or on a
 * terrain with costs their total. It is immutable: later changes to the grid do not show in it.
 *
 * @see Terrain#distancesFrom(java.util.Collection)
 */
public final class Distances {
    private final Trail trail;
    private final long[] distances;

    Distances(Trail trail, long[] distances) {
        this.trail = trail;
        this.distances = distances;
    }

    /**
     * Returns the distance to a cell.
     *
     * @param position the cell
     * @return the distance, which is 0 at a start; empty if there is no way
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public OptionalLong distanceTo(GridPosition position) {
        int cell = trail.cellAt(position);
        return trail.reaches(cell) ? OptionalLong.of(distances[cell]) : OptionalLong.empty();
    }

    /**
     * Returns a best path to a cell, in a time proportional to its length.
     *
     * @param position the cell
     * @return the positions from the nearest start to the cell, with both ends; empty if there is no way
     * @throws IndexOutOfBoundsException if the cell is outside the grid
     */
    public Optional<List<GridPosition>> pathTo(GridPosition position) {
        return trail.pathTo(trail.cellAt(position));
    }

    /**
     * Returns the cells up to a distance, such as those that a unit can move to in one turn.
     *
     * @param limit the greatest distance
     * @return an unmodifiable set, walked row by row; empty if the limit is negative
     */
    public Set<GridPosition> within(long limit) {
        BitSet near = new BitSet(distances.length);
        for (int cell = 0; cell < distances.length; cell++) {
            if (trail.reaches(cell) && distances[cell] <= limit) {
                near.set(cell);
            }
        }
        return PositionSet.of(near, trail.width());
    }
}
