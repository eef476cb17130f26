package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.expectimax.Expectimax;
import io.github.gametoolbox.ai.internal.seats.Appraisal;
import io.github.gametoolbox.ai.internal.seats.Appraiser;
import io.github.gametoolbox.ai.internal.seats.Judge;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Monte Carlo planner. It keeps nothing between calls, so that no earlier state can shine through an answer.
 *
 * <p>Where moves can be undone, playouts say little: they get to the goal after any first move, or after none. So once the
 * search has gone round in a circle, expectimax gets a share of the limits to look for the shortest way.
 */
public final class TabletopSearch<S, M> implements Appraiser<S, M> {
    private static final int CAPACITY = 400_000;

    /** Where a search ends that no limit would end: at so many playouts for each move, or so many nodes. */
    private static final long MOST_PLAYOUTS_PER_MOVE = 10_000;

    private static final long MOST_NODES = 20_000_000;
    private static final long MOST_NODES_FOR_CIRCLES = 500_000;

    private final @Nullable Judge<S> judge;
    private final long seed;

    public TabletopSearch(@Nullable Judge<S> judge, long seed) {

        this.judge = judge;
        this.seed = seed;
    }

    @Override
    public List<Appraisal<M>> appraise(Rules<S, M> rules, S state, Budget budget) {
        return new Call(rules, state, budget).run();
    }

    @Override
    public void forget() {}

    private final class Call {
        private final Rules<S, M> rules;
        private final Budget budget;
        private final TabletopDescent<S, M> descent;
        private final TabletopNode<M> root;

        /** What expectimax has found, if it was asked. */
        private List<Appraisal<M>> lookedAhead = List.of();

        private boolean isSolved;

        Call(Rules<S, M> rules, S state, Budget budget) {
            this.rules = rules;
            SplitMix random = new SplitMix(seed);
            TabletopBoard<S, M> board = new TabletopBoard<>(rules, state, budget, random, this::lookAhead);
            this.budget = budget;
            this.descent = new SecretDescent<>(rules, board, judge, CAPACITY, budget, random);
            this.root = descent.tree.root;
        }

        List<Appraisal<M>> run() {
            try {
                descent.glance();
                while (!root.isExact() && !isSolved && (budget.canRunOut() || !hasSeenEnough())) {
                    descent.run();
                }
            } catch (Budget.Spent stopped) {
                descent.settle();
            }
            if (isSolved) {
                return lookedAhead;
            }
            List<Appraisal<M>> appraisals = new ArrayList<>();
            for (TabletopNode<M> move : root.children) {
                appraisals.add(appraise(move));
            }
            return appraisals;
        }

        private boolean hasSeenEnough() {
            return root.visits >= MOST_PLAYOUTS_PER_MOVE * root.children.size() || budget.nodes() >= MOST_NODES;
        }

        private void lookAhead() {
            Budget share = budget.half(MOST_NODES_FOR_CIRCLES);
            try {
                lookedAhead = Expectimax.<S, M>forCircles().appraise(rules, descent.start, share);
                isSolved = lookedAhead.stream().allMatch(Appraisal::isExact);
            } catch (Turns.Secret secret) {
                // Only the playouts can tell, then.
            }
            budget.add(share.nodes());
        }

        private Appraisal<M> appraise(TabletopNode<M> move) {
            Appraisal<M> sampled = move.visits == 0 && !move.isExact()
                    ? new Appraisal<>(move.move(), descent.spreads[move.seat].mean(), false, move.plies)
                    : new Appraisal<>(
                            move.move(),
                            judge == null || move.isExact() ? move.mean : move.estimate,
                            move.isExact(),
                            1 + move.plies);
            Appraisal<M> seen = lookedAhead.stream()
                    .filter(each -> each.move().equals(move.move()))
                    .findAny()
                    .orElse(sampled);
            // Expectimax counts 0 where it stops, so what it gives above that is in sight.
            boolean isInSight = seen.payoff() > 0 && seen.payoff() >= sampled.payoff() * (1 - Appraisal.ALIKE);
            return !move.isExact() && (seen.isExact() || isInSight) ? seen : sampled;
        }
    }
}
