package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import io.github.gametoolbox.grid.Direction;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.grid.GridPosition;
import io.github.gametoolbox.grid.GridText;
import io.github.gametoolbox.grid.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sokoban, by Hiroyuki Imabayashi. Push every box onto a goal, one box at a time. Walking is free, so a move is one push. */
public final class Sokoban implements TabletopState<Sokoban, Push> {
    /** They never change, since {@link #play} makes a copy. */
    final Grid2D<Tile> tiles;

    final GridPosition worker;

    /** Some levels start with every box on a goal. The task is then to push them off and on again. */
    private final boolean isSolvedStart;

    Sokoban(Grid2D<Tile> tiles, GridPosition worker) {
        this(tiles, worker, allOnGoals(tiles));
    }

    private Sokoban(Grid2D<Tile> tiles, GridPosition worker, boolean isSolvedStart) {
        this.tiles = tiles;
        this.worker = worker;
        this.isSolvedStart = isSolvedStart;
    }

    private static boolean allOnGoals(Grid2D<Tile> tiles) {
        return tiles.count(tile -> tile == Tile.BOX) == 0;
    }

    @Override
    public int seats() {
        return 1;
    }

    @Override
    public Turn<Push> turn() {
        if (allOnGoals(tiles) && !isSolvedStart) {
            return Turn.over(1);
        }
        List<Push> pushes = pushes();
        return pushes.isEmpty() ? Turn.over(0) : Turn.of(0, pushes);
    }

    private List<Push> pushes() {
        Set<GridPosition> inReach = Terrain.of(tiles, Tile::isFree).floodFill(worker);
        List<Push> pushes = new ArrayList<>();
        for (GridPosition box : tiles.positions(Tile::hasBox)) {
            for (Direction direction : Direction.ORTHOGONAL) {
                GridPosition to = box.step(direction);
                if (inReach.contains(box.step(direction.opposite()))
                        && tiles.isInside(to)
                        && tiles.get(to).isFree()) {
                    pushes.add(new Push(box, direction));
                }
            }
        }
        return pushes;
    }

    @Override
    public Sokoban play(Push push) {
        GridPosition to = push.box().step(push.direction());
        Grid2D<Tile> next = tiles.with(push.box(), tiles.get(push.box()).withoutBox());
        next.set(to, tiles.get(to).withBox());
        return new Sokoban(next, push.box(), false);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sokoban that
                && worker.equals(that.worker)
                && isSolvedStart == that.isSolvedStart
                && tiles.equals(that.tiles);
    }

    @Override
    public int hashCode() {
        return 31 * tiles.hashCode() + worker.hashCode();
    }

    /** The level in the symbols of an XSB file. */
    @Override
    public String toString() {
        return GridText.print(Grid2D.generate(tiles.width(), tiles.height(), this::symbol));
    }

    String symbol(int x, int y) {
        boolean hasWorker = worker.equals(new GridPosition(x, y));
        return switch (tiles.get(x, y)) {
            case WALL -> "#";
            case FLOOR -> hasWorker ? "@" : " ";
            case GOAL -> hasWorker ? "+" : ".";
            case BOX -> "$";
            case BOX_ON_GOAL -> "*";
        };
    }
}
