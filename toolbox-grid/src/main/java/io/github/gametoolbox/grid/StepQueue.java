package io.github.gametoolbox.grid;

import java.util.Arrays;

/** The frontier when every step costs the same: cells then arrive in order of distance, so a ring buffer will do. */
final class StepQueue implements Frontier {
    /** An entry has the distance in its high 32 bits and the cell in its low 32. The length is a power of two. */
    private long[] ring = new long[16];

    private int head;
    private int size;

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public void add(int cell, long distance) {
        if (size == ring.length) {
            // In two copies of the ring, the entries that had wrapped round come straight after the others.
            ring = Arrays.copyOf(ring, 2 * size);
            System.arraycopy(ring, 0, ring, size, head);
        }
        ring[(head + size++) & (ring.length - 1)] = (distance << 32) | cell;
    }

    @Override
    public long nearest() {
        return ring[head] >>> 32;
    }

    @Override
    public int remove() {
        int cell = (int) ring[head];
        head = (head + 1) & (ring.length - 1);
        size--;
        return cell;
    }
}
