package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.SplitMix;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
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
 * <p>The generator is SplitMix64, by Steele, Lea and Flood. Dice that are serialized and read back go on with the same
 * sequence, in every later release too.
 *
 * @serial exclude
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc takes the tag "serial" on a class too.
public final class Dice implements Serializable {
    private static final long serialVersionUID = 1;

    private final transient SplitMix generator;

    /**
     * Starts a sequence.
     *
     * @param seed any number
     */
    public Dice(long seed) {
        generator = new SplitMix(seed);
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
        return generator.nextInt(bound);
    }

    /**
     * Shuffles a copy of a list.
     *
     * @param items the list, which stays as it is
     * @param <T> the type of an item
     * @return a new list of the same items in a random order, which the caller may change
     */
    public <T> List<T> shuffled(List<T> items) {
        return generator.shuffled(items);
    }

    private Object writeReplace() {
        return new Saved(generator.state());
    }

    private void readObject(ObjectInputStream in) throws InvalidObjectException {
        throw new InvalidObjectException("Dice are read only from their saved form.");
    }

    /** The serial form. Users store it, so its name and its field stay as they are. */
    private static final class Saved implements Serializable {
        private static final long serialVersionUID = 1;

        /** The seed of the numbers that are still to come. */
        private final long seed;

        Saved(long seed) {
            this.seed = seed;
        }

        private Object readResolve() {
            return new Dice(seed);
        }
    }
}
