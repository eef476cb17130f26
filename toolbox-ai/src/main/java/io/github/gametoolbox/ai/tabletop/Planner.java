package io.github.gametoolbox.ai.tabletop;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.SearchGuard;
import io.github.gametoolbox.ai.internal.expectimax.Expectimax;
import io.github.gametoolbox.ai.internal.mcts.TabletopSearch;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Appraiser;
import io.github.gametoolbox.ai.internal.seats.TurnView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Finds good moves in a game with dice, secrets or any number of seats. Each seat plays for its own expected payoff.
 *
 * <pre>{@code
 * Planner<Pig, Pig.Move> planner = Planner.expectimax();
 * Pig.Move best = planner.analyze(state, Limits.none()).get(0).move();
 * }</pre>
 *
 * <p>A planner runs one search at a time, and can be used again however the last one ended. What the game's own code
 * throws reaches the caller unchanged. The same calls give the same answers on every machine, unless a clock limits them.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Planner<S extends TabletopState<S, M>, M> {
    private final CheckedRules<S, M> rules = new CheckedRules<>();
    private final SearchGuard guard = new SearchGuard();
    private final Appraiser<S, M> search;

    private Planner(Appraiser<S, M> search) {
        this.search = search;
    }

    /**
     * A planner that weighs every move and every outcome of chance. Where a limit cuts it off, it counts a payoff of 0.
     * Of moves that pay a seat the same, it expects the seat to play the first.
     *
     * <p>With {@link Limits#none()} it solves the game, if at most 4,000,000 states with 32,000,000 moves in all can be
     * reached and they fit in the heap, at about 100 bytes each besides the state itself. It keeps the last solution, and
     * answers from it whenever there is no depth limit.
     *
     * <p>Positions may repeat, and endless play pays 0. Their payoffs are then improved until none changes by more than
     * 10<sup>-14</sup> of the largest. That leaves an error of about 10<sup>-9</sup> of it at most, unless play returns to
     * a position more than 100,000 times on average. Payoffs that do not settle are not called exact.
     *
     * <p>It refuses a game with secrets, as soon as it meets a state in which the seat to move has to
     * {@linkplain TabletopState#guess guess}.
     *
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new planner
     */
    public static <S extends TabletopState<S, M>, M> Planner<S, M> expectimax() {
        return expectimax((state, seat) -> 0);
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
        Objects.requireNonNull(evaluation, "evaluation");
        return new Planner<>(new Expectimax<>(new CheckedRules<S, M>(), (S state, int seat) -> {
            double payoff = evaluation.payoff(state, seat);
            if (!Double.isFinite(payoff)) {
                throw Contract.broken(
                        "The evaluation gave seat " + seat + " " + payoff + ", which is not a finite number", state);
            }
            return payoff;
        }));
    }

    /**
     * A planner that plays games out at random, and grows a tree towards the better moves. It needs no evaluation, and it
     * takes games with secrets, which it sees only through {@link TabletopState#guess}. It does not bluff or hide what it
     * knows: it expects the other seats to play as if they knew its secrets.
     *
     * <p>A payoff is the mean of a move's playouts, where endless play pays 0. It is exact once the tree holds all that can
     * follow the move, with no secrets in it. {@link Limits#nodes} counts every call of {@code play}, and
     * {@link Limits#depth} bounds the tree but not the playouts. With no other limit than a depth, a search ends after
     * 10,000 playouts for each move, or 20,000,000 nodes. The tree stops growing at about 64 MB.
     *
     * @param seed every search starts from it, so the same state and limits always give the same answer
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a new planner
     */
    public static <S extends TabletopState<S, M>, M> Planner<S, M> monteCarlo(long seed) {
        return new Planner<>(new TabletopSearch<>(new CheckedRules<S, M>(), seed));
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
            requireChoice(Objects.requireNonNull(state, "state"));
            List<Estimate<M>> estimates = new ArrayList<>();
            for (Appraisal<M> each : search.appraise(state, budget)) {
                estimates.add(new Estimate<>(each.move(), each.payoff(), each.isExact()));
            }
            return List.copyOf(estimates);
        });
    }

    private void requireChoice(S state) {
        TurnView<M> turn = rules.turn(state);
        if (turn.isOver()) {
            throw Contract.gameIsOver(state.turn(), state);
        }
        if (turn.isChance()) {
            throw new IllegalArgumentException(
                    "It is chance's turn, so no seat has a move to find. Play one of its outcomes first, in: "
                            + Contract.show(state));
        }
    }

    /**
     * Drops all that earlier searches have left, so that the planner answers as a new one would.
     *
     * @throws IllegalStateException if this planner is searching
     */
    public void forget() {
        guard.run(search::forget);
    }
}
