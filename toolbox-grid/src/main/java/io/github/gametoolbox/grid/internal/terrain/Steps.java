package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Surface;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Where one step can lead on a terrain. */
public record Steps<T extends @Nullable Object>(
        Surface surface,
        Walls<T> walls,
        Corners corners,
        @Nullable BiPredicate<? super T, ? super T> rule,
        @Nullable IntPredicate taken) {

    public Steps<T> on(Surface other) {
        return new Steps<>(other, walls, corners, rule, taken);
    }

    /** Of two rules for corners the stricter holds, in whichever order they come. */
    public Steps<T> withCorners(Corners other) {
        return new Steps<>(surface, walls, other.compareTo(corners) > 0 ? other : corners, rule, taken);
    }

    public Steps<T> withRule(BiPredicate<? super T, ? super T> allowed) {
        return new Steps<>(surface, walls, corners, allowed, taken);
    }

    public Steps<T> withTaken(IntPredicate cells) {
        return new Steps<>(surface, walls, corners, rule, cells);
    }

    boolean isTaken(int cell) {
        return taken != null && taken.test(cell);
    }

    /** Whether the walls let one step from (x, y) to {@code to}, which is its neighbour in that direction. */
    boolean isClear(Walls.Reader<T> reader, int x, int y, int direction, int to) {
        if (!reader.isOpen(to)) {
            return false;
        }
        if (corners == Corners.BOTH || !surface.lattice().isDiagonal(direction)) {
            return true;
        }
        int beside = surface.cell(x + surface.lattice().dx(direction, y), y);
        return corners.allow(reader.isOpen(beside), reader.isOpen(to - beside + y * surface.width() + x));
    }

    boolean ruleAllows(int from, int to) {
        return rule == null || rule.test(walls.valueAt(from), walls.valueAt(to));
    }
}
