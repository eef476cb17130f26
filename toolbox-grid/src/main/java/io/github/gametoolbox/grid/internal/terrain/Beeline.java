package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Lattice;
import io.github.gametoolbox.grid.internal.geometry.Surface;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The two best ways across an empty map that turn at most once. If either is clear, no search can do better. Most short
 * paths are of this kind, and walking one costs less than setting a search up.
 */
final class Beeline {
    private static final int FIRST_ROOM = 32;

    private Beeline() {}

    static boolean suits(Steps<?> steps, Costs<?> costs) {
        return !steps.surface().lattice().isHex()
                && !steps.surface().wrapping()
                && costs.areSameEverywhere()
                && costs.straight() <= costs.diagonal();
    }

    /** Such a path with both its ends, or null if both are barred or cost more than the limit. */
    static <T extends @Nullable Object> int @Nullable [] path(
            Steps<T> steps, Costs<T> costs, int from, int to, long limit) {
        Walls.Reader<T> walls = steps.reader();
        if (!walls.isOpen(from)) {
            return null;
        }
        Surface surface = steps.surface();
        int dx = to % surface.width() - from % surface.width();
        int dy = to / surface.width() - from / surface.width();
        int longer = Math.max(Math.abs(dx), Math.abs(dy));
        int shorter = Math.min(Math.abs(dx), Math.abs(dy));
        boolean steep = Math.abs(dy) > Math.abs(dx);
        boolean diagonal = surface.lattice() == Lattice.SQUARES_WITH_DIAGONALS && costs.diagonalsPay();
        int along = Lattice.squareDirection(steep ? 0 : dx, steep ? dy : 0);
        int aside = Lattice.squareDirection(diagonal || steep ? dx : 0, diagonal || !steep ? dy : 0);
        int length = diagonal ? longer : longer + shorter;
        if ((diagonal ? costs.of(longer - shorter, shorter) : costs.of(length, 0)) > limit) {
            return null;
        }
        int[] path = walk(steps, walls, from, length, aside, shorter, along);
        return path != null ? path : walk(steps, walls, from, length, along, length - shorter, aside);
    }

    private static <T extends @Nullable Object> int @Nullable [] walk(
            Steps<T> steps, Walls.Reader<T> walls, int from, int length, int first, int turn, int second) {
        Surface surface = steps.surface();
        int[] path = new int[Math.min(length + 1, FIRST_ROOM)];
        path[0] = from;
        int x = from % surface.width();
        int y = from / surface.width();
        for (int i = 0; i < length; i++) {
            int direction = i < turn ? first : second;
            int nextX = x + surface.lattice().dx(direction, y);
            int nextY = y + surface.lattice().dy(direction, x);
            int next = nextY * surface.width() + nextX;
            if (!steps.isClear(walls, x, y, direction, next)
                    || !steps.ruleAllows(path[i], next)
                    || (i > 0 && steps.isTaken(path[i]))) {
                return null;
            }
            if (i + 1 == path.length) {
                path = Arrays.copyOf(path, Math.min(length + 1, 2 * path.length));
            }
            path[i + 1] = next;
            x = nextX;
            y = nextY;
        }
        return path;
    }
}
