package io.github.gametoolbox.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;

/** One flood fill, or one division into regions. */
final class Areas {
    private final Steps<?> steps;
    private final int width;
    private final BitSet reached;
    private final StepQueue frontier = new StepQueue();

    Areas(Steps<?> steps) {
        this.steps = steps;
        this.width = steps.grid().width();
        this.reached = new BitSet(steps.grid().size());
    }

    Set<GridPosition> floodFill(int start) {
        if (steps.isOpen(start)) {
            spread(start, false, cell -> {});
        }
        return PositionSet.of(reached, width);
    }

    List<Set<GridPosition>> regions() {
        int[] regionOf = new int[steps.grid().size()];
        List<int[]> members = new ArrayList<>();
        for (int start = 0; start < regionOf.length; start++) {
            if (!reached.get(start) && steps.isOpen(start)) {
                int region = members.size();
                members.add(new int[spread(start, true, cell -> regionOf[cell] = region)]);
            }
        }
        // The cells are handed to their regions in ascending order, so no region needs sorting.
        int[] dealt = new int[members.size()];
        for (int cell = reached.nextSetBit(0); cell >= 0; cell = reached.nextSetBit(cell + 1)) {
            int region = regionOf[cell];
            members.get(region)[dealt[region]++] = cell;
        }
        List<Set<GridPosition>> regions = new ArrayList<>(members.size());
        for (int[] cells : members) {
            regions.add(PositionSet.of(cells, width));
        }
        return Collections.unmodifiableList(regions);
    }

    /**
     * Visits every cell that can be reached from an open one, and counts them. With {@code eitherWay}, a step may also
     * be taken if only the step back is allowed.
     */
    private int spread(int start, boolean eitherWay, IntConsumer visit) {
        int count = 0;
        reached.set(start);
        frontier.add(start, 0);
        while (!frontier.isEmpty()) {
            int from = frontier.remove();
            visit.accept(from);
            count++;
            int y = from / width;
            int x = from - y * width;
            for (int d = 0; d < steps.directionCount(); d++) {
                int to = steps.neighbour(x, y, Steps.direction(d));
                if (to != Steps.NOWHERE
                        && !reached.get(to)
                        && (steps.allows(from, to) || (eitherWay && steps.isOpen(to) && steps.allows(to, from)))) {
                    reached.set(to);
                    frontier.add(to, 0);
                }
            }
        }
        return count;
    }
}
