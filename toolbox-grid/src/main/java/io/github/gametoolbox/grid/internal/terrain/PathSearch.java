package io.github.gametoolbox.grid.internal.terrain;

import static io.github.gametoolbox.grid.internal.geometry.Surface.NOWHERE;

import io.github.gametoolbox.grid.internal.geometry.Lattice;
import io.github.gametoolbox.grid.internal.geometry.Surface;
import org.jspecify.annotations.Nullable;

/**
 * One search, step by step, under any rules: A* when it has a goal, and Dijkstra's algorithm when it has none. That is
 * breadth-first search if all steps cost the same.
 *
 * <pre>
 * while the frontier has cells:
 *     settle the one with the least distance + estimate; the way to it is now final
 *     offer each neighbour the way through it
 * </pre>
 *
 * <p>Ways are compared by cost, and then by their number of diagonal steps. The estimate is both of these for the best
 * way on an empty map whose cells all have the least cost. If that is 0, there is no estimate.
 */
public final class PathSearch<T extends @Nullable Object> {
    private static final int[] NO_WAY = {};

    private final Steps<T> steps;
    private final Costs<T> costs;
    private final Surface surface;
    private final Walls.Reader<T> walls;
    private final Trail trail;
    private final Frontier frontier;
    private final long limit;

    /** A cell is left out if its distance + estimate is more. That suits only a search for the goal itself. */
    private long limitToGoal = Long.MAX_VALUE;

    /** What the estimate counts for entering a cell, or 0 for no estimate. */
    private final int cellCost;

    /** Whether a straight step to an open cell is always allowed, and no two steps get there for less. */
    private final boolean skipsDetours;

    private final int goalX;
    private final int goalY;

    /** The unit's reach if any of its parts may arrive at the goal, and 0 if its position must. */
    private final int reach;

    private PathSearch(Steps<T> steps, Costs<T> costs, int goal, int reach, long limit) {
        this.steps = steps;
        this.costs = costs;
        this.surface = steps.surface();
        this.walls = steps.reader();
        this.trail = new Trail(surface);
        this.limit = limit;
        this.cellCost = goal == NOWHERE ? 0 : costs.estimateForCell();
        this.frontier = costs.areAllEqual() && cellCost == 0 ? new StepQueue() : new CostHeap();
        this.skipsDetours = steps.rule() == null && costs.extra() == null && costs.straight() <= costs.diagonal();
        this.goalX = goal % surface.width();
        this.goalY = goal / surface.width();
        this.reach = reach;
    }

    /** The ways from the nearest start to every cell up to a distance. */
    public static <T extends @Nullable Object> Trail spread(Steps<T> steps, Costs<T> costs, int[] starts, long limit) {
        PathSearch<T> search = new PathSearch<>(steps, costs, NOWHERE, 0, limit);
        for (int start : starts) {
            search.startAt(start);
        }
        for (int cell = search.settle(); cell != NOWHERE; cell = search.settle()) {
            search.stepFrom(cell);
        }
        return search.trail;
    }

    /** A best path with both its ends, or no cells if there is none within the limit. */
    public static <T extends @Nullable Object> int[] path(
            Steps<T> steps, Costs<T> costs, int from, int to, long limit) {
        int[] direct = Beeline.suits(steps, costs) ? Beeline.path(steps, costs, from, to, limit) : null;
        if (direct != null) {
            return direct;
        }
        if (JumpSearch.suits(steps, costs)) {
            return JumpSearch.path(steps, costs, from, to, limit);
        }
        PathSearch<T> search = new PathSearch<>(steps, costs, to, 0, limit);
        search.limitToGoal = limit;
        if (search.walls.isOpen(to)) {
            search.startAt(from);
        }
        for (int cell = search.settle(); cell != NOWHERE; cell = search.settle()) {
            if (cell == to) {
                return search.trail.pathTo(to);
            }
            search.stepFrom(cell);
        }
        return NO_WAY;
    }

    /** A best path that brings a part of the unit onto the goal, or else nearest to it. Of equally near ends, it takes the cheapest. */
    public static <T extends @Nullable Object> int[] toward(
            Steps<T> steps, Costs<T> costs, int from, int to, long limit) {
        int reach = steps.unit().reach();
        int[] whole = reach == 0 && JumpSearch.suits(steps, costs) ? path(steps, costs, from, to, limit) : NO_WAY;
        return whole.length > 0 ? whole : new PathSearch<>(steps, costs, to, reach, limit).approach(from, to);
    }

    private int[] approach(int from, int to) {
        long leastPossible = steps.walls().reader().isOpen(to) ? 0 : 1;
        long least = Long.MAX_VALUE;
        int nearest = NOWHERE;
        startAt(from);
        for (int cell = settle(); cell != NOWHERE && least > leastPossible; cell = settle()) {
            long separation = surface.separation(cell, reach, to);
            boolean better =
                    separation < least || (separation == least && trail.distanceTo(cell) < trail.distanceTo(nearest));
            if (better && (cell == from || separation == 0 || !steps.isTaken(cell))) {
                least = separation;
                nearest = cell;
            }
            stepFrom(cell);
        }
        return nearest == NOWHERE ? NO_WAY : trail.pathTo(nearest);
    }

    private void startAt(int cell) {
        if (limit >= 0 && walls.isOpen(cell)) {
            trail.table.put(trail.table.slot(cell), cell, 0, Trail.START);
            frontier.add(cell, 0, 0, 0);
        }
    }

    /** Makes the way to the frontier's best cell final, and returns that cell, or NOWHERE at the end. */
    private int settle() {
        while (!frontier.isEmpty()) {
            int cell = frontier.remove();
            int slot = trail.table.slot(cell);
            int mark = trail.table.mark(slot);
            if ((mark & Trail.FINAL) == 0) {
                trail.table.changeMark(slot, mark | Trail.FINAL);
                return cell;
            }
        }
        return NOWHERE;
    }

    private void stepFrom(int from) {
        CellTable table = trail.table;
        int here = table.slot(from);
        int mark = table.mark(here);
        long distance = table.value(here);
        if (!Trail.isStart(mark) && steps.isTaken(from)) {
            return;
        }
        Lattice lattice = surface.lattice();
        int y = from / surface.width();
        int x = from - y * surface.width();
        int detours = skipsDetours && !Trail.isStart(mark) ? lattice.detours(Trail.direction(mark)) : 0;
        for (int ahead = ((1 << lattice.directions()) - 1) & ~detours; ahead != 0; ahead &= ahead - 1) {
            int direction = Integer.numberOfTrailingZeros(ahead);
            int to = surface.neighbour(x, y, direction);
            if (to == NOWHERE || !steps.isClear(walls, x, y, direction, to)) {
                continue;
            }
            int slot = table.slot(to);
            if ((table.mark(slot) & Trail.FINAL) == 0 && steps.ruleAllows(from, to)) {
                boolean diagonal = lattice.isDiagonal(direction);
                long step = costs.ofStep(steps, from, to, diagonal);
                if (step <= limit - distance) {
                    offer(slot, to, distance + step, Trail.extend(mark, direction, diagonal));
                } else if (limit == Long.MAX_VALUE) {
                    throw new ArithmeticException("The cost of a way is over " + Long.MAX_VALUE);
                }
            }
        }
    }

    private void offer(int slot, int cell, long distance, int mark) {
        int known = trail.table.mark(slot);
        long knownDistance = trail.table.value(slot);
        if (known != 0 && (distance > knownDistance || (distance == knownDistance && mark >= known))) {
            return;
        }
        trail.table.put(slot, cell, distance, mark);
        if (known == 0 || distance < knownDistance || Trail.diagonals(mark) < Trail.diagonals(known)) {
            if (cellCost > 0) {
                addWithEstimate(cell, distance, mark);
            } else {
                frontier.add(cell, distance, Trail.diagonals(mark), 0);
            }
        }
    }

    private void addWithEstimate(int cell, long distance, int mark) {
        int y = cell / surface.width();
        int x = cell - y * surface.width();
        int across = surface.across(x, reach, goalX);
        int down = surface.down(y, reach, goalY);
        int straights = surface.lattice().isHex()
                ? Math.max(0, surface.hexDistance(x, y, goalX, goalY) - reach)
                : across + down;
        int diagonals = 0;
        if (surface.lattice() == Lattice.SQUARES_WITH_DIAGONALS && costs.diagonalsPay()) {
            // Where a diagonal step is the cheaper kind, a zig-zag beats a straight line.
            diagonals = costs.diagonal() < costs.straight() ? Math.max(across, down) : Math.min(across, down);
            straights = Math.max(across, down) - diagonals;
        }
        // Of equally good cells, the one nearest the goal comes first, and then the one that lies straight ahead.
        int rank = 2 * (straights + diagonals) + (Trail.turns(mark) ? 1 : 0);
        long estimate = cellCost * costs.of(straights, diagonals);
        if (limitToGoal == Long.MAX_VALUE || estimate <= limitToGoal - distance) {
            frontier.add(cell, distance + estimate, Trail.diagonals(mark) + diagonals, rank);
        }
    }
}
