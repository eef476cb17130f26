package io.github.gametoolbox.ai.check;

import java.util.List;

/** A linear congruential generator, since {@code java.util.Random} gives other sequences in the browser. */
final class Dice {
    private long state;

    Dice(long seed) {
        state = seed;
    }

    <T> T pick(List<T> items) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return items.get((int) (((state >>> 32) * items.size()) >>> 32));
    }
}
