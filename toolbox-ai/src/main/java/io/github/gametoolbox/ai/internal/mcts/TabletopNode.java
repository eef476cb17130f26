package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Spread;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move in a game with dice, seats or secrets.
 *
 * <p>Until a secret comes up, a node stands for one state, and its children are that state's moves, in order. From then on a
 * move has no children. The next choice is a node of its own, which {@link Views} finds by what the seat knows there.
 */
final class TabletopNode<M> extends TreeNode<M, TabletopNode<M>> {
    /** A secret has come up, here or on the way here. */
    boolean secret;

    /** Every seat's payoff, if nothing below was sampled, guessed or cut off. */
    double @Nullable [] exact;

    /** How far the end is after this move: if it is exact, or else on average if it is a move of the root. */
    float plies;

    /** The weight of this outcome of chance. */
    int weight;

    /** The part of the visits that went to learning what to do further down, and so says little about this move. */
    float lessons;

    TabletopNode(@Nullable M move, int seat, int slot) {
        super(move, seat, slot);
    }

    /** A node for a choice, with no move that leads to it. */
    static <M> TabletopNode<M> choice() {
        return new TabletopNode<>(null, CHANCE, MoveSlots.NONE);
    }

    @Override
    boolean isExact() {
        return exact != null;
    }

    /** The visits that have put the move to the test. */
    double trials() {
        return visits - (double) lessons;
    }

    /** Lessons do not add weight to the mean, so the playouts that follow them soon outweigh them. */
    @Override
    void record(double payoff) {
        visits++;
        mean = Spread.moved(mean, payoff, 1 / Math.max(1, trials()));
    }

    /** Nothing below a secret is ever exact, so there is nothing to complete. */
    void markSecret() {
        secret = true;
        complete = true;
    }

    void settleAt(double[] payoffs, float toTheEnd) {
        exact = payoffs;
        plies = toTheEnd;
        complete = true;
        if (seat != CHANCE) {
            mean = payoffs[seat];
            estimate = mean;
        }
    }

    /** Becomes exact once all children are: chance averages them, and a seat takes the first that pays it most. */
    void refresh() {
        if (secret || exact != null || children.isEmpty()) {
            return;
        }
        List<double[]> known = new ArrayList<>();
        for (TabletopNode<M> child : children) {
            if (!child.complete) {
                return;
            }
            if (child.exact != null) {
                known.add(child.exact);
            }
        }
        complete = true;
        if (known.size() == children.size()) {
            if (children.get(0).seat == CHANCE) {
                settleAtAverage(known);
            } else {
                settleAtBest(known, children.get(0).seat);
            }
        }
    }

    private void settleAtAverage(List<double[]> outcomes) {
        double[] average = new double[outcomes.get(0).length];
        long total = children.stream().mapToLong(child -> child.weight).sum();
        double shrink = 0.5 / Long.highestOneBit(total); // A power of two prevents overflow, and rounds nothing.
        float rest = 0;
        for (int i = 0; i < outcomes.size(); i++) {
            for (int each = 0; each < average.length; each++) {
                average[each] += shrink * children.get(i).weight * outcomes.get(i)[each];
            }
            rest += children.get(i).plies * children.get(i).weight / total;
        }
        for (int each = 0; each < average.length; each++) {
            average[each] /= shrink * total;
        }
        settleAt(average, 1 + rest);
    }

    private void settleAtBest(List<double[]> choices, int mover) {
        double[] best = choices.get(0);
        for (double[] choice : choices) {
            best = choice[mover] > best[mover] ? choice : best;
        }
        float soonest = Float.MAX_VALUE;
        for (int i = 0; i < choices.size(); i++) {
            if (Appraisal.areAlike(best[mover], choices.get(i)[mover])) {
                soonest = Math.min(soonest, children.get(i).plies);
            }
        }
        settleAt(best, 1 + soonest);
    }
}
