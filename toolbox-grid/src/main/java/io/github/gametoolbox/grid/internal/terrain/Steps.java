package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Surface;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Where one step can lead on a terrain. Every part of the unit takes the step. */
public record Steps<T extends @Nullable Object>(
        Surface surface,
        Walls<T> walls,
        Footprint unit,
        Corners corners,
        @Nullable BiPredicate<? super T, ? super T> rule,
        @Nullable IntPredicate taken) {

    /** The steps of a unit of one cell that nothing but walls can stop. */
    public static <T extends @Nullable Object> Steps<T> between(Walls<T> walls, Surface surface) {
        return new Steps<>(surface, walls, new Footprint(surface, 1), Corners.BOTH, null, null);
    }

    public Steps<T> on(Surface other) {
        return new Steps<>(other, walls, unit.on(other), corners, rule, taken);
    }

    public Steps<T> withUnit(int size) {
        return new Steps<>(surface, walls, new Footprint(surface, size), corners, rule, taken);
    }

    /** Of two rules for corners the stricter holds, in whichever order they come. */
    public Steps<T> withCorners(Corners other) {
        return new Steps<>(surface, walls, unit, other.compareTo(corners) > 0 ? other : corners, rule, taken);
    }

    public Steps<T> withRule(BiPredicate<? super T, ? super T> allowed) {
        return new Steps<>(surface, walls, unit, corners, allowed, taken);
    }

    public Steps<T> withTaken(IntPredicate cells) {
        return new Steps<>(surface, walls, unit, corners, rule, cells);
    }

    /** After a step, a large unit still covers cells that it stood on. Those are freed, or it would block itself. */
    public Steps<T> leaving(int... starts) {
        if (taken == null || unit.parts() == 1) {
            return this;
        }
        CellSet own = new CellSet(surface.size());
        Walls.Reader<T> reader = reader();
        for (int start : starts) {
            int parts = reader.isOpen(start) ? unit.parts() : 0;
            for (int part = 0; part < parts; part++) {
                own.add(unit.cell(start, part));
            }
        }
        return withTaken(taken.and(cell -> !own.contains(cell)));
    }

    /** Tells where the whole unit can stand. */
    Walls.Reader<T> reader() {
        return unit.parts() == 1 ? walls.reader() : walls.readerFor(unit);
    }

    /** Whether the unit covers a taken cell, at a position where it can stand. */
    boolean isTaken(int position) {
        for (int part = 0; taken != null && part < unit.parts(); part++) {
            if (taken.test(unit.cell(position, part))) {
                return true;
            }
        }
        return false;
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
        for (int part = 0; rule != null && part < unit.parts(); part++) {
            if (!rule.test(walls.valueAt(unit.cell(from, part)), walls.valueAt(unit.cell(to, part)))) {
                return false;
            }
        }
        return true;
    }
}
