package io.github.gametoolbox.ai.internal.mcts;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A move in a game with dice, seats or secrets.
 *
 * <p>Until a secret comes up, a node stands for one state, and its children are that state's moves, in order. From then
 * on it stands for every state that a guess has led here, and its children are all the moves that those have offered.
 */
final class TabletopNode<M> extends TreeNode<M, TabletopNode<M>> {
    private record Key<M>(int seat, M move) {}

    /** A secret has come up, here or on the way here. */
    boolean secret;

    /** Every seat's payoff, if nothing below was sampled, guessed or cut off. */
    double @Nullable [] exact;

    /** The weight of this outcome of chance, where no secret has come up. */
    int weight;

    /** How often the move was legal when its seat had to choose. */
    long offers;

    private @Nullable Map<Key<M>, TabletopNode<M>> byMove;

    TabletopNode(@Nullable M move, int seat, int slot) {
        super(move, seat, slot);
    }

    @Override
    boolean isExact() {
        return exact != null;
    }

    @Override
    long offers(long parentVisits) {
        return offers;
    }

    /** Nothing below a secret is ever exact, so there is nothing to complete. */
    void markSecret() {
        secret = true;
        complete = true;
    }

    void settleAt(double[] payoffs) {
        exact = payoffs;
        complete = true;
        if (seat != CHANCE) {
            mean = payoffs[seat];
        }
    }

    /** The child of a secret node, if it has that one. */
    @Nullable
    TabletopNode<M> child(int mover, M move) {
        return byMove == null ? null : byMove.get(new Key<>(mover, move));
    }

    /** Adds a child to a secret node. The list grows in place, since a planner has one thread. */
    void add(TabletopNode<M> child) {
        if (byMove == null) {
            byMove = new HashMap<>();
            children = new ArrayList<>();
        }
        child.markSecret();
        byMove.put(new Key<>(child.seat, child.move()), child);
        children.add(child);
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
            int mover = children.get(0).seat;
            settleAt(mover == CHANCE ? average(known) : best(known, mover));
        }
    }

    private double[] average(List<double[]> outcomes) {
        double[] average = new double[outcomes.get(0).length];
        long total = children.stream().mapToLong(child -> child.weight).sum();
        double shrink = 0.5 / Long.highestOneBit(total); // A power of two prevents overflow, and rounds nothing.
        for (int each = 0; each < average.length; each++) {
            for (int i = 0; i < outcomes.size(); i++) {
                average[each] += shrink * children.get(i).weight * outcomes.get(i)[each];
            }
            average[each] /= shrink * total;
        }
        return average;
    }

    private static double[] best(List<double[]> choices, int mover) {
        double[] best = choices.get(0);
        for (double[] choice : choices) {
            best = choice[mover] > best[mover] ? choice : best;
        }
        return best;
    }
}
