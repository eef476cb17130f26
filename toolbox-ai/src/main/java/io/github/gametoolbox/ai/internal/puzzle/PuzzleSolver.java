package io.github.gametoolbox.ai.internal.puzzle;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.graph.Numbering;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers a question about a puzzle in bounded memory. Nobody knows how large a state is, so a search first remembers all that it
 * sees. If the {@link Heap} runs short, it starts again with room for a part of those states.
 */
public final class PuzzleSolver<S, M> {
    /** A solution, a proof that there is none, or neither. */
    public record Verdict<M>(@Nullable List<M> moves, boolean isImpossible) {}

    private static final int PART_TO_KEEP = 8;

    /** With less room than this, it is not the search that fills the heap. */
    private static final int LEAST_ROOM = 8;

    private final Puzzle<S, M> puzzle;
    private int room;

    public PuzzleSolver(Puzzle<S, M> puzzle) {
        this(puzzle, Integer.MAX_VALUE);
    }

    /** A solver that has already run out of heap, unless the room is the largest int. */
    PuzzleSolver(Puzzle<S, M> puzzle, int room) {
        this.puzzle = puzzle;
        this.room = room;
    }

    /** By A*, and when the heap runs short by iterative deepening (Korf's IDA*). */
    public Verdict<M> shortest() {
        BestFirst<S, M> search = new BestFirst<>(puzzle);
        try {
            if (room == Integer.MAX_VALUE) {
                List<M> moves = search.search();
                return new Verdict<>(moves, moves == null && search.isExhausted());
            }
        } catch (Budget.Spent spent) {
            return new Verdict<>(null, false);
        } catch (Heap.Full full) {
            shrink(search.size(), full);
        }
        long atLeast = search.atLeast;
        search = null; // Its states must go before the next search begins.
        return deepen(atLeast);
    }

    private Verdict<M> deepen(long atLeast) {
        long[] length = {atLeast};
        try {
            while (length[0] <= Math.min(room, puzzle.maxMoves())) {
                Verdict<M> verdict = walk(length[0], search -> {
                    Verdict<M> first = firstOf(search);
                    length[0] = search.missed;
                    return first;
                });
                if (verdict.moves != null || verdict.isImpossible) {
                    return verdict;
                }
            }
        } catch (Budget.Spent spent) {
            // Nothing is known, as when the solutions are too long.
        }
        return new Verdict<>(null, false);
    }

    public Verdict<M> any() {
        try {
            return walk(puzzle.maxMoves(), this::firstOf);
        } catch (Budget.Spent spent) {
            return new Verdict<>(null, false);
        }
    }

    private Verdict<M> firstOf(DepthFirst<S, M> search) {
        return search.next() != null
                ? new Verdict<>(search.moves(), false)
                : new Verdict<>(null, search.missed == Long.MAX_VALUE);
    }

    public OptionalLong count(long atMost) {
        try {
            return walk(puzzle.maxMoves(), search -> {
                Numbering<S> solved = new Numbering<>();
                while (solved.size() < atMost) {
                    S state = search.next();
                    if (state == null) {
                        return search.missed == Long.MAX_VALUE ? OptionalLong.of(solved.size()) : OptionalLong.empty();
                    }
                    solved.add(state);
                }
                return OptionalLong.of(atMost);
            });
        } catch (Budget.Spent spent) {
            return OptionalLong.empty();
        }
    }

    private <T> T walk(long maxMoves, Function<DepthFirst<S, M>, T> question) {
        while (true) {
            DepthFirst<S, M> search = new DepthFirst<>(puzzle, maxMoves, room);
            try {
                return question.apply(search);
            } catch (Heap.Full full) {
                shrink(search.size(), full);
            }
        }
    }

    private void shrink(int states, Heap.Full full) {
        room = states / PART_TO_KEEP;
        if (room < LEAST_ROOM) {
            throw full;
        }
    }
}
