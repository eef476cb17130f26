package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.GridPosition;

/**
 * The worker walks round to a box, and pushes it one cell.
 *
 * @param box where the box is
 * @param direction where it goes
 */
public record Push(GridPosition box, Direction direction) {
    @Override
    public String toString() {
        return box.x() + "," + box.y() + " " + direction;
    }
}
