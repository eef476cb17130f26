package io.github.gametoolbox.grid;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One search outwards from some cells, nearest first: breadth-first without costs, and Dijkstra's algorithm with them.
 *
 * <p>A cost belongs to the cell that is entered, so it is the same from every side. The search steps from the nearest
 * cells first, so the first step that reaches a cell is also the best one. No cell has to be reached twice.
 */
final class PathSearch<T extends @Nullable Object> {
    private final Steps<T> steps;
    private final @Nullable ToIntFunction<? super T> costs;
    private final Frontier frontier;
    private final Trail trail;

    PathSearch(Steps<T> steps, @Nullable ToIntFunction<? super T> costs) {
        this.steps = steps;
        this.costs = costs;
        this.frontier = costs == null ? new StepQueue() : new CostHeap();
        this.trail = new Trail(steps.grid().width(), steps.grid().height());
    }

    Optional<List<GridPosition>> path(int from, int to) {
        if (steps.isOpen(to)) {
            startAt(from);
        }
        while (!frontier.isEmpty() && !trail.reaches(to)) {
            advance();
        }
        return trail.pathTo(to);
    }

    Distances distances(int[] starts) {
        for (int start : starts) {
            startAt(start);
        }
        long[] distances = new long[steps.grid().size()];
        while (!frontier.isEmpty()) {
            long distance = frontier.nearest();
            distances[advance()] = distance;
        }
        return new Distances(trail, distances);
    }

    private void startAt(int cell) {
        if (!trail.reaches(cell) && steps.isOpen(cell)) {
            trail.startAt(cell);
            frontier.add(cell, 0);
        }
    }

    /** Takes every step from the nearest cell of the frontier, and returns that cell. */
    private int advance() {
        long distance = frontier.nearest();
        int from = frontier.remove();
        int y = from / trail.width();
        int x = from - y * trail.width();
        for (int d = 0; d < steps.directionCount(); d++) {
            int to = steps.neighbour(x, y, Steps.direction(d));
            if (to != Steps.NOWHERE && !trail.reaches(to) && steps.allows(from, to)) {
                trail.enter(to, d);
                frontier.add(to, distance + cost(to));
            }
        }
        return from;
    }

    private int cost(int cell) {
        int cost = costs == null ? 1 : costs.applyAsInt(steps.grid().at(cell));
        if (cost < 0) {
            GridPosition position = new GridPosition(cell % trail.width(), cell / trail.width());
            throw new IllegalArgumentException("The cost of " + position + " is " + cost + ", and must be 0 or more");
        }
        return cost;
    }
}
