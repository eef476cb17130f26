package io.github.gametoolbox.ai.internal;

import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Two guesses that should have been equal. A seat cannot tell a state from a guess of that state, so the same dice must make the
 * same guess of both.
 *
 * @param <T> a state, or whatever the caller wraps one in
 */
public record Leak<T>(String problem, T one, T other) {
    /**
     * Tests a seat's guesses at one state, and gives null if they pass. A leak need not show with every pair of seeds.
     *
     * @param guess makes that seat's guess at a state, from the seed of the dice
     */
    public static <T> @Nullable Leak<T> find(
            T state, int seat, int seed, int nextSeed, BiFunction<T, Integer, T> guess, BiPredicate<T, T> areEqual) {
        T first = guess.apply(state, seed);
        if (areEqual.test(state, first)) {
            return null;
        }
        T again = guess.apply(state, seed);
        if (!areEqual.test(first, again)) {
            return new Leak<>(
                    "guess() gave two unequal states from the same dice. It must use no other source of chance",
                    first,
                    again);
        }
        T direct = guess.apply(state, nextSeed);
        T indirect = guess.apply(first, nextSeed);
        if (areEqual.test(direct, indirect)) {
            return null;
        }
        return new Leak<>(
                "guess() leaks a secret to seat " + seat + ", or changes what it can see: from the same dice, a state"
                        + " and a guess of that state gave unequal guesses. Draw all that is hidden from what the"
                        + " seat sees alone. Even the order of the unseen cards is a secret, so sort them before"
                        + " you shuffle",
                direct,
                indirect);
    }
}
