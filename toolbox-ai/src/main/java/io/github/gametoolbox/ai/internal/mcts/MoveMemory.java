package io.github.gametoolbox.ai.internal.mcts;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** One thread's record of which moves the current playout has made, and of how well each move has done of late. */
final class MoveMemory<M> {
    /** A move's mean follows about this many of its latest playouts. */
    private static final int SPAN = 500;

    final MoveSlots<M> slots;

    /** The part of {@link #slots} that this thread has met, which needs no lock. */
    private final Map<M, Integer> firstSlots = new HashMap<>();

    private double[] means = new double[1];
    private int[] counts = new int[1];
    private boolean[] isMade = new boolean[1];

    /** The slots of the current playout's moves. */
    private int[] made = new int[64];

    private int length;

    MoveMemory(MoveSlots<M> slots) {
        this.slots = slots;
    }

    /** A memory for another thread, which starts with what this one has learnt. */
    MoveMemory<M> copy() {
        MoveMemory<M> copy = new MoveMemory<>(slots);
        copy.means = means.clone();
        copy.counts = counts.clone();
        copy.isMade = new boolean[counts.length];
        return copy;
    }

    int slot(int seat, M move) {
        if (seat == TreeNode.CHANCE) {
            return MoveSlots.NONE;
        }
        Integer first = firstSlots.get(move);
        if (first == null) {
            first = slots.first(move);
            if (first == MoveSlots.NONE) {
                return MoveSlots.NONE;
            }
            firstSlots.put(move, first);
        }
        return first + seat;
    }

    /** What the playouts with this move have paid its seat, or {@code otherwise} if there were none. */
    double mean(int slot, double otherwise) {
        return slot < counts.length && counts[slot] > 0 ? means[slot] : otherwise;
    }

    void note(int slot) {
        if (slot == MoveSlots.NONE) {
            return;
        }
        if (slot >= counts.length) {
            means = Arrays.copyOf(means, 2 * slot);
            counts = Arrays.copyOf(counts, 2 * slot);
            isMade = Arrays.copyOf(isMade, 2 * slot);
        }
        if (length == made.length) {
            made = Arrays.copyOf(made, 2 * length);
        }
        made[length++] = slot;
        isMade[slot] = true;
    }

    boolean isNoted(int slot) {
        return slot < isMade.length && isMade[slot];
    }

    /** Credits the noted moves with the payoffs of their seats. */
    void learn(double[] payoffs) {
        for (int i = 0; i < length; i++) {
            int slot = made[i];
            counts[slot] = Math.min(SPAN, counts[slot] + 1);
            means[slot] = Spread.moved(means[slot], payoffs[(slot - 1) % payoffs.length], 1.0 / counts[slot]);
        }
    }

    void clearNotes() {
        while (length > 0) {
            isMade[made[--length]] = false;
        }
    }
}
