package io.github.gametoolbox.ai.internal.alphabeta;

import java.util.HashMap;
import java.util.Map;

/** A count for each move and side, of how well the move has done wherever it was tried: the history heuristic. */
final class History<M> {
    /** Bounds the memory when moves are countless, or never equal. */
    private static final int MAX_REMEMBERED = 8_192;

    private final Map<M, int[]> counts = new HashMap<>();

    int of(M move, int side) {
        int[] bySide = counts.get(move);
        return bySide == null ? 0 : bySide[side];
    }

    void set(M move, int side, int count) {
        if (counts.size() == MAX_REMEMBERED) {
            counts.clear();
        }
        counts.computeIfAbsent(move, any -> new int[2])[side] = count;
    }

    /** Makes all that has been counted so far matter less than what comes next. */
    void fade() {
        for (int[] bySide : counts.values()) {
            bySide[0] /= 2;
            bySide[1] /= 2;
        }
    }
}
