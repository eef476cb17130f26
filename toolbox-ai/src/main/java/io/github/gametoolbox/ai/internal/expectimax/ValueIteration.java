package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;

/**
 * Finds the payoffs of a component whose positions repeat, once all that lies beyond it is solved.
 *
 * <pre>
 * until nothing changes:
 *     until the payoffs settle: update each state from its successors
 *     set those states to 0 from which best play never gets out, and let them settle on their own
 * </pre>
 *
 * <p>The second step is needed because a seat that can wait in a circle keeps up whatever hope an early sweep gave it.
 */
final class ValueIteration {
    /** The payoffs have settled when a sweep changes none by more than this part of the largest. */
    private static final double TOLERANCE = 1e-14;

    /** Ends the sweeps where all payoffs shrink towards 0. */
    private static final double NOTHING = 1e-280;

    /** Payoffs that differ by no more than this part of the largest count as equal. */
    private static final double ALIKE = 1e-12;

    /**
     * Seats that are not plain opponents can change their minds for ever. They may do so in this many sweeps, and in one
     * more for each state, without the payoffs coming any nearer to settling.
     */
    private static final int MAX_CHANGES_OF_MIND = 2_000;

    /** How often the second step may find something. */
    private static final int MAX_ROUNDS = 1_000;

    /** Any component gets the sweeps, and a small one goes on until it has had the updates. */
    private static final int MAX_SWEEPS = 20_000;

    private static final long MAX_UPDATES = 200_000_000;

    /** Two payoffs could chase each other round a circle. A half step now and then merges them. */
    private static final int SWEEPS_PER_HALF_STEP = 15;

    /** News travels fast only in the direction of a sweep. Mostly that is the members' order, but not always. */
    private static final int SWEEPS_PER_REVERSAL = 8;

    private static final int UPDATES_PER_CHECK = 256;

    private final Graph graph;
    private final Payoffs payoffs;
    private final Budget budget;
    private final WaysOut waysOut;

    /** The largest payoff in the component after the last sweep. */
    private double scale;

    private int changesOfMind;
    private long sweepsLeft;

    ValueIteration(Graph graph, Payoffs payoffs, Budget budget) {
        this.graph = graph;
        this.payoffs = payoffs;
        this.budget = budget;
        this.waysOut = new WaysOut(graph, payoffs, budget);
    }

    /** Gives whether the payoffs have settled. */
    boolean settle(int[] members) {
        scale = 0;
        sweepsLeft = Math.max(MAX_SWEEPS, MAX_UPDATES / members.length);
        for (int round = 0; round < MAX_ROUNDS && sweepUntilSettled(members); round++) {
            int[] trapped = waysOut.trapped(members, ALIKE * scale);
            boolean hadFalseHope = false;
            for (int state : trapped) {
                hadFalseHope |= payoffs.size(state) > ALIKE * scale;
                payoffs.clear(state);
            }
            if (!hadFalseHope) {
                return true;
            }
            sweepUntilSettled(trapped);
        }
        return false;
    }

    /** Gives false if it has to give up. */
    private boolean sweepUntilSettled(int[] states) {
        double milestone = Double.POSITIVE_INFINITY;
        changesOfMind = 0;
        for (int sweep = 1; sweepsLeft-- > 0 && changesOfMind < MAX_CHANGES_OF_MIND + states.length; sweep++) {
            double gap = sweep(states, sweep % SWEEPS_PER_REVERSAL == 0, sweep % SWEEPS_PER_HALF_STEP == 0);
            if (gap <= Math.max(TOLERANCE * scale, NOTHING)) {
                return true;
            }
            if (gap < milestone) {
                milestone = gap / 2;
                changesOfMind = 0;
            }
        }
        return false;
    }

    /** Gives the largest change that a state called for. */
    private double sweep(int[] members, boolean backwards, boolean halfway) {
        double gap = 0;
        double largest = 0;
        boolean changedMind = false;
        for (int i = 0; i < members.length; i++) {
            if (i % UPDATES_PER_CHECK == 0) {
                budget.check();
            }
            int state = members[backwards ? members.length - 1 - i : i];
            changedMind |= graph.isChoice(state) && payoffs.improveChoice(state, TOLERANCE * scale);
            gap = Math.max(gap, payoffs.update(state, halfway));
            largest = Math.max(largest, payoffs.size(state));
        }
        scale = largest;
        changesOfMind += changedMind ? 1 : 0;
        return gap;
    }
}
