package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Appraiser;
import io.github.gametoolbox.ai.internal.seats.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The Monte Carlo planner. It keeps nothing between calls, so that no earlier state can shine through an answer. */
public final class TabletopSearch<S, M> implements Appraiser<S, M> {
    private static final int CAPACITY = 400_000;

    /** Where a search ends that no limit would end: at so many playouts for each move, or so many nodes. */
    private static final long MOST_PLAYOUTS_PER_MOVE = 10_000;

    private static final long MOST_NODES = 20_000_000;

    private final Rules<S, M> rules;
    private final long seed;

    public TabletopSearch(Rules<S, M> rules, long seed) {
        this.rules = rules;
        this.seed = seed;
    }

    @Override
    public List<Appraisal<M>> appraise(S state, Budget budget) {
        TabletopDescent<S, M> descent = new TabletopDescent<>(rules, state, CAPACITY, budget, new SplitMix(seed));
        TabletopNode<M> root = descent.tree.root;
        try {
            while (!root.isExact() && (budget.canRunOut() || !hasSeenEnough(root, budget))) {
                descent.run();
            }
        } catch (Budget.Spent stopped) {
            descent.settle();
        }
        List<Appraisal<M>> appraisals = new ArrayList<>();
        for (TabletopNode<M> move : root.children) {
            boolean untried = move.visits == 0 && !move.isExact();
            double payoff = untried ? descent.spreads[move.seat].mean() : move.mean;
            appraisals.add(new Appraisal<>(move.move(), payoff, move.isExact()));
        }
        appraisals.sort(Comparator.comparingDouble(appraisal -> 0 - appraisal.payoff()));
        return appraisals;
    }

    private static boolean hasSeenEnough(TabletopNode<?> root, Budget budget) {
        return root.visits >= MOST_PLAYOUTS_PER_MOVE * root.children.size() || budget.nodes() >= MOST_NODES;
    }

    @Override
    public void forget() {}
}
