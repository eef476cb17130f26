package io.github.gametoolbox.ai.internal.mcts;

import java.util.HashMap;
import java.util.Map;

/** Numbers each seat's moves, wherever in the game they are made, so that what is learnt about them fits in arrays. */
final class MoveSlots<M> {
    /** The slot of chance's moves, and of those that came too late for one. Nothing is learnt about it. */
    static final int NONE = 0;

    private static final int MOST = 1 << 16;

    final int seats;
    private final int capacity;
    private final Map<M, Integer> firstSlots = new HashMap<>();

    MoveSlots(int seats, int treeCapacity) {
        this.seats = seats;
        this.capacity = Math.min(MOST, treeCapacity / 8) / seats;
    }

    /** The slot of seat 0's move, which those of the other seats follow, or {@link #NONE}. */
    synchronized int first(M move) {
        Integer slot = firstSlots.get(move);
        if (slot == null && !isFull()) {
            slot = 1 + seats * firstSlots.size();
            firstSlots.put(move, slot);
        }
        return slot == null ? NONE : slot;
    }

    synchronized boolean isFull() {
        return firstSlots.size() >= capacity;
    }
}
