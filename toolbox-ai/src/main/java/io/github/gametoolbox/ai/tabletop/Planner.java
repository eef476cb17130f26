package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.SearchGuard;
import io.github.gametoolbox.ai.internal.expectimax.Expectimax;
import io.github.gametoolbox.ai.internal.mcts.TabletopSearch;
import io.github.gametoolbox.ai.internal.rollout.Rollouts;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Appraiser;
import io.github.gametoolbox.ai.internal.seats.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Finds good moves in a game with dice, secrets or any number of seats. Each seat plays for its own expected payoff.
 *
 * <pre>{@code
 * Planner<Pig, Pig.Move> planner = Planner.expectimax();
 * Pig.Move best = planner.bestMove(state, Limits.none());
 * }</pre>
 *
 * <p>Of moves with equal payoffs, one that is exact comes first, and then the one that ends the game soonest. So a player who
 * can finish does not wait.
 *
 * <p>A planner runs one search at a time, and can be used again however the last one ended. What the game's own code
 * throws reaches the caller unchanged. The same calls give the same answers on every machine, unless a clock limits them.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Planner<S extends TabletopState<S, M>, M> {
    private final SearchGuard guard = new SearchGuard();
    private final Appraiser<S, M> search;

    private Planner(Appraiser<S, M> search) {
        this.search = search;
    }

    /**
     * A planner that weighs every move and every outcome of chance. Where a limit cuts a line off, that line
     * counts as much as random games pay after its first move. Those get half of the nodes, or 20,000 if that is more and the
     * limits allow it. In a long game they say little, so {@linkplain #expectimax(Evaluation) give it an evaluation}.
     * Of moves that pay a seat the same, it expects the seat to play the first.
     *
     * <p>With {@link Limits#none()} it solves the game, if at most 4,000,000 states with 32,000,000 moves in all can be
     * reached and they fit in the heap, at about 100 bytes each besides the state itself. It keeps the last solution, and
     * answers from it whenever there is no depth limit.
     *
     * <p>Positions may repeat, and endless play pays 0. A payoff is then called exact only if it is known to be off by no more
     * than 10<sup>-9</sup> of the game's largest. That may not be known where a seat has equally good moves, and can keep the
     * game going for millions of moves.
     *
     * <p>It refuses a game with secrets, as soon as it meets a state in which the seat to move has to
     * {@linkplain TabletopState#guess guess}.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new planner
     */
    public static <S extends TabletopState<S, M>, M> Planner<S, M> expectimax() {
        return new Planner<>(new Expectimax<S, M>(null, Expectimax.ALL, Expectimax.ALL));
    }

    /**
     * As {@link #expectimax()}, for a game that is too large to search to the end.
     *
     * @param evaluation judges the states at which a limit cuts the search off
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new planner
     */
    public static <S extends TabletopState<S, M>, M> Planner<S, M> expectimax(Evaluation<? super S> evaluation) {
        return Planner.<S, M>expectimax(evaluation, Expectimax.ALL, Expectimax.ALL);
    }

    /**
     * As {@link #expectimax(Evaluation)}, but it looks deep only at the moves that the evaluation likes best, as Backgammon
     * programs do. The other moves are judged by the evaluation alone, and never rank above one that was searched. Where a line
     * would end with a roll, the state before that roll is evaluated instead.
     *
     * @param evaluation picks the moves, and judges the states at which a limit cuts the search off
     * @param firstWidth how many moves are searched deep in the state that the planner is asked about, such as 6
     * @param laterWidth how many are searched deep at each later choice of any seat, such as 1
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new planner
     * @throws IllegalArgumentException if a width is below 1
     */
    public static <S extends TabletopState<S, M>, M> Planner<S, M> expectimax(
            Evaluation<? super S> evaluation, int firstWidth, int laterWidth) {
        if (firstWidth < 1 || laterWidth < 1) {
            throw new IllegalArgumentException(
                    "A width must be at least 1, but they were " + firstWidth + " and " + laterWidth);
        }
        return new Planner<>(new Expectimax<S, M>(new CheckedEvaluation<S>(evaluation), firstWidth, laterWidth));
    }

    /**
     * A planner that plays games out at random, and grows a tree towards the better moves. It needs no evaluation, and it
     * takes games with secrets, which it sees only through {@link TabletopState#guess}. In its tree every seat chooses on what
     * it knows at that point. The planner does not bluff, since it always plays its best move; {@link Equilibrium} does.
     *
     * <p>A payoff is the mean of a move's playouts, where endless play pays 0. Those in which the seat was still learning how to
     * use a secret count for less. It is exact once all that can follow the move
     * is known, with no secrets in it. If moves can be undone, half of the limits go to solving the nearest states, or
     * three quarters in a game for one. The planner takes the shortest way to the best that it finds there, unless the playouts
     * clearly promise more. {@link Limits#nodes} counts every call of {@code play}, and {@link Limits#depth} bounds the tree but not
     * the playouts. With no other limit than a depth, a search ends after 10,000 playouts for each move, or 20,000,000 nodes.
     * The tree stops growing at about 64 MB, or sooner if the heap is short.
     *
     * @param seed every search starts from it, so the same state and limits give the same answer. But where moves can be
     *     undone, a planner that has been elsewhere and comes back to a state uses new dice, so as not to go round for ever.
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new planner
     */
    public static <S extends TabletopState<S, M>, M> Planner<S, M> monteCarlo(long seed) {
        return new Planner<>(new TabletopSearch<S, M>(null, seed));
    }

    /**
     * As {@link #monteCarlo(long)}, for a game in which random play says little. It plays no game out: where a line
     * leaves its tree, it asks the evaluation.
     *
     * <p>Where there are secrets it grows no tree. It judges each move by the evaluation, on average over guesses. Then it tries the
     * best moves in short games, in which every seat chooses in that way, and changes its mind only as far as those show more than
     * luck. With no other limit than a depth, it ends after 1,000 such games for the best move.
     *
     * @param seed every search starts from it
     * @param evaluation judges states. In a game with secrets it gets {@linkplain TabletopState#guess guesses}, and may read all
     *     of their cards.
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new planner
     */
    public static <S extends TabletopState<S, M>, M> Planner<S, M> monteCarlo(
            long seed, Evaluation<? super S> evaluation) {
        CheckedEvaluation<S> judge = new CheckedEvaluation<>(evaluation);
        return new Planner<>(new Rollouts<S, M>(judge, seed, new TabletopSearch<>(judge, seed)));
    }

    /**
     * Finds the move that {@link #analyze} puts first, and fails as that does. An only move is given at once.
     *
     * @param state a game in which a seat is to move
     * @param limits when to stop
     * @return one of its legal moves
     */
    public M bestMove(S state, Limits limits) {
        Objects.requireNonNull(limits, "limits");
        List<M> moves = Turns.choice(rulesOf(state), state).moves();
        return moves.size() == 1
                ? Contract.move(moves.get(0), state)
                : analyze(state, limits).get(0).move();
    }

    /**
     * Estimates every legal move, until all are exact, a limit is reached or the thread is interrupted. The interrupt
     * flag stays set. A depth counts every call of {@code play}, those of chance too.
     *
     * @param state a game in which a seat is to move
     * @param limits when to stop
     * @return an unmodifiable list, best first
     * @throws IllegalArgumentException if the game is over, it is chance's turn, or expectimax meets a secret
     * @throws IllegalStateException if this planner is already searching, the game breaks its contract, or it is too
     *     large to solve without limits
     */
    public List<Estimate<M>> analyze(S state, Limits limits) {
        Budget budget = ((Budget.Source) Objects.requireNonNull(limits, "limits")).budget();
        return guard.run(() -> {
            Rules<S, M> rules = rulesOf(state);
            Turns.choice(rules, state);
            List<Estimate<M>> estimates = new ArrayList<>();
            try {
                for (Appraisal<M> each : Appraisal.bestFirst(search.appraise(rules, state, budget))) {
                    estimates.add(new Estimate<>(each.move(), each.payoff(), each.isExact(), each.error()));
                }
            } catch (Turns.Secret secret) {
                throw new IllegalArgumentException(
                        "Use Planner.monteCarlo for a game with secrets. Expectimax would peek at "
                                + secret.getMessage());
            }
            return List.copyOf(estimates);
        });
    }

    private Rules<S, M> rulesOf(S state) {
        return Rules.tabletop(Objects.requireNonNull(state, "state"));
    }
}
