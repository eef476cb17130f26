package io.github.gametoolbox.ai.internal.puzzle;

import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.graph.Ints;
import io.github.gametoolbox.ai.internal.graph.Numbering;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Walks from solution to solution, depth first, among those of up to a given length. It remembers as many states as it has room
 * for. Of the others it only knows those on its line, which keeps it from going round in circles.
 */
final class DepthFirst<S, M> {
    /** A line of only moves does not branch, so it is soon enough to notice now and then that it is known. */
    private static final int FORCED_MOVES_PER_LOOK = 16;

    /** A state on the line, with the moves that have been tried from it. */
    private static final class Step<S, M> {
        final S state;
        final List<M> moves;
        final boolean isAmongOthers;
        int tried;

        Step(S state, List<M> moves, boolean isAmongOthers) {
            this.state = state;
            this.moves = moves;
            this.isAmongOthers = isAmongOthers;
        }
    }

    private final Puzzle<S, M> puzzle;
    private final long maxMoves;
    private final int room;
    private final Heap heap = new Heap();
    private final Numbering<S> remembered = new Numbering<>();

    /** The fewest moves with which each remembered state was reached. They matter only if the length is limited. */
    private final Ints distances = new Ints();

    private final Set<S> othersOnTheLine = new HashSet<>();
    private final List<Step<S, M>> line = new ArrayList<>();
    private boolean hasStarted;

    /** The least length of a solution that was out of reach. The walk has missed nothing while this is the largest long. */
    long missed = Long.MAX_VALUE;

    /** A line is no longer than there is room, either. */
    DepthFirst(Puzzle<S, M> puzzle, long maxMoves, int room) {
        this.puzzle = puzzle;
        this.maxMoves = maxMoves;
        this.room = room;
    }

    int size() {
        return remembered.size();
    }

    /** The next solved state, which may have come before, or null if there is no other. */
    @Nullable
    S next() {
        if (!hasStarted) {
            hasStarted = true;
            if (enter(puzzle.start)) {
                return puzzle.start;
            }
        }
        while (!line.isEmpty()) {
            Step<S, M> last = line.get(line.size() - 1);
            if (last.tried < last.moves.size()) {
                S state = puzzle.play(last.state, last.moves.get(last.tried++));
                if (enter(state)) {
                    return state;
                }
            } else if (line.remove(line.size() - 1).isAmongOthers) {
                othersOnTheLine.remove(last.state);
            }
        }
        return null;
    }

    /** Puts a state on the line, unless it is known or too far from any solution. Gives whether it is solved. */
    private boolean enter(S state) {
        int distance = line.size();
        boolean isForced = distance % FORCED_MOVES_PER_LOOK != 0
                && line.get(distance - 1).moves.size() == 1;
        if (isForced && maxMoves == Long.MAX_VALUE && room == Integer.MAX_VALUE) {
            return add(state, false);
        }
        long atLeast = puzzle.atLeast(state, distance);
        if (atLeast >= missed && atLeast > maxMoves) {
            return false; // Known or not, it changes nothing.
        }
        int number = atLeast <= maxMoves && remembered.size() < room ? remembered.add(state) : remembered.find(state);
        if (number != Numbering.NONE && number < distances.size()) {
            if (maxMoves == Long.MAX_VALUE || distances.get(number) <= distance) {
                return false;
            }
            distances.set(number, distance);
        } else if (number != Numbering.NONE) {
            distances.add(distance);
        } else if (othersOnTheLine.contains(state)) {
            return false;
        }
        if (atLeast > maxMoves || distance > room) {
            missed = Math.min(missed, atLeast);
            return false;
        }
        if (number == Numbering.NONE) {
            othersOnTheLine.add(state);
        }
        return add(state, number == Numbering.NONE);
    }

    private boolean add(S state, boolean isAmongOthers) {
        heap.requireRoomBeyond(line.size());
        Turn<M> turn = puzzle.turn(state);
        line.add(new Step<>(state, turn.moves(), isAmongOthers));
        return Puzzle.isSolved(turn);
    }

    /** The way to the state that {@link #next} has just given. */
    List<M> moves() {
        puzzle.checkBound(line.stream().map(step -> step.state).collect(Collectors.toList()));
        return line.subList(0, line.size() - 1).stream()
                .map(step -> step.moves.get(step.tried - 1))
                .collect(Collectors.toList());
    }
}
