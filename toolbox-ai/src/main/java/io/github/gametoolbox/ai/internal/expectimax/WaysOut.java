package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.graph.Graph;
import io.github.gametoolbox.ai.internal.graph.Ints;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * Finds the states of a component from which best play can leave it, and how soon, working back from its exits.
 *
 * <p>Going round in a circle keeps any payoff, so by the payoffs alone it is as good as cashing in. But endless play pays
 * 0. So a seat that stands to lose stays inside if one of its best moves does, and any other seat leaves if it can. Each
 * seat's choice becomes the move that does so soonest, or latest if it {@linkplain Payoffs#holdsOut holds out}.
 */
final class WaysOut {
    private static final int NONE = -1;

    /** A seat that could hold out for ever, but would gain nothing by it, is taken to leave after so many plies. */
    private static final double PATIENCE = 1e6;

    /** One of a member's best moves leads to the end in so many plies. If {@code atLast}, it takes that for want of patience. */
    private record Way(double plies, int member, int edge, boolean atLast) implements Comparable<Way> {
        @Override
        public int compareTo(Way other) {
            return plies != other.plies ? Double.compare(plies, other.plies) : Integer.compare(edge, other.edge);
        }
    }

    private final Graph graph;
    private final Payoffs payoffs;
    private final Component component;
    private final double margin;

    /** How many more of a member's best moves must lead out before the member does. */
    private final int[] missing;

    /** The best moves into each member, as a chain of triples: whose move, its edge, and the next triple. */
    private final int[] chains;

    private final Ints triples = new Ints();
    private final Queue<Way> ways = new PriorityQueue<>();

    private WaysOut(Graph graph, Payoffs payoffs, Component component, double margin) {
        this.graph = graph;
        this.payoffs = payoffs;
        this.component = component;
        this.margin = margin;
        this.missing = new int[component.members.length];
        this.chains = new int[missing.length];
        Arrays.fill(chains, NONE);
    }

    /** The members from which play stays inside for good. Payoffs within the margin count as equal. */
    static int[] trapped(Graph graph, Payoffs payoffs, Component component, double margin, Budget budget) {
        WaysOut search = new WaysOut(graph, payoffs, component, margin);
        for (int member = 0; member < component.members.length; member++) {
            budget.check();
            search.listBestMoves(member);
        }
        while (!search.ways.isEmpty()) {
            budget.check();
            search.take(search.ways.remove());
        }
        return IntStream.range(0, component.members.length)
                .filter(member -> search.missing[member] > 0)
                .map(member -> component.members[member])
                .toArray();
    }

    private void listBestMoves(int member) {
        int state = component.members[member];
        int best = 0;
        for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
            int next = graph.target(edge);
            if (graph.isChoice(state) && !payoffs.areAlike(state, next, margin)) {
                continue;
            }
            best++;
            int place = component.placeOf(next);
            if (place == missing.length) {
                ways.add(new Way(payoffs.plies(next) + 1, member, edge, false));
            } else {
                triples.add(member);
                triples.add(edge);
                triples.add(chains[place]);
                chains[place] = triples.size() - 3;
            }
        }
        missing[member] = payoffs.holdsOut(state, margin) ? Math.max(1, best) : 1;
        payoffs.setPlies(state, Payoffs.NEVER);
    }

    private void take(Way way) {
        int state = component.members[way.member];
        if (missing[way.member] > 1 && !way.atLast) {
            missing[way.member]--;
            if (payoffs.get(state, graph.mover(state)) >= -margin) {
                ways.add(new Way(way.plies + PATIENCE, way.member, way.edge, true));
            }
        } else if (missing[way.member] > 0) {
            missing[way.member] = 0;
            payoffs.choose(state, way.edge);
            payoffs.setPlies(state, way.plies);
            for (int at = chains[way.member]; at != NONE; at = triples.get(at + 2)) {
                if (missing[triples.get(at)] > 0) {
                    ways.add(new Way(way.plies + 1, triples.get(at), triples.get(at + 1), false));
                }
            }
        }
    }
}
