package io.github.gametoolbox.grid.internal.terrain;

import io.github.gametoolbox.grid.internal.geometry.Lattice;
import io.github.gametoolbox.grid.internal.geometry.Surface;
import java.util.Arrays;

/**
 * The cells that a unit covers, called its parts. Part 0 is its position, P. These units are of size 2:
 *
 * <pre>
 * P o      o o
 * o o     o P o
 *          o o
 * </pre>
 */
public final class Footprint {
    private final Surface surface;
    private final int size;

    /** Each part's dq and dr from the position. Unlike dx and dy, they are the same in every row of hexes. */
    private final int[] offsets;

    Footprint(Surface surface, int size) {
        this.surface = surface;
        this.size = size;
        boolean hex = surface.lattice().isHex();
        int first = hex ? 1 - size : 0;
        int[] found = new int[2 * (size - first) * (size - first)];
        int count = 2;
        for (int dr = first; dr < size; dr++) {
            for (int dq = first; dq < size; dq++) {
                if ((dq != 0 || dr != 0) && (!hex || Math.abs(dq + dr) < size)) {
                    found[count++] = dq;
                    found[count++] = dr;
                }
            }
        }
        this.offsets = Arrays.copyOf(found, count);
    }

    Footprint on(Surface other) {
        return new Footprint(other, size);
    }

    /** How far the parts lie from the position: to the right and down on squares, and all round on hexes. */
    int reach() {
        return size - 1;
    }

    int parts() {
        return offsets.length / 2;
    }

    /** The cell under one part of a unit at a position, or NOWHERE if that part hangs over the edge. */
    int cell(int position, int part) {
        if (part == 0) {
            return position;
        }
        Lattice lattice = surface.lattice();
        int y = position / surface.width();
        int x = position - y * surface.width();
        long q = lattice.q(x, y) + offsets[2 * part];
        long r = lattice.r(x, y) + offsets[2 * part + 1];
        return surface.cell((int) lattice.x(q, r), (int) lattice.y(q, r));
    }
}
