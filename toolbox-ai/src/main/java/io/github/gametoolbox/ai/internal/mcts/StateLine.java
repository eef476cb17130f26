package io.github.gametoolbox.ai.internal.mcts;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The states on the line that was followed last. The next descent mostly begins alike, and need not play those again. */
final class StateLine<S> {
    private final List<Object> nodes = new ArrayList<>();
    private final List<S> states = new ArrayList<>();

    /** The states that count for a repeat, hashed only when one is looked for. They end before {@link #hashedUpTo}. */
    private final Set<S> hashed = new HashSet<>();

    private int hashedUpTo;

    /** A line on which the states from ply {@code firstToRepeat} on count for a repeat. */
    StateLine(Object root, S start, int firstToRepeat) {
        nodes.add(root);
        states.add(start);
        hashedUpTo = firstToRepeat;
    }

    /** The state of a node, if the line has that node at that ply. */
    @Nullable
    S stateOf(Object node, int ply) {
        return ply < nodes.size() && nodes.get(ply) == node ? states.get(ply) : null;
    }

    /** Ends the line with this node at a ply of 1 or more. */
    void put(Object node, int ply, S state) {
        for (int last = nodes.size() - 1; last >= ply; last--) {
            nodes.remove(last);
            S dropped = states.remove(last);
            if (last < hashedUpTo) {
                hashed.remove(dropped);
                hashedUpTo = last;
            }
        }
        nodes.add(node);
        states.add(state);
    }

    boolean endsInARepeat() {
        int last = states.size() - 1;
        for (; hashedUpTo < last; hashedUpTo++) {
            hashed.add(states.get(hashedUpTo));
        }
        return hashed.contains(states.get(last));
    }
}
