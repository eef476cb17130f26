package io.github.gametoolbox.ai.internal.expectimax;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Heap;
import io.github.gametoolbox.ai.internal.graph.Graph;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import java.util.Arrays;

/**
 * Finds the payoffs of a component whose positions repeat, once all that lies beyond it is solved.
 *
 * <pre>
 * until nothing changes:
 *     until the payoffs settle: update each state from its successors, and if that is slow, jump ahead by elimination
 *     set those states to 0 from which best play never gets out, and let them settle on their own
 * bound the error
 * </pre>
 *
 * <p>The second step is needed because a seat that can wait in a circle keeps up whatever hope an early sweep gave it.
 */
final class ValueIteration {
    /** The payoffs have settled when a sweep changes none by more than this part of the largest. */
    private static final double TOLERANCE = 1e-14;

    /** Ends the sweeps where all payoffs shrink towards 0. */
    private static final double NOTHING = 1e-280;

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

    /** Opponents can send each other round in circles with every jump, so in the end the sweeps are left alone. */
    private static final int MAX_JUMPS = 64;

    private static final int SWEEPS_PER_JUMP = 256;
    private static final int UPDATES_PER_CHECK = 256;

    /** About what it takes to find the ways out of a component, or to bound its error. */
    private static final long BYTES_PER_STATE = 48;

    private static final long BYTES_PER_MOVE = 12;

    private final Heap heap = new Heap();
    private final Graph graph;
    private final Payoffs payoffs;
    private final Budget budget;
    private final int[] places;

    /** The largest payoff in the component after the last sweep. */
    private double scale;

    private int changesOfMind;
    private long sweepsLeft;
    private double lastGap;
    private int jumps;
    private long sweepsPerJump;

    /** The payoffs come from an elimination, and no seat has changed its mind since. */
    private boolean isEliminated;

    ValueIteration(Graph graph, Payoffs payoffs, Budget budget) {
        this.graph = graph;
        this.payoffs = payoffs;
        this.budget = budget;
        this.places = new int[graph.size()];
    }

    /** Gives how far the payoffs may be off, as a part of the largest. */
    double solve(int[] members) {
        long moves = Arrays.stream(members)
                .mapToLong(state -> graph.end(state) - graph.first(state))
                .sum();
        heap.requireRoomFor(BYTES_PER_STATE * members.length + BYTES_PER_MOVE * moves);
        Component component = new Component(graph, payoffs, members, places);
        scale = 0;
        sweepsLeft = Math.max(MAX_SWEEPS, MAX_UPDATES / members.length);
        jumps = 0;
        sweepsPerJump = SWEEPS_PER_JUMP;
        isEliminated = false;
        if (!settle(component)) {
            return Double.POSITIVE_INFINITY;
        }
        double error = error(component);
        boolean tryAgain = error > ErrorBound.EXACT && jumps == 0 && jump(component);
        return !tryAgain ? error : settle(component) ? error(component) : Double.POSITIVE_INFINITY;
    }

    private double error(Component component) {
        if (!component.hasChance || component.largestExit == 0) {
            return 0; // Payoffs were only copied.
        }
        ErrorBound bound = new ErrorBound(graph, payoffs, component, lastGap, budget);
        return isEliminated && !bound.hasTies()
                ? 0
                : bound.within(Math.max(MAX_SWEEPS, MAX_UPDATES / component.members.length));
    }

    /** An elimination may take about as long as the sweeps before it. If that is too little, the next one gets twice as much. */
    private boolean jump(Component component) {
        jumps++;
        isEliminated = Elimination.solve(graph, payoffs, component, sweepsPerJump * component.members.length, budget);
        sweepsPerJump *= isEliminated ? 1 : 2;
        return isEliminated;
    }

    /** Gives whether the payoffs have settled. */
    private boolean settle(Component component) {
        for (int round = 0; round < MAX_ROUNDS && sweepUntilSettled(component, component.members); round++) {
            int[] trapped = WaysOut.trapped(graph, payoffs, component, Appraisal.ALIKE * scale, budget);
            boolean hadFalseHope = false;
            for (int state : trapped) {
                hadFalseHope |= payoffs.size(state) > Appraisal.ALIKE * scale;
                payoffs.clear(state);
            }
            if (!hadFalseHope) {
                return true;
            }
            isEliminated = false;
            sweepUntilSettled(component, trapped);
        }
        return false;
    }

    /** Gives false if it has to give up. */
    private boolean sweepUntilSettled(Component component, int[] states) {
        double milestone = Double.POSITIVE_INFINITY;
        changesOfMind = 0;
        for (int sweep = 1; sweepsLeft-- > 0 && changesOfMind < MAX_CHANGES_OF_MIND + states.length; sweep++) {
            double gap = sweep(states, sweep % SWEEPS_PER_REVERSAL == 0, sweep % SWEEPS_PER_HALF_STEP == 0);
            if (gap <= Math.max(TOLERANCE * scale, NOTHING)) {
                lastGap = gap;
                return true;
            }
            if (sweep % sweepsPerJump == 0 && jumps < MAX_JUMPS && component.hasChance && states == component.members) {
                jump(component);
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
        isEliminated &= !changedMind;
        return gap;
    }
}
