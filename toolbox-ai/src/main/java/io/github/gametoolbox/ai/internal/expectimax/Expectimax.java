package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.expectimax.Transpositions.Value;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Appraiser;
import io.github.gametoolbox.ai.internal.seats.Rules;
import io.github.gametoolbox.ai.internal.seats.TurnView;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides how to spend the limits. With none, it has the {@link Solver} solve the game. With a depth, it deepens a
 * {@link Lookahead} to that depth. With other limits it deepens too, and a game that lets it get far is narrow enough to
 * be worth solving, so from there the two take turns.
 */
public final class Expectimax<S, M> implements Appraiser<S, M> {
    private static final int DEPTH_TO_TRY_SOLVING = 16;

    private final Rules<S, M> rules;
    private final Judge<S> judge;
    private @Nullable Solution<S, M> solution;

    public Expectimax(Rules<S, M> rules, Judge<S> judge) {
        this.rules = rules;
        this.judge = judge;
    }

    @Override
    public List<Appraisal<M>> appraise(S state, Budget budget) {
        List<Appraisal<M>> all = new Call(state, budget).run();
        all.sort((a, b) -> a.payoff() == b.payoff() ? 0 : Double.compare(b.payoff(), a.payoff()));
        return all;
    }

    @Override
    public void forget() {
        solution = null;
    }

    private final class Call {
        private final S start;
        private final Budget budget;
        private final OpenGame<S, M> game;
        private final TurnView<M> turn;
        private final Lookahead<S, M> lookahead;
        private @Nullable Solver<S, M> solver;

        /** The answer so far. */
        private List<Appraisal<M>> answer = new ArrayList<>();

        Call(S start, Budget budget) {
            this.start = start;
            this.budget = budget;
            this.game = new OpenGame<>(rules, start);
            this.turn = game.turn(start);
            this.lookahead = new Lookahead<>(game, judge, budget);
        }

        List<Appraisal<M>> run() {
            if (budget.depth() == Budget.ANY_DEPTH && solution != null && solution.covers(start)) {
                return solution.appraise(start, game);
            }
            try {
                lookAhead(1, answer);
                if (!budget.isUnlimited()) {
                    deepen();
                } else if (!isExact() && !solve(Budget.ANY)) {
                    throw tooLarge();
                }
            } catch (Budget.Spent spent) {
                // The last finished depth stands. If there is none, a move that was not reached changes nothing.
                for (M move : turn.moves().subList(answer.size(), turn.moves().size())) {
                    answer.add(new Appraisal<>(move, judge.payoff(start, turn.seat()), false));
                }
            }
            return answer;
        }

        private void deepen() {
            int last = Math.min(budget.depth(), Scores.MAX_PLIES);
            for (int depth = 1; depth < last && !isExact(); ) {
                depth = deeper(depth, last);
                long before = budget.nodes();
                List<Appraisal<M>> deeper = new ArrayList<>();
                lookAhead(depth, deeper);
                answer = deeper;
                boolean maySolve = budget.depth() == Budget.ANY_DEPTH && depth >= DEPTH_TO_TRY_SOLVING && !isExact();
                if (maySolve && solve(depth == last ? Budget.ANY : budget.nodes() - before)) {
                    return;
                }
            }
        }

        /** Where only an interrupt can stop the search early, each depth is twice the last, so the early ones cost little. */
        private int deeper(int depth, int last) {
            if (budget.canRunOut()) {
                return Math.min(last, depth + 1 + depth / 8);
            }
            int next = last;
            while (next / 2 > depth) {
                next /= 2;
            }
            return next;
        }

        private void lookAhead(int depth, List<Appraisal<M>> results) {
            for (M move : turn.moves()) {
                int index = results.size();
                if (depth > 1 && answer.get(index).isExact()) {
                    results.add(answer.get(index));
                } else {
                    Value value = lookahead.value(game.play(start, move), depth - 1);
                    results.add(new Appraisal<>(move, value.payoffs[turn.seat()], value.isExact));
                }
            }
        }

        private boolean isExact() {
            return answer.stream().allMatch(Appraisal::isExact);
        }

        /** Gives whether the game is solved now. */
        private boolean solve(long allowance) {
            if (solver == null) {
                forget(); // There may be no room for two solutions.
                solver = new Solver<>(game, start, budget);
            }
            solution = solver.work(allowance);
            if (solution != null) {
                answer = solution.appraise(start, game);
            }
            return solution != null;
        }

        private IllegalStateException tooLarge() {
            return new IllegalStateException("The game is too large to solve: more can be reached than fits in the heap"
                    + " or in the limit of " + Listing.MAX_STATES + " states and " + Listing.MAX_MOVES
                    + " moves. Give the planner Limits and an evaluation, or use Planner.monteCarlo. If the game is"
                    + " small, check that equal positions are equal by equals().");
        }
    }
}
