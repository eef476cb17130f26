package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One flood fill, or one division into regions. An area is its cells in ascending order. */
public final class Areas<T extends @Nullable Object> {
    private final Steps<T> steps;
    private final Surface surface;
    private final Walls.Reader<T> walls;
    private final CellSet reached;
    private final StepQueue frontier = new StepQueue();

    public Areas(Steps<T> steps) {
        this.steps = steps;
        this.surface = steps.surface();
        this.walls = steps.reader();
        this.reached = new CellSet(surface.size());
    }

    public int[] floodFill(int start) {
        if (walls.isOpen(start)) {
            spread(start, false, cell -> {});
        }
        return reached.ascending();
    }

    public List<int[]> regions() {
        int[] regionOf = new int[surface.size()];
        List<int[]> members = new ArrayList<>();
        for (int start = 0; start < regionOf.length; start++) {
            if (!reached.contains(start) && walls.isOpen(start)) {
                int region = members.size();
                members.add(new int[spread(start, true, cell -> regionOf[cell] = region)]);
            }
        }
        // The cells are handed to their regions in ascending order, so no region needs sorting.
        int[] dealt = new int[members.size()];
        for (int cell = 0; cell < regionOf.length; cell++) {
            if (reached.contains(cell)) {
                int region = regionOf[cell];
                members.get(region)[dealt[region]++] = cell;
            }
        }
        return members;
    }

    /**
     * Visits every cell that can be reached from an open one, and counts them. In a region, a step may also be taken if
     * only the step back is allowed, and it does not matter which cells are taken.
     */
    private int spread(int start, boolean region, IntConsumer visit) {
        int count = 0;
        reached.add(start);
        frontier.add(start);
        while (!frontier.isEmpty()) {
            int from = frontier.remove();
            visit.accept(from);
            count++;
            if (region || from == start || !steps.isTaken(from)) {
                stepFrom(from, region);
            }
        }
        return count;
    }

    private void stepFrom(int from, boolean eitherWay) {
        int y = from / surface.width();
        int x = from - y * surface.width();
        for (int direction = 0; direction < surface.lattice().directions(); direction++) {
            int to = surface.neighbour(x, y, direction);
            if (to != Surface.NOWHERE
                    && !reached.contains(to)
                    && steps.isClear(walls, x, y, direction, to)
                    && (steps.ruleAllows(from, to) || (eitherWay && steps.ruleAllows(to, from)))) {
                reached.add(to);
                frontier.add(to);
            }
        }
    }
}
