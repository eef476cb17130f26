package io.github.gametoolbox.ai.internal.puzzle;

import io.github.gametoolbox.ai.internal.graph.Ints;
import io.github.gametoolbox.ai.internal.graph.Numbering;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A* (Hart, Nilsson and Raphael), which is a breadth-first search if the bound is 0.
 *
 * <pre>
 * while a state is open:
 *     take the one whose solutions could be shortest; of equals the one that has come furthest
 *     if it is solved: the way to it is a shortest solution
 *     open each successor that is new, or that this way reaches sooner
 * </pre>
 */
final class BestFirst<S, M> {
    private static final int BITS = 24;

    private final Puzzle<S, M> puzzle;
    private final Numbering<S> states = new Numbering<>();

    /** For each state, the shortest known way to it: its length, the state before, and the index of the last move. */
    private final Ints distances = new Ints();

    private final Ints parents = new Ints();
    private final Ints choices = new Ints();

    /**
     * The open states, by the least length of a solution through them, and in the low {@link #BITS} by their bound. A state that
     * is opened again is listed twice.
     */
    private final NavigableMap<Long, Ints> open = new TreeMap<>();

    private final BitSet closed = new BitSet();

    /** No solution is shorter than this. */
    long atLeast;

    BestFirst(Puzzle<S, M> puzzle) {
        this.puzzle = puzzle;
    }

    int size() {
        return states.size();
    }

    /** Whether the search has seen all that the start leads to, but for what the bound gives up. */
    boolean isExhausted() {
        return open.isEmpty();
    }

    /** A shortest solution, or null if there is none within the limit of depth. */
    @Nullable
    List<M> search() {
        reach(puzzle.start, 0, Numbering.NONE, 0);
        while (!open.isEmpty() && open.firstKey() >> BITS <= puzzle.maxMoves()) {
            var least = open.firstEntry();
            atLeast = Math.max(atLeast, least.getKey() >> BITS);
            int number = least.getValue().removeLast();
            if (least.getValue().size() == 0) {
                open.remove(least.getKey());
            }
            if (!closed.get(number) && expand(number)) {
                return wayTo(number);
            }
        }
        return null;
    }

    /** Gives whether the state is solved. */
    private boolean expand(int number) {
        closed.set(number);
        S state = states.state(number);
        Turn<M> turn = puzzle.turn(state);
        List<M> moves = turn.moves();
        int distance = distances.get(number) + 1;
        for (int i = 0, count = moves.size(); i < count; i++) {
            reach(puzzle.play(state, moves.get(i)), distance, number, i);
        }
        return Puzzle.isSolved(turn);
    }

    private void reach(S state, int distance, int parent, int choice) {
        int number = states.add(state);
        if (number == distances.size()) {
            distances.add(distance);
            parents.add(parent);
            choices.add(choice);
        } else if (distance < distances.get(number)) {
            distances.set(number, distance);
            parents.set(number, parent);
            choices.set(number, choice);
            closed.clear(number);
        } else {
            return;
        }
        long length = puzzle.atLeast(state, distance);
        if (length == Puzzle.NEVER) {
            return;
        }
        open.computeIfAbsent((length << BITS) + Math.min(length - distance, (1 << BITS) - 1), any -> new Ints())
                .add(number);
    }

    private List<M> wayTo(int goal) {
        List<S> line = new ArrayList<>(List.of(states.state(goal)));
        List<M> moves = new ArrayList<>();
        for (int number = goal; parents.get(number) != Numbering.NONE; number = parents.get(number)) {
            S parent = states.state(parents.get(number));
            line.add(parent);
            moves.add(puzzle.turn(parent).moves().get(choices.get(number)));
        }
        Collections.reverse(line);
        Collections.reverse(moves);
        puzzle.checkBound(line);
        return moves;
    }
}
