package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.graph.Components;
import io.github.gametoolbox.ai.internal.graph.Graph;
import io.github.gametoolbox.ai.internal.graph.StateGraph;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.ArrayList;
import java.util.List;

/** The payoffs of every state in a complete graph, worked out from the end of the game backwards. Where it was cut off, they are 0. */
final class Solution<S, M> {
    private final Rules<S, M> rules;
    private final int seats;
    private final StateGraph<S> graph;
    private final Payoffs payoffs;

    /** How far each state's payoffs may be off, as a part of the game's largest payoff. */
    private final float[] errors;

    Solution(Rules<S, M> rules, StateGraph<S> graph, Budget budget) {
        this.rules = rules;
        this.seats = rules.seats();
        this.graph = graph;
        this.payoffs = new Payoffs(graph, seats);
        this.errors = new float[graph.size()];
        ValueIteration iteration = new ValueIteration(graph, payoffs, budget);
        Components.forEach(graph, budget, members -> solve(members, iteration));
    }

    private void solve(int[] members, ValueIteration iteration) {
        int first = members[0];
        double error = 0;
        if (graph.mover(first) == Graph.NOBODY) {
            double[] end = rules.payoffs(graph.state(first));
            if (end == null) {
                error = Double.POSITIVE_INFINITY;
            } else {
                payoffs.set(first, end);
            }
        } else if (graph.isCircle(members)) {
            error = iteration.solve(members);
        } else {
            payoffs.solveFromSuccessors(first);
        }
        float inherited = 0;
        for (int state : members) {
            for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
                inherited = Math.max(inherited, errors[graph.target(edge)]);
            }
        }
        for (int state : members) {
            errors[state] = (float) (inherited + error);
        }
    }

    boolean covers(S state) {
        return graph.numberOf(state) >= 0;
    }

    /**
     * Appraises the moves of a state that is covered. The other seats count on the chosen move, so another that pays this seat
     * the same is sooner only if it pays them the same too. None is reported above it, as rounding might have it.
     */
    List<Appraisal<M>> appraise(S position) {
        int state = graph.numberOf(position);
        int seat = graph.mover(state);
        int chosen = graph.target(payoffs.choice(state));
        double most = errors[state] <= ErrorBound.EXACT ? payoffs.get(chosen, seat) : Double.POSITIVE_INFINITY;
        List<M> moves = rules.turn(graph.state(state)).moves();
        List<Appraisal<M>> all = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            int next = graph.target(graph.first(state) + i);
            boolean isAsGood = payoffs.areAlike(chosen, next, Appraisal.ALIKE * payoffs.size(chosen));
            double payoff = Math.min(most, payoffs.get(next, seat));
            double plies = isAsGood ? payoffs.plies(next) : Math.max(payoffs.plies(next), payoffs.plies(state));
            all.add(
                    next == chosen ? 0 : i,
                    new Appraisal<>(moves.get(i), payoff, errors[next] <= ErrorBound.EXACT, plies));
        }
        return all;
    }
}
