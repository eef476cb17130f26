package io.github.gametoolbox.ai.internal.graph;

import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers states in the order they are met. It takes a third of the memory that a {@code HashMap} would. */
public final class Numbering<S> {
    public static final int NONE = -1;

    /** What the list of states and the heads take when they grow, for each state so far. */
    private static final int BYTES_TO_GROW = 16;

    private final Heap heap = new Heap();
    private final List<S> states = new ArrayList<>();
    private final Ints hashes = new Ints();

    /** States whose hashes share a head are chained through {@code next}. */
    private int[] heads = {NONE};

    private final Ints next = new Ints();

    public int size() {
        return states.size();
    }

    public S state(int number) {
        return states.get(number);
    }

    /** The state's number, or {@link #NONE}. */
    public int find(S state) {
        return find(state, hash(state));
    }

    private int find(S state, int hash) {
        int number = heads[hash & (heads.length - 1)];
        while (number != NONE && !(hashes.get(number) == hash && state.equals(states.get(number)))) {
            number = next.get(number);
        }
        return number;
    }

    /** The state's number, which is the next free one if the state is new. It throws {@link Heap.Full} if that has no room. */
    public int add(S state) {
        int hash = hash(state);
        int known = find(state, hash);
        if (known != NONE) {
            return known;
        }
        int number = size();
        heap.requireRoomBeyond(number);
        if (number == heads.length) {
            heap.requireRoomFor((long) BYTES_TO_GROW * number);
            heads = new int[2 * number];
            Arrays.fill(heads, NONE);
            for (int earlier = 0; earlier < number; earlier++) {
                link(earlier);
            }
        }
        states.add(state);
        hashes.add(hash);
        next.add(NONE);
        link(number);
        return number;
    }

    private void link(int number) {
        int head = hashes.get(number) & (heads.length - 1);
        next.set(number, heads[head]);
        heads[head] = number;
    }

    private static int hash(Object state) {
        return (int) SplitMix.mix(state.hashCode());
    }
}
