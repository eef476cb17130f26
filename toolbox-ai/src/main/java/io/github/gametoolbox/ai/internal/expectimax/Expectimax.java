package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.expectimax.Transpositions.Value;
import io.github.gametoolbox.ai.internal.graph.StateGraph;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Appraiser;
import io.github.gametoolbox.ai.internal.seats.Judge;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides how to spend the limits. With none, it lists the game's states and makes a {@link Solution}. With a depth, it
 * deepens a {@link Lookahead} to that depth. With other limits it deepens too, and a game that lets it get far is narrow
 * enough to be worth solving, so from there the two take turns. It throws {@link Turns.Secret} if it meets one.
 */
public final class Expectimax<S, M> implements Appraiser<S, M> {
    /** The width of a search that looks deep at every move. */
    public static final int ALL = Integer.MAX_VALUE;

    private static final int MAX_STATES = 4_000_000;
    private static final int MAX_MOVES = 32_000_000;
    private static final int DEPTH_TO_TRY_SOLVING = 16;

    private final @Nullable Judge<S> judge;
    private final int firstWidth;
    private final int laterWidth;
    private @Nullable Solution<S, M> solution;

    /** The widths say how many moves are searched deep, at the first choice and at the later ones. */
    public Expectimax(@Nullable Judge<S> judge, int firstWidth, int laterWidth) {

        this.judge = judge;
        this.firstWidth = firstWidth;
        this.laterWidth = laterWidth;
    }

    @Override
    public List<Appraisal<M>> appraise(Rules<S, M> rules, S state, Budget budget) {
        return new Call(rules, state, budget).run();
    }

    private final class Call {
        private final Rules<S, M> rules;
        private final S start;
        private final Budget budget;
        private final int seats;
        private final Turn<M> turn;
        private final RandomGames<S, M> games;
        private final Lookahead<S, M> lookahead;
        private @Nullable StateGraph<S> graph;
        private boolean isTooLarge;

        /** The answer so far, in the order of the moves. */
        private List<Appraisal<M>> answer = new ArrayList<>();

        Call(Rules<S, M> rules, S start, Budget budget) {
            this.rules = rules;
            this.start = start;
            this.budget = budget;
            this.seats = rules.seats();
            this.turn = Turns.open(rules, start);
            this.games = new RandomGames<>(rules, start, turn, budget);
            this.lookahead = new Lookahead<>(rules, turn.seat(), judge, games, laterWidth, budget);
        }

        List<Appraisal<M>> run() {
            if (budget.depth() == Budget.ANY_DEPTH && solution != null && solution.covers(start)) {
                return solution.appraise(start);
            }
            try {
                budget.ignoreTheClockFor(turn.moves().size());
                for (M move : turn.moves()) {
                    answer.add(lookAhead(move, 1));
                }
                if (!budget.isUnlimited()) {
                    deepen();
                    if (judge == null && !isExact()) {
                        games.topUp();
                    }
                } else if (!isExact() && !solve(Budget.ANY)) {
                    throw tooLarge();
                }
            } catch (Budget.Spent spent) {
                // The last finished depth stands. If there is none, a move that was not reached changes nothing.
                for (M move : turn.moves().subList(answer.size(), turn.moves().size())) {
                    double[] now = new double[seats];
                    if (judge != null) {
                        judge.judge(start, now);
                    }
                    answer.add(new Appraisal<>(move, now[turn.seat()], false, 0, 0, judge == null ? 1 : 0));
                }
            }
            return games.complete(answer);
        }

        private void deepen() {
            List<Appraisal<M>> glances = answer;
            BitSet bestFew = Lookahead.bestFew(
                    glances.stream().mapToDouble(Appraisal::payoff).toArray(), firstWidth);
            int last = Math.min(budget.depth(), Scores.MAX_PLIES);
            for (int depth = 1; depth < last && !isExact(); ) {
                depth = deeper(depth, last);
                long before = budget.nodes();
                answer = lookAheadAt(bestFew, depth, glances);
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

        /** A guess at a move that is left out never ranks above a move that is searched. */
        private List<Appraisal<M>> lookAheadAt(BitSet bestFew, int depth, List<Appraisal<M>> glances) {
            List<Appraisal<M>> results = new ArrayList<>(answer);
            double least = Double.POSITIVE_INFINITY;
            for (int i = bestFew.nextSetBit(0); i >= 0; i = bestFew.nextSetBit(i + 1)) {
                if (!results.get(i).isExact()) {
                    results.set(i, lookAhead(results.get(i).move(), depth));
                }
                least = Math.min(least, results.get(i).payoff());
            }
            for (int i = bestFew.nextClearBit(0); i < results.size(); i = bestFew.nextClearBit(i + 1)) {
                Appraisal<M> glance = glances.get(i);
                if (!glance.isExact()) {
                    results.set(
                            i,
                            new Appraisal<>(glance.move(), Math.min(least, glance.payoff()), false, Double.MAX_VALUE));
                }
            }
            return results;
        }

        private Appraisal<M> lookAhead(M move, int depth) {
            Value value = lookahead.value(start, move, depth);
            return new Appraisal<>(
                    move, value.payoffs[turn.seat()], value.isExact, 1 + value.plies, 0, value.unfinished);
        }

        private boolean isExact() {
            return answer.stream().allMatch(Appraisal::isExact);
        }

        /** Lists states for about {@code allowance} more nodes, and solves the game if that was all. Gives whether it was. */
        private boolean solve(long allowance) {
            if (isTooLarge) {
                return false;
            }
            if (graph == null) {
                solution = null; // There may be no room for two solutions.
                graph = new StateGraph<>(
                        state -> StateGraph.Fork.of(rules, state, Turns.open(rules, state)),
                        List.of(start),
                        MAX_STATES,
                        MAX_MOVES);
            }
            try {
                isTooLarge = !graph.extend(budget, allowance);
                solution = !isTooLarge && graph.isComplete() ? new Solution<>(rules, graph, budget) : null;
            } catch (Heap.Full full) {
                isTooLarge = true;
            }
            graph = isTooLarge ? null : graph;
            if (solution != null) {
                answer = solution.appraise(start);
            }
            return solution != null;
        }

        private IllegalStateException tooLarge() {
            return new IllegalStateException("The game is too large to solve: more can be reached than fits in the heap"
                    + " or in the limit of " + MAX_STATES + " states and " + MAX_MOVES
                    + " moves. Give the planner Limits and an evaluation, or use Planner.monteCarlo. If the game is"
                    + " small, check that equal positions are equal by equals().");
        }
    }
}
