package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.ToIntFunction;

/** A lower bound for one level: the pushes that each box would need to its nearest goal, if no other box were in the way. */
public final class PushesNeeded implements ToIntFunction<Sokoban> {
    /** For a box that can reach no goal, as in a corner. As a bound, it tells the search that there is no solution. */
    private static final int STUCK = Integer.MAX_VALUE;

    private final Grid2D<Integer> pushes;

    /**
     * Makes the bound for every state of a level. It pulls a box away from every goal, in all directions that leave room for the
     * worker.
     */
    public PushesNeeded(Sokoban level) {
        Grid2D<Tile> tiles = level.tiles;
        pushes = tiles.map((tile, x, y) -> tile.isGoal() ? 0 : STUCK);
        Queue<GridPosition> reached = new ArrayDeque<>(tiles.positions(Tile::isGoal));
        while (!reached.isEmpty()) {
            GridPosition to = reached.remove();
            for (Direction direction : Direction.ORTHOGONAL) {
                GridPosition from = to.step(direction);
                if (isOpen(tiles, from) && isOpen(tiles, from.step(direction)) && pushes.get(from) == STUCK) {
                    pushes.set(from, pushes.get(to) + 1);
                    reached.add(from);
                }
            }
        }
    }

    private static boolean isOpen(Grid2D<Tile> tiles, GridPosition cell) {
        return tiles.isInside(cell) && tiles.get(cell) != Tile.WALL;
    }

    @Override
    public int applyAsInt(Sokoban game) {
        int sum = 0;
        for (GridPosition box : game.tiles.positions(Tile::hasBox)) {
            if (pushes.get(box) == STUCK) {
                return STUCK;
            }
            sum += pushes.get(box);
        }
        return sum;
    }
}
