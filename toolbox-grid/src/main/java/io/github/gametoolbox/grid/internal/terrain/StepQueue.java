package io.github.gametoolbox.grid.internal.terrain;

import java.util.Arrays;

/**
 * The frontier of a breadth-first search, in a ring buffer. Cells arrive in order of cost, and every step into one is
 * tried before it is removed, so ties need no order.
 */
final class StepQueue implements Frontier {
    /** The length is a power of two. */
    private int[] ring = new int[32];

    private int head;
    private int size;

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public void add(int cell, long cost, int diagonals, int rank) {
        add(cell);
    }

    void add(int cell) {
        if (size == ring.length) {
            // In two copies of the ring, the entries that had wrapped round come straight after the others.
            ring = Arrays.copyOf(ring, 2 * size);
            System.arraycopy(ring, 0, ring, size, head);
        }
        ring[(head + size++) & (ring.length - 1)] = cell;
    }

    @Override
    public int remove() {
        int cell = ring[head];
        head = (head + 1) & (ring.length - 1);
        size--;
        return cell;
    }
}
