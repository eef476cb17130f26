package io.github.gametoolbox.ai.internal.expectimax;

/** Who moves in each numbered state, and where each move leads. A state's moves are the edges from first to end. */
final class Graph {
    /** Movers other than a seat. */
    static final int NOBODY = -1;

    static final int EVEN_CHANCE = -2;
    static final int WEIGHTED_CHANCE = -3;

    private final Ints movers = new Ints();
    private final Ints firsts = new Ints();

    /** For each state its successors, and after them their weights if they differ. */
    private final Ints edges = new Ints();

    Graph() {
        firsts.add(0);
    }

    /** Adds the next state. The weights count only for {@link #WEIGHTED_CHANCE}. */
    void add(int mover, int[] successors, int[] weights) {
        movers.add(mover);
        for (int successor : successors) {
            edges.add(successor);
        }
        if (mover == WEIGHTED_CHANCE) {
            for (int weight : weights) {
                edges.add(weight);
            }
        }
        firsts.add(edges.size());
    }

    int size() {
        return movers.size();
    }

    int mover(int state) {
        return movers.get(state);
    }

    boolean isChoice(int state) {
        return mover(state) >= 0;
    }

    int first(int state) {
        return firsts.get(state);
    }

    int end(int state) {
        int next = first(state + 1);
        return mover(state) == WEIGHTED_CHANCE ? (first(state) + next) / 2 : next;
    }

    int target(int edge) {
        return edges.get(edge);
    }

    int weight(int state, int edge) {
        return mover(state) == WEIGHTED_CHANCE ? edges.get(edge + end(state) - first(state)) : 1;
    }
}
