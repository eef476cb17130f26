package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.graph.Graph;
import java.util.Arrays;

/** What each state of a graph pays each seat and how soon, and the move that the seat to move chooses there. All start at 0. */
final class Payoffs {
    /** The plies of endless play. One more still makes a difference to it. */
    static final double NEVER = 1e13;

    final int seats;
    private final Graph graph;
    private final double[] payoffs;
    private final double[] plies;

    /** Counted from the state's first edge. */
    private final int[] choices;

    private final double[] sums;

    Payoffs(Graph graph, int seats) {
        if ((long) graph.size() * seats > Integer.MAX_VALUE) {
            throw new Heap.Full(); // No array can hold them.
        }
        new Heap().requireRoomFor((long) Double.BYTES * graph.size() * seats);
        this.graph = graph;
        this.seats = seats;
        this.payoffs = new double[graph.size() * seats];
        this.plies = new double[graph.size()];
        this.choices = new int[graph.size()];
        this.sums = new double[seats];
    }

    /** A weight of chance, for a weighted sum. A power of two changes no digit of the average, and keeps a huge sum finite. */
    static double factor(int weight) {
        return weight * 0x1p-64;
    }

    double[] of(int state) {
        return Arrays.copyOfRange(payoffs, state * seats, (state + 1) * seats);
    }

    double plies(int state) {
        return plies[state];
    }

    void setPlies(int state, double toTheEnd) {
        plies[state] = toTheEnd;
    }

    /** Whether the seat to move is losing, or behind another, so that the others cannot count on it to hurry. */
    boolean holdsOut(int state, double margin) {
        double most = 0;
        for (int seat = 0; seat < seats; seat++) {
            most = Math.max(most, get(state, seat));
        }
        return graph.isChoice(state) && get(state, graph.mover(state)) < most - margin;
    }

    /** Solves a state that cannot come back. */
    void solveFromSuccessors(int state) {
        boolean isChoice = graph.isChoice(state);
        if (isChoice) {
            improveChoice(state, 0);
        }
        update(state, false);
        boolean holdsOut = holdsOut(state, 0);
        double rest = isChoice ? plies[graph.target(choice(state))] : 0;
        double total = 0;
        for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
            int next = graph.target(edge);
            if (!isChoice) {
                total += graph.weight(state, edge);
                rest = rest + (plies[next] - rest) * graph.weight(state, edge) / total;
            } else if (areAlike(state, next, 0)) {
                rest = holdsOut ? Math.max(rest, plies[next]) : Math.min(rest, plies[next]);
            }
        }
        plies[state] = 1 + rest;
    }

    double get(int state, int seat) {
        return payoffs[state * seats + seat];
    }

    void set(int state, double[] forEachSeat) {
        System.arraycopy(forEachSeat, 0, payoffs, state * seats, seats);
    }

    void clear(int state) {
        Arrays.fill(payoffs, state * seats, (state + 1) * seats, 0);
    }

    /** The edge that the seat to move takes. */
    int choice(int state) {
        return graph.first(state) + choices[state];
    }

    void choose(int state, int edge) {
        choices[state] = edge - graph.first(state);
    }

    /** Lets the seat to move change to its best move, if that gains more than the margin. Gives whether it did. */
    boolean improveChoice(int state, double margin) {
        int seat = graph.mover(state);
        int before = choice(state);
        double toBeat = get(graph.target(before), seat) + margin;
        for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
            double payoff = get(graph.target(edge), seat);
            if (payoff > toBeat) {
                toBeat = payoff;
                choose(state, edge);
            }
        }
        return choice(state) != before;
    }

    /** Moves a state's payoffs to what its successors say, or halfway there. Gives the largest gap that there was. */
    double update(int state, boolean halfway) {
        if (graph.isChoice(state)) {
            System.arraycopy(payoffs, graph.target(choice(state)) * seats, sums, 0, seats);
        } else {
            average(state);
        }
        double gap = 0;
        for (int seat = 0; seat < seats; seat++) {
            double before = get(state, seat);
            gap = Math.max(gap, Math.abs(sums[seat] - before));
            payoffs[state * seats + seat] = halfway ? before / 2 + sums[seat] / 2 : sums[seat];
        }
        return gap;
    }

    private void average(int state) {
        Arrays.fill(sums, 0);
        double total = 0;
        for (int edge = graph.first(state), end = graph.end(state); edge < end; edge++) {
            double weight = factor(graph.weight(state, edge));
            int next = graph.target(edge);
            total += weight;
            for (int seat = 0; seat < seats; seat++) {
                sums[seat] += weight * get(next, seat);
            }
        }
        for (int seat = 0; seat < seats; seat++) {
            sums[seat] /= total;
        }
    }

    /** The size of the state's largest payoff, gain or loss. */
    double size(int state) {
        double size = 0;
        for (int seat = 0; seat < seats; seat++) {
            size = Math.max(size, Math.abs(get(state, seat)));
        }
        return size;
    }

    /** Whether two states pay every seat the same, give or take the margin. */
    boolean areAlike(int state, int other, double margin) {
        for (int seat = 0; seat < seats; seat++) {
            if (Math.abs(get(state, seat) - get(other, seat)) > margin) {
                return false;
            }
        }
        return true;
    }
}
