package io.github.gametoolbox.ai.internal.graph;

import java.util.function.IntUnaryOperator;

/** Who moves in each numbered state, and where each move leads. A state's moves are the edges from first to end. */
public class Graph {
    /** Movers other than a seat. */
    public static final int NOBODY = -1;

    public static final int CHANCE = -2;

    private static final int WEIGHTED_CHANCE = -3;

    private final Ints movers = new Ints();
    private final Ints firsts = new Ints();

    /** For each state its successors, and after them their weights if they are not all 1. */
    private final Ints edges = new Ints();

    public Graph() {
        firsts.add(0);
    }

    /** Adds the next state. The weights, by the index of a successor, count only for chance. */
    public final void add(int mover, int[] successors, IntUnaryOperator weight) {
        boolean weighted = false;
        for (int i = 0; i < successors.length; i++) {
            edges.add(successors[i]);
            weighted |= mover == CHANCE && weight.applyAsInt(i) != 1;
        }
        for (int i = 0; weighted && i < successors.length; i++) {
            edges.add(weight.applyAsInt(i));
        }
        movers.add(weighted ? WEIGHTED_CHANCE : mover);
        firsts.add(edges.size());
    }

    public final int size() {
        return movers.size();
    }

    public final int mover(int state) {
        return Math.max(CHANCE, movers.get(state));
    }

    public final boolean isChoice(int state) {
        return movers.get(state) >= 0;
    }

    public final int first(int state) {
        return firsts.get(state);
    }

    public final int end(int state) {
        int next = first(state + 1);
        return movers.get(state) == WEIGHTED_CHANCE ? (first(state) + next) / 2 : next;
    }

    public final int target(int edge) {
        return edges.get(edge);
    }

    public final int weight(int state, int edge) {
        return movers.get(state) == WEIGHTED_CHANCE ? edges.get(edge + end(state) - first(state)) : 1;
    }

    /** Whether the states of a strongly connected component can come back. */
    public final boolean isCircle(int[] component) {
        boolean isCircle = component.length > 1;
        for (int edge = first(component[0]), end = end(component[0]); edge < end && !isCircle; edge++) {
            isCircle = target(edge) == component[0];
        }
        return isCircle;
    }
}
