package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Heap;

/** A root, and the room that is left below it. Whoever changes the shape of the tree or a proof in it holds its lock. */
final class Tree<N> {
    final N root;
    private final Heap heap = new Heap();
    private final int capacity;
    private int size;
    private boolean full;

    Tree(N root, int capacity) {
        this.root = root;
        this.capacity = capacity;
    }

    /** Whether there is room for so many more nodes. A refusal marks the tree as full. */
    boolean hasRoomFor(int nodes) {
        boolean fits = nodes <= capacity - size && heap.hasRoomBeyond(size);
        full |= !fits;
        return fits;
    }

    /** Counts nodes that were added, or dropped if the number is negative. */
    void add(int nodes) {
        size += nodes;
    }

    boolean isFull() {
        return full;
    }

    /** 1 until half of the room is used, 2 until two thirds are, and so on. */
    int crowding() {
        return 2L * size < capacity ? 1 : capacity / Math.max(1, capacity - size);
    }
}
