package io.github.gametoolbox.ai.internal.table;

import io.github.gametoolbox.ai.internal.Heap;
import java.util.ArrayList;
import java.util.List;

/** A {@link StateTable} for several threads, cut into stripes with a lock each so that they seldom wait. */
final class SharedStateTable<S> implements Table<S> {
    private static final int STRIPES = 64;

    private final List<StateTable<S>> stripes = new ArrayList<>();

    SharedStateTable(int capacity) {
        Heap heap = new Heap(); // A race between stripes only moves a reading.
        for (int i = 0; i < STRIPES; i++) {
            stripes.add(new StateTable<>(Math.max(1, capacity / STRIPES), heap));
        }
    }

    private StateTable<S> stripe(long key) {
        return stripes.get((int) (key >>> 32) & (STRIPES - 1));
    }

    @Override
    public boolean comparesStates() {
        return true;
    }

    @Override
    public long keyOf(S state) {
        return stripes.get(0).keyOf(state);
    }

    @Override
    public long get(S state, long key) {
        StateTable<S> stripe = stripe(key);
        synchronized (stripe) {
            return stripe.get(state, key);
        }
    }

    @Override
    public void put(S state, long key, long entry) {
        StateTable<S> stripe = stripe(key);
        synchronized (stripe) {
            stripe.put(state, key, entry);
        }
    }

    @Override
    public void nextSearch() {
        stripes.forEach(StateTable::nextSearch);
    }

    @Override
    public int age() {
        return stripes.get(0).age();
    }

    @Override
    public void clear() {
        stripes.forEach(StateTable::clear);
    }
}
