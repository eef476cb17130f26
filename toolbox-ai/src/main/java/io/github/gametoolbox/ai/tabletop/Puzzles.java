package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.puzzle.Puzzle;
import io.github.gametoolbox.ai.internal.puzzle.PuzzleSolver;
import io.github.gametoolbox.ai.internal.seats.Turns;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Solves puzzles. A puzzle is a {@link TabletopState} with one seat, no chance and no secrets. It is solved when it is over with a
 * payoff above 0, and any other end is a dead end.
 *
 * <pre>{@code
 * Solution<Slide> best = Puzzles.shortest(start, Tiles::distanceFromHome, Limits.time(Duration.ofSeconds(2)));
 * if (best.isFound()) {
 *     System.out.println("Try " + best.moves().get(0));
 * }
 * }</pre>
 *
 * <p>Each method searches until it has the answer, a limit is reached or the thread is interrupted. The interrupt flag stays set.
 * {@link Limits#nodes} counts the calls of {@code play}, and {@link Limits#depth} the moves of a solution.
 *
 * <p>A search remembers the states that it has seen, by {@code equals}. If the heap runs short, it goes on more slowly, and
 * remembers only an eighth as many. It then finds no solution that has more moves than it can remember states.
 *
 * <p>Each method throws {@link IllegalArgumentException} if it meets a second seat, chance or a secret, and
 * {@link IllegalStateException} if the game breaks its contract or the heap has no room even so. What the game's own code throws reaches the caller unchanged.
 */
public final class Puzzles {
    private Puzzles() {}

    /**
     * Finds a solution with the fewest moves, by trying all the shorter lines first.
     *
     * @param start the puzzle
     * @param limits when to give up
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return what was found
     */
    public static <S extends TabletopState<S, M>, M> Solution<M> shortest(S start, Limits limits) {
        return Puzzles.<S, M>shortest(start, state -> 0, limits);
    }

    /**
     * Finds a solution with the fewest moves, by A*. The closer the bound is to the truth, the faster that is.
     *
     * @param start the puzzle
     * @param movesAtLeast a lower bound on the moves that a state still needs, and so 0 for a solved one. For a state that cannot
     *     be solved, any number will do, and {@link Integer#MAX_VALUE} says so: the search then does not go on from it. If the
     *     bound is too high, a longer solution may pass for the shortest, or the puzzle for impossible.
     * @param limits when to give up
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return what was found
     * @throws IllegalStateException if the solution shows that the bound is too high for one of its states
     */
    public static <S extends TabletopState<S, M>, M> Solution<M> shortest(
            S start, ToIntFunction<? super S> movesAtLeast, Limits limits) {
        Objects.requireNonNull(movesAtLeast, "movesAtLeast");
        return solution(
                Puzzles.<S, M, PuzzleSolver.Verdict<M>>ask(start, movesAtLeast, limits, PuzzleSolver::shortest));
    }

    /**
     * Finds a solution by following each line to its end, with the moves in the order in which they are listed. That suits
     * puzzles whose moves cannot be undone, such as Sudoku or peg solitaire. In others the solution can be very long.
     *
     * @param start the puzzle
     * @param limits when to give up
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return what was found
     */
    public static <S extends TabletopState<S, M>, M> Solution<M> any(S start, Limits limits) {
        return solution(Puzzles.<S, M, PuzzleSolver.Verdict<M>>ask(start, state -> 0, limits, PuzzleSolver::any));
    }

    /**
     * Counts the different solved states that the start leads to. Two ways to the same state count once. To see that a puzzle has
     * just one solution, count to 2.
     *
     * @param start the puzzle
     * @param atMost where to stop counting; the solved states must fit in the heap
     * @param limits when to give up
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the count, from 0 to {@code atMost}; empty if a limit came first
     * @throws IllegalArgumentException if {@code atMost} is negative
     */
    public static <S extends TabletopState<S, M>, M> OptionalLong count(S start, long atMost, Limits limits) {
        if (atMost < 0) {
            throw new IllegalArgumentException("atMost must not be negative, but was " + atMost);
        }
        return Puzzles.<S, M, OptionalLong>ask(start, state -> 0, limits, solver -> solver.count(atMost));
    }

    private static <S extends TabletopState<S, M>, M, T> T ask(
            S start, ToIntFunction<? super S> bound, Limits limits, Function<PuzzleSolver<S, M>, T> question) {
        Budget budget = ((Budget.Source) Objects.requireNonNull(limits, "limits")).budget();
        Objects.requireNonNull(start, "start");
        try {
            return question.apply(new PuzzleSolver<>(new Puzzle<>(Rules.<S, M>tabletop(start), start, bound, budget)));
        } catch (Turns.Secret secret) {
            throw new IllegalArgumentException(
                    "A puzzle has no secrets, so use Planner.monteCarlo for this game. A solution would rest on "
                            + secret.getMessage());
        }
    }

    private static <M> Solution<M> solution(PuzzleSolver.Verdict<M> verdict) {
        return new Solution<>(verdict.moves(), verdict.isImpossible());
    }
}
