package io.github.gametoolbox.grid;

import java.util.Arrays;

/** The frontier when steps have costs: a binary heap in two arrays, so that no cell becomes an object. */
final class CostHeap implements Frontier {
    private long[] distances = new long[16];

    /** The high 32 bits count arrivals, so that the older of two equally near cells wins. The low 32 are the cell. */
    private long[] tickets = new long[16];

    private int size;
    private long arrivals;

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public void add(int cell, long distance) {
        if (size == distances.length) {
            distances = Arrays.copyOf(distances, 2 * size);
            tickets = Arrays.copyOf(tickets, 2 * size);
        }
        rise(size++, distance, (arrivals++ << 32) | cell);
    }

    @Override
    public long nearest() {
        return distances[0];
    }

    @Override
    public int remove() {
        int cell = (int) tickets[0];
        size--;
        // Removing the root leaves a hole for the last entry to fill. That entry usually belongs near the bottom,
        // so it is quicker to move the hole all the way down first, and let the entry rise from there.
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && precedes(distances[child + 1], tickets[child + 1], child)) {
                child++;
            }
            put(hole, distances[child], tickets[child]);
            hole = child;
        }
        rise(hole, distances[size], tickets[size]);
        return cell;
    }

    private void rise(int from, long distance, long ticket) {
        int hole = from;
        while (hole > 0 && precedes(distance, ticket, (hole - 1) / 2)) {
            int parent = (hole - 1) / 2;
            put(hole, distances[parent], tickets[parent]);
            hole = parent;
        }
        put(hole, distance, ticket);
    }

    private boolean precedes(long distance, long ticket, int slot) {
        return distance < distances[slot] || (distance == distances[slot] && ticket < tickets[slot]);
    }

    private void put(int slot, long distance, long ticket) {
        distances[slot] = distance;
        tickets[slot] = ticket;
    }
}
