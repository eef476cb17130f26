package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Lattice;
import org.jspecify.annotations.Nullable;

/**
 * Jump point search (Harabor and Grastien, 2011): A* for eight directions on ground that costs the same everywhere.
 *
 * <p>Many ways are equally good there, so it looks only at those that take their diagonal steps first. Such a way
 * changes course for no reason but a wall's corner. The search therefore scans along lines, and only the cells at
 * corners, the jump points, enter the frontier. A jump is some diagonal steps and then some straight ones.
 *
 * <p>A scan also stops after {@link #reach} cells, or a short path on open ground would scan the whole map.
 */
final class JumpSearch<T extends @Nullable Object> {
    private static final int LONGEST_REACH = 64;

    // The length of a way is its straight steps in the high half of a long, and its diagonal steps in the low half.
    private static final long STRAIGHT = 1L << 32;
    private static final long DIAGONAL = 1;

    private final Walls.Reader<T> walls;
    private final Costs<T> costs;
    private final long limit;
    private final Corners corners;
    private final int width;
    private final int height;
    private final int goalX;
    private final int goalY;
    private final CostHeap frontier = new CostHeap();

    /** Each jump point's length, marked with 1 + the cell that it was reached from. The mark is negative once final. */
    private final CellTable points;

    /** Grows as the search goes on, so that an easy path stays cheap and a hard one gets long jumps. */
    private int reach;

    /** The jump point from which the present scans started. */
    private int origin;

    private JumpSearch(Steps<T> steps, Costs<T> costs, Walls.Reader<T> walls, int goal, long limit) {
        this.walls = walls;
        this.costs = costs;
        this.limit = limit;
        this.corners = steps.corners();
        this.width = steps.surface().width();
        this.height = steps.surface().height();
        this.goalX = goal % width;
        this.goalY = goal / width;
        this.points = new CellTable(width * height);
    }

    static boolean suits(Steps<?> steps, Costs<?> costs) {
        return steps.surface().lattice() == Lattice.SQUARES_WITH_DIAGONALS
                && !steps.surface().wrapping()
                && steps.rule() == null
                && steps.taken() == null
                && costs.areSameEverywhere()
                && costs.straight() <= costs.diagonal()
                && costs.diagonalsPay();
    }

    /** A best path with both its ends, or no cells if there is none within the limit. */
    static <T extends @Nullable Object> int[] path(Steps<T> steps, Costs<T> costs, int from, int to, long limit) {
        Walls.Reader<T> walls = steps.reader();
        return walls.isOpen(from) && walls.isOpen(to)
                ? new JumpSearch<>(steps, costs, walls, to, limit).search(from, to)
                : new int[0];
    }

    private int[] search(int from, int to) {
        origin = from;
        arrive(from % width, from / width, 0);
        while (!frontier.isEmpty()) {
            origin = frontier.remove();
            int slot = points.slot(origin);
            int mark = points.mark(slot);
            if (mark > 0) {
                points.changeMark(slot, -mark);
                if (origin == to) {
                    return pathTo(to);
                }
                long length = points.value(slot);
                // A jump is two scans, and need not go far beyond the limit.
                long stepsLeft = (limit - cost(length)) / costs.straight();
                reach = (int) Math.min(Math.min(reach + 1, LONGEST_REACH), stepsLeft / 2 + 1);
                scanFrom(mark - 1, length);
            }
        }
        return new int[0];
    }

    /** Scans onwards from the origin, and round any corner that it stands at. */
    private void scanFrom(int parent, long length) {
        int y = origin / width;
        int x = origin - y * width;
        int down = y - parent / width;
        int across = x - parent % width;
        int dx = Math.abs(across) >= Math.abs(down) ? Integer.signum(across) : 0;
        int dy = Math.abs(down) >= Math.abs(across) ? Integer.signum(down) : 0;
        if (parent == origin) {
            for (int sign = -1; sign <= 1; sign += 2) {
                scanStraight(x, y, sign, 0, length);
                scanStraight(x, y, 0, sign, length);
                scanDiagonally(x, y, sign, -1, length);
                scanDiagonally(x, y, sign, 1, length);
            }
        } else if (dx != 0 && dy != 0) {
            scanStraight(x, y, dx, 0, length);
            scanStraight(x, y, 0, dy, length);
            scanDiagonally(x, y, dx, dy, length);
            if (!walls.isOpen(origin - dx)) {
                scanDiagonally(x, y, -dx, dy, length);
            }
            if (!walls.isOpen(origin - dy * width)) {
                scanDiagonally(x, y, dx, -dy, length);
            }
        } else {
            scanStraight(x, y, dx, dy, length);
            turn(x, y, dx, dy, dy, dx, length);
            turn(x, y, dx, dy, -dy, -dx, length);
        }
    }

    /** After a straight step by (dx, dy), goes round the end of a wall on one side, if there is one. */
    private void turn(int x, int y, int dx, int dy, int sideX, int sideY, long length) {
        if (corners != Corners.NEITHER) {
            if (!isOpen(x + sideX, y + sideY)) {
                scanDiagonally(x, y, dx + sideX, dy + sideY, length);
            }
        } else if (!isOpen(x - dx + sideX, y - dy + sideY) && isOpen(x + sideX, y + sideY)) {
            scanStraight(x, y, sideX, sideY, length);
            scanDiagonally(x, y, dx + sideX, dy + sideY, length);
        }
    }

    private void scanDiagonally(int fromX, int fromY, int dx, int dy, long length) {
        int x = fromX;
        int y = fromY;
        for (int i = 1; isOpen(x + dx, y + dy); i++) {
            boolean besideX = walls.isOpen(y * width + x + dx);
            boolean besideY = walls.isOpen((y + dy) * width + x);
            if (!corners.allow(besideX, besideY)) {
                return;
            }
            x += dx;
            y += dy;
            if (i == reach || !besideX || !besideY || (x == goalX && y == goalY)) {
                arrive(x, y, length + i * DIAGONAL);
                return;
            }
            scanStraight(x, y, dx, 0, length + i * DIAGONAL);
            scanStraight(x, y, 0, dy, length + i * DIAGONAL);
        }
    }

    /**
     * Scans until a wall on either side ends. The jump point is beside the wall's last cell if one may cut its corner,
     * and otherwise one step further:
     *
     * <pre>
     * # # .      # # .
     * > J .      > > J
     * </pre>
     */
    private void scanStraight(int x, int y, int dx, int dy, long length) {
        int stride = dy * width + dx;
        int room = dx > 0 ? width - 1 - x : dx < 0 ? x : dy > 0 ? height - 1 - y : y;
        int toGoal = dx == 0 ? (x == goalX ? (goalY - y) * dy : 0) : (y == goalY ? (goalX - x) * dx : 0);
        int stop = toGoal > 0 ? Math.min(toGoal, reach) : reach;
        // At the map's edge, the line itself stands in for the missing side. No wall ends on it.
        int left = dx == 0 ? (x > 0 ? -1 : 0) : (y > 0 ? -width : 0);
        int right = dx == 0 ? (x < width - 1 ? 1 : 0) : (y < height - 1 ? width : 0);
        int lag = corners == Corners.NEITHER ? stride : 0;
        int lastCorner = lag == 0 ? room - 1 : room;
        int cell = y * width + x;
        for (int i = 1; i <= room; i++) {
            cell += stride;
            if (!walls.isOpen(cell)) {
                return;
            }
            if (i == stop
                    || (i <= lastCorner
                            && (wallEnds(cell - lag + left, stride) || wallEnds(cell - lag + right, stride)))) {
                arrive(x + i * dx, y + i * dy, length + i * STRAIGHT);
                return;
            }
        }
    }

    private boolean wallEnds(int cell, int stride) {
        return !walls.isOpen(cell) && walls.isOpen(cell + stride);
    }

    private boolean isOpen(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && walls.isOpen(y * width + x);
    }

    private void arrive(int x, int y, long length) {
        int cell = y * width + x;
        int slot = points.slot(cell);
        int mark = points.mark(slot);
        if (mark == 0 || (mark > 0 && isBetter(length, points.value(slot)))) {
            points.put(slot, cell, length, origin + 1);
            int longer = Math.max(Math.abs(goalX - x), Math.abs(goalY - y));
            int shorter = Math.min(Math.abs(goalX - x), Math.abs(goalY - y));
            long whole = length + (longer - shorter) * STRAIGHT + shorter * DIAGONAL;
            if (cost(whole) <= limit) {
                frontier.add(cell, cost(whole), diagonals(whole), longer);
            }
        }
    }

    private boolean isBetter(long length, long other) {
        return cost(length) < cost(other) || (cost(length) == cost(other) && diagonals(length) < diagonals(other));
    }

    private long cost(long length) {
        return costs.of(straights(length), diagonals(length));
    }

    private static int straights(long length) {
        return (int) (length >>> 32);
    }

    private static int diagonals(long length) {
        return (int) length;
    }

    /** Fills in the cells of each jump, from the last to the first. */
    private int[] pathTo(int end) {
        long length = points.value(points.slot(end));
        int[] path = new int[straights(length) + diagonals(length) + 1];
        int last = path.length - 1;
        path[last] = end;
        while (last > 0) {
            int parent = -points.mark(points.slot(path[last])) - 1;
            int across = path[last] % width - parent % width;
            int down = path[last] / width - parent / width;
            int count = Math.max(Math.abs(across), Math.abs(down));
            last -= count;
            for (int i = 0; i < count; i++) {
                path[last + i] = parent + Math.max(-i, Math.min(i, down)) * width + Math.max(-i, Math.min(i, across));
            }
        }
        return path;
    }
}
