package io.github.gametoolbox.ai.internal.expectimax;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a state is worth at a depth. A deeper result is never used instead, so the table changes no answer.
 *
 * <p>It keeps two generations, and drops the older when the younger is full. So hash codes never choose what is
 * forgotten. Nobody knows how large a state is, so both are held softly: Java drops them before the heap would run out.
 */
final class Transpositions {
    private static final int GENERATION = 1 << 17;

    record Key(Object state, int depth) {}

    /** The array has one payoff for each seat, and never changes. The end is about {@code plies} away. */
    static final class Value {
        final double[] payoffs;
        final boolean isExact;
        final double plies;

        Value(double[] payoffs, boolean isExact, double plies) {
            this.payoffs = payoffs;
            this.isExact = isExact;
            this.plies = plies;
        }
    }

    private SoftReference<Map<Key, Value>> young = new SoftReference<>(new HashMap<>());
    private SoftReference<Map<Key, Value>> old = new SoftReference<>(new HashMap<>());

    @Nullable
    Value get(Key key) {
        Value value = find(young, key);
        if (value == null) {
            value = find(old, key);
            if (value != null) {
                put(key, value);
            }
        }
        return value;
    }

    private static @Nullable Value find(SoftReference<Map<Key, Value>> generation, Key key) {
        Map<Key, Value> entries = generation.get();
        return entries == null || entries.isEmpty() ? null : entries.get(key);
    }

    void put(Key key, Value value) {
        Map<Key, Value> entries = young.get();
        if (entries == null || entries.size() == GENERATION) {
            old = young;
            entries = new HashMap<>();
            young = new SoftReference<>(entries);
        }
        entries.put(key, value);
    }
}
