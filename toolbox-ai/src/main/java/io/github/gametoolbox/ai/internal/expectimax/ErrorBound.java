package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.graph.Components;
import io.github.gametoolbox.ai.internal.graph.Graph;
import io.github.gametoolbox.ai.internal.graph.Ints;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Bounds how far the settled payoffs of a component may be from the true ones.
 *
 * <p>That a sweep changes nothing proves little: sixty heads in a row are too rare to show in a double, yet a seat that may
 * try for ever gets them. Each sweep can hide a small gap, so the error is at most that gap times the number of sweeps that
 * play stays inside. That number is bounded here for the seats that stay longest, by any moves that look as good as their
 * best. Where they could stay for ever, in an end component, all states are worth the same, and count as one.
 */
final class ErrorBound {
    /** A payoff is exact if it is off by no more than this part of the largest. */
    static final double EXACT = 1e-9;

    private static final int NONE = -1;

    private final Budget budget;

    /** The members with the moves that look best, and as a last state all that lies outside. */
    private final Graph inside = new Graph();

    /** The most that a sweep can hide, as a part of the largest payoff. */
    private double gap;

    private boolean hasTies;

    ErrorBound(Graph graph, Payoffs payoffs, Component component, double lastGap, Budget budget) {
        this.budget = budget;
        gap = Math.max(Math.ulp(1.0), lastGap / component.largestExit);
        for (int state : component.members) {
            budget.check();
            int mover = graph.mover(state);
            Ints targets = new Ints();
            for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
                int next = graph.target(edge);
                double gain =
                        mover < 0 ? 0 : (payoffs.get(next, mover) - payoffs.get(state, mover)) / component.largestExit;
                if (gain >= -EXACT) {
                    gap = Math.max(gap, gain);
                    targets.add(component.placeOf(next));
                }
            }
            hasTies |= mover >= 0 && targets.size() > 1;
            inside.add(mover, targets.toArray(), i -> graph.weight(state, graph.first(state) + i));
        }
        inside.add(Graph.NOBODY, new int[0], i -> 1);
    }

    /** Whether any seat has two moves that look equally good. */
    boolean hasTies() {
        return hasTies;
    }

    /** The bound, as a part of the largest payoff. If play leaves within k sweeps with the chance p, it stays k / p on average. */
    double within(long maxSweeps) {
        Graph graph = merged(endComponents());
        double[] leaves = new double[graph.size()];
        double bound = Double.POSITIVE_INFINITY;
        for (long sweeps = 1; sweeps <= maxSweeps && sweeps * gap <= EXACT; sweeps++) {
            budget.check();
            double least = 1;
            for (int state = 0; state < leaves.length; state++) {
                leaves[state] = chanceToLeave(graph, state, leaves);
                least = Math.min(least, leaves[state]);
            }
            bound = Math.min(bound, gap * sweeps / least);
            boolean isHopeless = least < EXACT && sweeps > 4L * leaves.length;
            if (least >= 0.5 || bound < EXACT / 1_000 || isHopeless) {
                break;
            }
        }
        return bound;
    }

    private static double chanceToLeave(Graph graph, int state, double[] leaves) {
        double least = 1;
        double sum = 0;
        double total = 0;
        for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
            int weight = graph.weight(state, edge);
            least = Math.min(least, leaves[graph.target(edge)]);
            sum += weight * leaves[graph.target(edge)];
            total += weight;
        }
        return graph.mover(state) == Graph.CHANCE ? sum / total : least;
    }

    /** For each state the first one of the end component that it is in, or {@link #NONE}. */
    private int[] endComponents() {
        int[] groups = new int[inside.size()];
        dropThoseThatMustLeave(groups);
        while (Arrays.stream(groups).anyMatch(group -> group != NONE)) {
            Graph staying = new Graph();
            for (int state = 0; state < groups.length; state++) {
                int group = groups[state];
                staying.add(
                        0,
                        targets(state)
                                .filter(next -> group != NONE && groups[next] == group)
                                .toArray(),
                        i -> 1);
            }
            Components.forEach(staying, budget, members -> {
                for (int member : members) {
                    groups[member] = staying.isCircle(members) ? members[0] : NONE;
                }
            });
            if (!dropThoseThatMustLeave(groups)) {
                break;
            }
        }
        return groups;
    }

    private boolean dropThoseThatMustLeave(int[] groups) {
        for (int pass = 0; ; pass++) {
            budget.check();
            boolean dropped = false;
            for (int i = 0; i < groups.length; i++) {
                int state = pass % 2 == 0 ? i : groups.length - 1 - i;
                if (groups[state] != NONE && !canStay(state, groups)) {
                    groups[state] = NONE;
                    dropped = true;
                }
            }
            if (!dropped) {
                return pass > 0;
            }
        }
    }

    private boolean canStay(int state, int[] groups) {
        int staying = 0;
        for (int edge = inside.first(state), end = inside.end(state); edge < end; edge++) {
            staying += groups[inside.target(edge)] == groups[state] ? 1 : 0;
        }
        return staying > 0 && (inside.isChoice(state) || staying == inside.end(state) - inside.first(state));
    }

    /** The graph in which the first state of each end component chooses among its ways out, and the others lead to that one. */
    private Graph merged(int[] groups) {
        Map<Integer, Ints> waysOut = new HashMap<>();
        for (int state = 0; state < groups.length; state++) {
            int group = groups[state];
            if (group != NONE) {
                Ints ways = waysOut.computeIfAbsent(group, any -> new Ints());
                targets(state).filter(next -> groups[next] != group).forEach(ways::add);
            }
        }
        if (waysOut.isEmpty()) {
            return inside;
        }
        Graph merged = new Graph();
        for (int state = 0; state < groups.length; state++) {
            int from = state;
            Ints ways = waysOut.get(state);
            if (groups[state] == NONE) {
                merged.add(
                        inside.mover(state),
                        targets(state).toArray(),
                        i -> inside.weight(from, inside.first(from) + i));
            } else {
                merged.add(0, ways != null ? ways.toArray() : new int[] {groups[state]}, i -> 1);
            }
        }
        return merged;
    }

    private IntStream targets(int state) {
        return IntStream.range(inside.first(state), inside.end(state)).map(inside::target);
    }
}
