package io.github.gametoolbox.grid.internal.terrain;

import java.util.Arrays;

/** The frontier when steps have costs: a binary heap in two arrays, so that no cell becomes an object. */
final class CostHeap implements Frontier {
    private static final long NONE = -1;
    private static final int CELL_BITS = 29;
    private static final int RANK_BITS = 14;

    private long[] costs = new long[32];

    /** From the highest bit: a 0, the diagonals in 20 bits, the rank in 14, and the cell in 29. */
    private long[] tickets = new long[32];

    private int size;

    /**
     * An entry that precedes the whole heap waits here, or else the ticket is NONE. A* often goes on from a cell that
     * it has just added, which then never has to climb the heap.
     */
    private long firstTicket = NONE;

    private long firstCost;

    @Override
    public boolean isEmpty() {
        return size == 0 && firstTicket == NONE;
    }

    @Override
    public void add(int cell, long cost, int diagonals, int rank) {
        long order = ((long) Math.min(diagonals, MOST_DIAGONALS) << RANK_BITS) | Math.min(rank, (1 << RANK_BITS) - 1);
        long ticket = (order << CELL_BITS) | cell;
        boolean leads = firstTicket == NONE
                ? size == 0 || precedes(cost, ticket, 0)
                : compare(cost, ticket, firstCost, firstTicket) < 0;
        if (!leads) {
            push(cost, ticket);
            return;
        }
        if (firstTicket != NONE) {
            push(firstCost, firstTicket);
        }
        firstCost = cost;
        firstTicket = ticket;
    }

    @Override
    public int remove() {
        long ticket = firstTicket == NONE ? pop() : firstTicket;
        firstTicket = NONE;
        return (int) ticket & ((1 << CELL_BITS) - 1);
    }

    private void push(long cost, long ticket) {
        if (size == costs.length) {
            costs = Arrays.copyOf(costs, 2 * size);
            tickets = Arrays.copyOf(tickets, 2 * size);
        }
        rise(size++, cost, ticket);
    }

    private long pop() {
        long ticket = tickets[0];
        size--;
        // Removing the root leaves a hole for the last entry to fill. That entry usually belongs near the bottom,
        // so it is quicker to move the hole all the way down first, and let the entry rise from there.
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size) {
                // Which child leads cannot be predicted, so the sign bit picks it, without a branch.
                child += (int) (compare(costs[child + 1], tickets[child + 1], costs[child], tickets[child]) >>> 63);
            }
            put(hole, costs[child], tickets[child]);
            hole = child;
        }
        rise(hole, costs[size], tickets[size]);
        return ticket;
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
        return compare(cost, ticket, costs[slot], tickets[slot]) < 0;
    }

    /** Negative if the first entry precedes the other. A frontier's costs lie close, so this holds if they overflow too. */
    private static long compare(long cost, long ticket, long otherCost, long otherTicket) {
        return cost - otherCost + ((ticket - otherTicket) >> 63);
    }

    private void put(int slot, long cost, long ticket) {
        costs[slot] = cost;
        tickets[slot] = ticket;
    }
}
