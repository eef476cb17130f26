package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The payoffs of every state in a complete listing, worked out from the end of the game backwards. */
final class Solution<S, M> {
    private final Numbering<S> numbering;
    private final Graph graph;
    private final Payoffs payoffs;

    /** The states whose payoffs did not settle, and those that lead to one. */
    private final BitSet doubtful = new BitSet();

    Solution(OpenGame<S, M> game, Listing<S, M> listing, Budget budget) {
        this.numbering = listing.numbering;
        this.graph = listing.graph;
        this.payoffs = new Payoffs(graph, game.seats());
        ValueIteration iteration = new ValueIteration(graph, payoffs, budget);
        Components.forEach(graph, budget, members -> solve(members, game, iteration));
    }

    private void solve(int[] members, OpenGame<S, M> game, ValueIteration iteration) {
        int state = members[0];
        boolean settled = true;
        if (graph.mover(state) == Graph.NOBODY) {
            payoffs.set(state, game.turn(numbering.state(state)).payoffs());
        } else if (members.length > 1 || leadsToItself(state)) {
            settled = iteration.settle(members);
        } else {
            if (graph.isChoice(state)) {
                payoffs.improveChoice(state, 0);
            }
            payoffs.update(state, false);
        }
        if (!settled || (!doubtful.isEmpty() && leadsToDoubt(members))) {
            for (int member : members) {
                doubtful.set(member);
            }
        }
    }

    private boolean leadsToItself(int state) {
        for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
            if (graph.target(edge) == state) {
                return true;
            }
        }
        return false;
    }

    private boolean leadsToDoubt(int[] members) {
        for (int state : members) {
            for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
                if (doubtful.get(graph.target(edge))) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean covers(S state) {
        return numbering.find(state) != Numbering.NONE;
    }

    /**
     * Appraises the moves of a state that is covered. The chosen move comes first, since another that pays the same may
     * only go round in a circle. No other is reported above it, as rounding might have it.
     */
    List<Appraisal<M>> appraise(S position, OpenGame<S, M> game) {
        int state = numbering.find(position);
        int seat = graph.mover(state);
        int chosen = payoffs.choice(state);
        double most = payoffs.get(graph.target(chosen), seat);
        List<M> moves = game.turn(numbering.state(state)).moves();
        List<Appraisal<M>> all = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            int edge = graph.first(state) + i;
            int next = graph.target(edge);
            double payoff = doubtful.get(state) ? payoffs.get(next, seat) : Math.min(most, payoffs.get(next, seat));
            all.add(edge == chosen ? 0 : i, new Appraisal<>(moves.get(i), payoff, !doubtful.get(next)));
        }
        return all;
    }
}
