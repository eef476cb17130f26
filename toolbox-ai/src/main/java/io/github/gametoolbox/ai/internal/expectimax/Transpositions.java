package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Heap;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a state is worth at a depth. A deeper result is never used instead, so the table changes no answer.
 *
 * <p>It keeps two generations, and drops the older when the younger is full. So hash codes never choose what is
 * forgotten. If the heap runs short it drops both, and goes on with smaller ones.
 */
final class Transpositions {
    record Key(Object state, int depth) {}

    /** The array has one payoff for each seat, and never changes. The end is about {@code plies} away. */
    static final class Value {
        final double[] payoffs;
        final boolean isExact;
        final double plies;

        /** The chance of reaching the horizon, if there is no evaluation. Those lines add nothing to the payoffs. */
        final double unfinished;

        Value(double[] payoffs, boolean isExact, double plies, double unfinished) {
            this.unfinished = unfinished;
            this.payoffs = payoffs;
            this.isExact = isExact;
            this.plies = plies;
        }
    }

    private final Heap heap = new Heap();
    private int generation = 1 << 17;
    private Map<Key, Value> young = new HashMap<>();
    private Map<Key, Value> old = new HashMap<>();

    @Nullable
    Value get(Key key) {
        Value value = young.get(key);
        if (value == null && !old.isEmpty()) {
            value = old.get(key);
            if (value != null) {
                put(key, value);
            }
        }
        return value;
    }

    void put(Key key, Value value) {
        int size = young.size() + old.size();
        if (!heap.hasRoomBeyond(size)) {
            generation = 1 + size / 4;
            old = new HashMap<>();
            young = new HashMap<>();
        } else if (young.size() == generation) {
            old = young;
            young = new HashMap<>();
        }
        young.put(key, value);
    }
}
