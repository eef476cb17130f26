package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The states on the line that was followed last. The next descent mostly begins alike, and need not play those again. */
final class StateLine<S> {
    private static final int CHAINS = 1 << 8;

    private record Step<S>(Object node, S state) {}

    private final List<Step<S>> steps = new ArrayList<>();

    /**
     * The plies before {@link #hashedUpTo} are chained by the hash codes of their states, the latest first. They are hashed
     * only when a repeat is looked for. A link is a ply plus 1, so that 0 ends a chain.
     */
    private final int[] heads = new int[CHAINS];

    private int[] links = new int[16];
    private int[] hashes = new int[16];
    private int hashedUpTo;

    /** A line on which the states from ply {@code firstToRepeat} on count for a repeat. */
    StateLine(Object root, S start, int firstToRepeat) {
        steps.add(new Step<>(root, start));
        hashedUpTo = firstToRepeat;
    }

    /** The state of a node, if the line has that node at that ply. */
    @Nullable
    S stateOf(Object node, int ply) {
        return ply < steps.size() && steps.get(ply).node == node ? steps.get(ply).state : null;
    }

    /** Ends the line with this node at a ply of 1 or more. */
    void put(Object node, int ply, S state) {
        while (hashedUpTo > ply) {
            hashedUpTo--;
            heads[chain(hashedUpTo)] = links[hashedUpTo];
        }
        while (steps.size() > ply) {
            steps.remove(steps.size() - 1);
        }
        steps.add(new Step<>(node, state));
    }

    boolean endsInARepeat() {
        int last = steps.size() - 1;
        if (last >= hashes.length) {
            hashes = Arrays.copyOf(hashes, 2 * last);
            links = Arrays.copyOf(links, 2 * last);
        }
        for (; hashedUpTo <= last; hashedUpTo++) {
            hashes[hashedUpTo] = steps.get(hashedUpTo).state.hashCode();
            links[hashedUpTo] = heads[chain(hashedUpTo)];
            heads[chain(hashedUpTo)] = hashedUpTo + 1;
        }
        for (int ply = links[last] - 1; ply >= 0; ply = links[ply] - 1) {
            if (hashes[ply] == hashes[last] && steps.get(ply).state.equals(steps.get(last).state)) {
                return true;
            }
        }
        return false;
    }

    private int chain(int ply) {
        return (int) SplitMix.mix(hashes[ply]) & (CHAINS - 1);
    }
}
