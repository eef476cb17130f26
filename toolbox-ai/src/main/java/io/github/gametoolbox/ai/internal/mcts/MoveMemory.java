package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.MoveNumbers;
import io.github.gametoolbox.ai.internal.Spread;
import java.util.Arrays;

/** One thread's record of which moves the current playout has made, and of how well each move has done of late. */
final class MoveMemory<M> {
    /** A move's mean follows about this many of its latest playouts. */
    private static final int SPAN = 500;

    /** A game with no more different moves than this makes nearly all of them in every playout. */
    private static final int FEW_MOVES = 8;

    /** Even that little is worth having at the start of a search, when a move has hardly any playouts of its own. */
    private static final int FIRST_PLAYOUTS = 100;

    final MoveSlots<M> slots;

    /** The moves that this thread has met, and by their numbers their first slots. These need no lock. */
    private final MoveNumbers<M> met;

    private int[] firstSlots = new int[16];
    private double[] means = new double[1];
    private int[] counts = new int[1];
    private boolean[] isMade = new boolean[1];

    /** The slots of the current playout's moves. */
    private int[] made = new int[64];

    private int length;
    private long playouts;

    MoveMemory(MoveSlots<M> slots) {
        this.slots = slots;
        this.met = new MoveNumbers<>(slots.capacity);
    }

    /** A memory for another thread, which starts with what this one has learnt. */
    MoveMemory<M> copy() {
        MoveMemory<M> copy = new MoveMemory<>(slots);
        copy.means = means.clone();
        copy.counts = counts.clone();
        copy.isMade = new boolean[counts.length];
        return copy;
    }

    /** Whether it says anything about a move that a playout has made it. If not, playouts are plain and cost far less. */
    boolean isTelling() {
        return playouts < FIRST_PLAYOUTS || slots.size > FEW_MOVES;
    }

    void nextSearch() {
        playouts = 0;
    }

    int slot(int seat, M move) {
        if (seat == TreeNode.CHANCE) {
            return MoveSlots.NONE;
        }
        int known = met.size();
        int number = met.of(move);
        if (number > known) {
            firstSlots = number < firstSlots.length ? firstSlots : Arrays.copyOf(firstSlots, 2 * number);
            firstSlots[number] = slots.first(move);
        }
        return firstSlots[number] == MoveSlots.NONE ? MoveSlots.NONE : firstSlots[number] + seat;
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

    /** Credits the noted moves with the payoffs of their seats, but for the seats that must not learn from this playout. */
    void learn(double[] payoffs, boolean[] isBarred) {
        playouts++;
        for (int i = 0; i < length; i++) {
            int slot = made[i];
            int seat = (slot - 1) % payoffs.length;
            if (!isBarred[seat]) {
                counts[slot] = Math.min(SPAN, counts[slot] + 1);
                means[slot] = Spread.moved(means[slot], payoffs[seat], 1.0 / counts[slot]);
            }
        }
    }

    void clearNotes() {
        while (length > 0) {
            isMade[made[--length]] = false;
        }
    }
}
