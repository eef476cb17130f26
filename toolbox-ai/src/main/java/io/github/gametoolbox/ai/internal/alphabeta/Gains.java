package io.github.gametoolbox.ai.internal.alphabeta;

import java.util.HashMap;
import java.util.Map;

/**
 * The most that noisy moves of each priority have raised the evaluation in this search. The engine does not know what a
 * capture is worth, so it learns that.
 */
final class Gains {
    /** Fewer moves than this say too little. */
    private static final int LEAST_SEEN = 8;

    private static final int MAX_REMEMBERED = 1_024;

    private static final class Seen {
        int most;
        int count;
    }

    private final Map<Integer, Seen> byPriority = new HashMap<>();

    void note(int priority, int gain) {
        if (byPriority.size() == MAX_REMEMBERED) {
            byPriority.clear();
        }
        Seen seen = byPriority.computeIfAbsent(priority, any -> new Seen());
        seen.most = Math.max(seen.most, gain);
        seen.count = Math.min(seen.count + 1, LEAST_SEEN);
    }

    /** Whether moves of this priority have been seen often, and none has gained more than {@code needed}. */
    boolean fallShort(int priority, int needed) {
        Seen seen = byPriority.get(priority);
        return seen != null && seen.count == LEAST_SEEN && seen.most <= needed;
    }
}
