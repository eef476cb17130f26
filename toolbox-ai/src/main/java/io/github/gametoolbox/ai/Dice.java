package io.github.gametoolbox.ai;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Random numbers that are the same for the same seed on every JVM and in the browser, which those of
 * {@code java.util.Random} are not. It is for one thread at a time, and not for secrets that are worth money.
 *
 * <pre>{@code
 * Dice dice = new Dice(42);
 * int pips = 1 + dice.nextInt(6);
 * List<Card> deck = dice.shuffled(cards);
 * }</pre>
 *
 * <p>The generator is SplitMix64, by Steele, Lea and Flood.
 */
public final class Dice {
    private long state;

    /**
     * Starts a sequence.
     *
     * @param seed any number
     */
    public Dice(long seed) {
        state = seed;
    }

    /**
     * Draws a number.
     *
     * @param bound how many numbers there are to draw from
     * @return a number from 0 to {@code bound - 1}
     * @throws IllegalArgumentException if {@code bound} is below 1
     */
    public int nextInt(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("bound must be at least 1, but was " + bound);
        }
        state += 0x9E3779B97F4A7C15L;
        return (int) (((Hashing.mix(state) >>> 32) * bound) >>> 32);
    }

    /**
     * Shuffles a copy of a list.
     *
     * @param items the list, which stays as it is
     * @param <T> the type of an item
     * @return a new list of the same items in a random order, which the caller may change
     */
    public <T> List<T> shuffled(List<T> items) {
        List<T> result = new ArrayList<>(items);
        for (int i = result.size() - 1; i > 0; i--) {
            Collections.swap(result, i, nextInt(i + 1));
        }
        return result;
    }
}
