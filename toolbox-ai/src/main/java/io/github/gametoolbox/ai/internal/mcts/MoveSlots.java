package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.MoveNumbers;

/** Numbers each seat's moves, wherever in the game they are made, so that what is learnt about them fits in arrays. */
final class MoveSlots<M> {
    /** The slot of chance's moves, and of those that came too late for one. Nothing is learnt about it. */
    static final int NONE = 0;

    private static final int MOST = 1 << 16;

    final int seats;
    final int capacity;
    private final MoveNumbers<M> numbers;

    /** The different moves so far. */
    volatile int size;

    MoveSlots(int seats, int treeCapacity) {
        this.seats = seats;
        this.capacity = Math.min(MOST, treeCapacity / 8) / seats;
        this.numbers = new MoveNumbers<>(capacity);
    }

    /** The slot of seat 0's move, which those of the other seats follow, or {@link #NONE}. */
    synchronized int first(M move) {
        int number = numbers.of(move);
        size = numbers.size();
        return number == MoveNumbers.NONE ? NONE : 1 + seats * (number - 1);
    }

    synchronized boolean isFull() {
        return numbers.isFull();
    }
}
