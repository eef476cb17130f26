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

    /** The array has one payoff for each seat, and never changes. */
    static final class Worth {
        final double[] payoffs;
        final boolean isExact;

        Worth(double[] payoffs, boolean isExact) {
            this.payoffs = payoffs;
            this.isExact = isExact;
        }
    }

    private SoftReference<Map<Key, Worth>> young = new SoftReference<>(new HashMap<>());
    private SoftReference<Map<Key, Worth>> old = new SoftReference<>(new HashMap<>());

    @Nullable
    Worth get(Key key) {
        Worth worth = find(young, key);
        if (worth == null) {
            worth = find(old, key);
            if (worth != null) {
                put(key, worth);
            }
        }
        return worth;
    }

    private static @Nullable Worth find(SoftReference<Map<Key, Worth>> generation, Key key) {
        Map<Key, Worth> entries = generation.get();
        return entries == null || entries.isEmpty() ? null : entries.get(key);
    }

    void put(Key key, Worth worth) {
        Map<Key, Worth> entries = young.get();
        if (entries == null || entries.size() == GENERATION) {
            old = young;
            entries = new HashMap<>();
            young = new SoftReference<>(entries);
        }
        entries.put(key, worth);
    }
}
