package io.github.gametoolbox.grid.internal.terrain;

import java.util.Arrays;

/** The frontier when steps have costs: a binary heap in two arrays, so that no cell becomes an object. */
final class CostHeap implements Frontier {
    private static final int CELL_BITS = 29;
    private static final int RANK_BITS = 14;

    private long[] costs = new long[32];

    /** From the highest bit: a 0, the diagonals in 20 bits, the rank in 14, and the cell in 29. */
    private long[] tickets = new long[32];

    private int size;

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public void add(int cell, long cost, int diagonals, int rank) {
        if (size == costs.length) {
            costs = Arrays.copyOf(costs, 2 * size);
            tickets = Arrays.copyOf(tickets, 2 * size);
        }
        long order = ((long) Math.min(diagonals, MOST_DIAGONALS) << RANK_BITS) | Math.min(rank, (1 << RANK_BITS) - 1);
        rise(size++, cost, (order << CELL_BITS) | cell);
    }

    @Override
    public int remove() {
        int cell = (int) tickets[0] & ((1 << CELL_BITS) - 1);
        size--;
        // Removing the root leaves a hole for the last entry to fill. That entry usually belongs near the bottom,
        // so it is quicker to move the hole all the way down first, and let the entry rise from there.
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && precedes(costs[child + 1], tickets[child + 1], child)) {
                child++;
            }
            put(hole, costs[child], tickets[child]);
            hole = child;
        }
        rise(hole, costs[size], tickets[size]);
        return cell;
    }

    private void rise(int from, long cost, long ticket) {
        int hole = from;
        while (hole > 0 && precedes(cost, ticket, (hole - 1) / 2)) {
            int parent = (hole - 1) / 2;
            put(hole, costs[parent], tickets[parent]);
            hole = parent;
        }
        put(hole, cost, ticket);
    }

    private boolean precedes(long cost, long ticket, int slot) {
        return cost < costs[slot] || (cost == costs[slot] && ticket < tickets[slot]);
    }

    private void put(int slot, long cost, long ticket) {
        costs[slot] = cost;
        tickets[slot] = ticket;
    }
}
