package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import java.util.Arrays;

/**
 * Finds the states of a component from which best play can leave it, working back from its exits.
 *
 * <p>Going round in a circle keeps any payoff, so by the payoffs alone it is as good as cashing in. But endless play pays
 * 0. So a seat that stands to lose stays inside if one of its best moves does, and any other seat leaves if it can. Each
 * seat's choice becomes the move that does so soonest, or for a loser latest.
 */
final class WaysOut {
    private static final int NONE = -1;

    private final Graph graph;
    private final Payoffs payoffs;
    private final Budget budget;

    /** Each state's index among the members of the component at hand, or NONE. */
    private final int[] places;

    WaysOut(Graph graph, Payoffs payoffs, Budget budget) {
        this.graph = graph;
        this.payoffs = payoffs;
        this.budget = budget;
        this.places = new int[graph.size()];
        Arrays.fill(places, NONE);
    }

    /** The members from which play stays inside for good. Payoffs within the margin count as equal. */
    int[] trapped(int[] members, double margin) {
        for (int i = 0; i < members.length; i++) {
            places[members[i]] = i;
        }
        int[] trapped = new Pass(members, margin).run();
        for (int member : members) {
            places[member] = NONE;
        }
        return trapped;
    }

    private final class Pass {
        private final int[] members;
        private final double margin;

        /** How many more of a member's best moves must lead out before the member does. */
        private final int[] missing;

        /** The best moves into each member, as a chain of triples: whose move, its edge, and the next triple. */
        private final int[] chains;

        private final Ints triples = new Ints();
        private final Ints leaving = new Ints();

        Pass(int[] members, double margin) {
            this.members = members;
            this.margin = margin;
            this.missing = new int[members.length];
            this.chains = new int[members.length];
            Arrays.fill(chains, NONE);
        }

        int[] run() {
            for (int i = 0; i < members.length; i++) {
                budget.check();
                listBestMoves(i);
            }
            for (int done = 0; done < leaving.size(); done++) {
                budget.check();
                int member = leaving.get(done);
                for (int at = chains[member]; at != NONE; at = triples.get(at + 2)) {
                    leadsOut(triples.get(at), triples.get(at + 1));
                }
            }
            int[] trapped = new int[members.length - leaving.size()];
            for (int i = 0, count = 0; count < trapped.length; i++) {
                if (missing[i] > 0) {
                    trapped[count++] = members[i];
                }
            }
            return trapped;
        }

        private void listBestMoves(int member) {
            int state = members[member];
            int best = 0;
            for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
                best += isBest(state, edge) ? 1 : 0;
            }
            boolean isLosing = graph.isChoice(state) && payoffs.get(state, graph.mover(state)) < -margin;
            missing[member] = isLosing ? Math.max(1, best) : 1;
            for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
                if (!isBest(state, edge)) {
                    continue;
                }
                int next = places[graph.target(edge)];
                if (next == NONE) {
                    leadsOut(member, edge);
                } else {
                    triples.add(member);
                    triples.add(edge);
                    triples.add(chains[next]);
                    chains[next] = triples.size() - 3;
                }
            }
        }

        private boolean isBest(int state, int edge) {
            return !graph.isChoice(state) || payoffs.areAlike(state, graph.target(edge), margin);
        }

        private void leadsOut(int member, int edge) {
            if (--missing[member] == 0) {
                payoffs.choose(members[member], edge);
                leaving.add(member);
            }
        }
    }
}
